"""What whnf writes, and the C compiler that it drives."""
import json
import os

from harness.programs import ENGINES, HELLO, fake_compiler

AWKWARD = """é 'a' "b" $(touch ran) `touch ran` *\\ ;%s"""


def names_in(folder) -> set[str]:
    return {path.name for path in folder.iterdir()}


def test_a_built_program_needs_no_whnf(box):
    box.write("source/a.hs", HELLO)
    box.whnf("build", "source/a.hs").expect(stdout="", stderr="")
    box.call("./a", PATH="").expect(stdout="hello\n")
    box.call("./a", WHNF_RTS="--stats").expect(mentions="allocated bytes")
    box.call("./a", WHNF_RTS="--fast").expect(2, mentions="--fast")


def test_no_output_takes_the_place_of_a_source(box):
    source, header = box.write("a.hs", '#include "text.inc"\n'), box.write("text.inc", HELLO)
    (box.folder / "link").symlink_to("a.hs")
    os.link(source, box.folder / "twin")
    for output in "a.hs", "link", "twin", "text.inc":
        box.whnf("build", "-cpp", "-o", output, "a.hs").expect(2, mentions="source file")
    box.whnf("run", "-cpp", "--json", "a.hs", "a.hs").expect(2, mentions="source file")
    for command in ("run --json", "run -i --json", "profile -i --json", "leak -i --json",
                    "compare -i --vary returns --csv"):
        box.whnf(*command.split(), "text.inc", "-cpp", "a.hs").expect(2, "", mentions="source file")
    box.whnf("run", "-cpp", "a.hs").expect(stdout="hello\n")  # so that the next finds it in the cache
    box.whnf("run", "-cpp", "--json", "text.inc", "a.hs").expect(2, "", mentions="source file")
    box.whnf("build", "-o", box.write("B.LHS", ""), "a.hs").expect(2, mentions="source file")
    assert source.read_text() == '#include "text.inc"\n' and header.read_text() == HELLO


def test_a_place_in_included_text_names_the_included_file(box):
    box.write("a.hs", '\n#include "outer.h"\nmain = print (not 1.5 :: Char)\n')
    box.write("outer.h", '#include "inner.h"\n\nsecond = not "b"\n')
    box.write("inner.h", "\n\n\nfirst = not 'a'\n")
    result = box.whnf("check", "-cpp", "a.hs").expect(1, mentions="  4 | first = not 'a'")
    places = [line.split(": ")[0] for line in result.stderr.splitlines() if ": error:" in line]
    assert places == ["inner.h:4:13", "outer.h:3:14", "a.hs:3:15"]


def test_bare_carriage_returns_are_named_as_the_fault(box):
    box.write("a.hs", "-- A comment\rmain = print 1\r")
    box.whnf("check", "a.hs").expect(1, mentions="a.hs:1:13: error: the lines of this file end in a bare carriage")


def test_a_literate_file_may_have_its_suffix_in_capitals(box):
    box.write("A.LHS", "Prose.\n\n> main = print 1\n")
    box.whnf("run", "-i", "A.LHS").expect(stdout="1\n")


def test_an_output_that_cannot_be_written_is_an_error(box):
    box.write("a.hs", HELLO)
    box.whnf("build", "-o", "missing/a", "a.hs").expect(1, mentions="cannot write missing/a")
    box.whnf("build", "-o", ".", "a.hs").expect(1, mentions="Is a directory")
    box.whnf("build", "-o", "/dev/full", "a.hs").expect(1, mentions="No space left")
    box.whnf("run", "-i", "--json", "/dev/full", "a.hs").expect(1, mentions="No space left")
    box.call("sh", "-c", '"$0" dump --core a.hs > /dev/full', box.executable).expect(1, mentions="No space left")


def test_a_full_disk_leaves_the_old_output_and_no_litter(box):
    box.write("a.hs", HELLO)
    outputs = [box.write(name, "old") for name in ("a", "a.json")]
    for command in "build -o a", "run -i --json a.json":
        box.call("sh", "-c", f'ulimit -f 0; "$0" {command} a.hs', box.executable).expect(1, mentions="cannot write")
    assert all(output.read_text() == "old" for output in outputs)
    assert names_in(box.folder) == {"a.hs", "a", "a.json"} and not names_in(box.temporary)


def test_awkward_names_stay_text(box):
    source, report = f"{AWKWARD}*/{AWKWARD}.hs", f"{AWKWARD}.json"
    box.write(source, 'main = putStrLn "*/ ??/ \\" </script> %s" >> error "stop"\n')
    temporary = box.temporary / AWKWARD
    temporary.mkdir()
    for engine in ENGINES:
        result = box.whnf("run", "-g", *engine, "--json", report, source, TMPDIR=str(temporary))
        result.expect(1, stdout='*/ ??/ " </script> %s\n', mentions=f"{source}:1:")
        assert "allocated_bytes" in json.loads((box.folder / report).read_text())
        (box.folder / report).unlink()
    assert names_in(box.folder) == {f"{AWKWARD}*"}


def test_awkward_operators_stay_text(box):
    operators = "*/", "/*", "??/", "</>", "\\\\\\", "%$"
    definitions = "".join(f"{{-# NOINLINE ({name}) #-}}\na {name} b = a + b\n" for name in operators)
    box.write("a.hs", f"data T = Int :*/ Int deriving Show\n{definitions}é'x' = 1 {' 1 '.join(operators)} 1\n"
                      "main = print (é'x' :*/ 0)\n")
    box.write("a.stg", box.whnf("dump", "--stg", "--all", "a.hs").expect().stdout)
    for words in ("-g", "--backtrace", "a.hs"), ("-i", "a.stg"):
        box.whnf("run", *words).expect(stdout="7 :*/ 0\n")


def test_with_no_c_compiler_run_interprets_and_build_explains(box):
    box.write("a.hs", HELLO)
    box.whnf("run", "a.hs", WHNF_CC="missing").expect(stdout="hello\n", stderr="")
    box.whnf("build", "a.hs", WHNF_CC="missing").expect(1, mentions="cannot find the C compiler `missing`")


def test_a_failing_c_compiler_is_reported_and_leaves_nothing(box):
    box.write("a.hs", HELLO)
    for script, report in [("echo broken >&2; exit 3", "status 3:\nbroken"), ("kill -9 $$", "Killed"),
                           ("exit 0", "wrote no output")]:
        fake_compiler(box, script)
        for command in "run", "build":
            box.whnf(command, "a.hs").expect(1, stdout="", mentions=report)
    assert names_in(box.folder) == {"a.hs", "tools"} and not names_in(box.cache) and not names_in(box.temporary)
