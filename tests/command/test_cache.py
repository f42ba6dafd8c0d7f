"""`whnf run` compiles once, and never runs a stale program."""
import os
import shutil

from harness.programs import HELLO, CountingCompiler


def greeting(module: str, text: str) -> str:
    return f'module {module} where\ngreeting :: String\ngreeting = "{text}"\n'


def test_a_second_run_compiles_nothing(box):
    compiler = CountingCompiler(box)
    box.write("a.hs", HELLO)
    box.whnf("run", "a.hs").expect(stdout="hello\n")
    box.write("a.hs", HELLO)
    box.whnf("run", "--max-heap", "64M", "a.hs", "argument").expect(stdout="hello\n")
    assert compiler.links() == 1
    assert all(path.stat().st_mode & 0o077 == 0 for path in [box.cache, *box.cache.iterdir()])
    assert not list(box.temporary.iterdir())


def test_a_changed_or_shadowed_module_is_seen(box):
    box.write("a.hs", "import Text\nmain = putStrLn greeting\n")
    module = box.write("far/Text.hs", greeting("Text", "one"))
    run = ("run", "-I", "near", "-Ifar", "a.hs")
    box.whnf(*run).expect(stdout="one\n")
    before = module.stat()
    box.write("far/Text.hs", greeting("Text", "two"))
    os.utime(module, ns=(before.st_atime_ns, before.st_mtime_ns))
    box.whnf(*run).expect(stdout="two\n")
    box.write("near/Text.hs", greeting("Text", "three"))
    box.whnf(*run).expect(stdout="three\n")


def test_a_changed_header_or_macro_is_seen(box):
    box.write("a.hs", '#include "size.h"\nmain = print (SIZE + EXTRA)\n')
    box.write("far/size.h", "#define SIZE 10\n")
    run = ("run", "-cpp", "-Inear", "-Ifar")
    box.whnf(*run, "-DEXTRA=1", "a.hs").expect(stdout="11\n")
    box.whnf(*run, "-DEXTRA=2", "a.hs").expect(stdout="12\n")
    box.write("far/size.h", "#define SIZE 20\n")
    box.whnf(*run, "-DEXTRA=2", "a.hs").expect(stdout="22\n")
    box.write("near/size.h", "#define SIZE 30\n")
    box.whnf(*run, "-DEXTRA=2", "a.hs").expect(stdout="32\n")


def test_a_changed_tool_or_option_compiles_again(box):
    compiler = CountingCompiler(box)
    home = box.folder / "home"
    home.mkdir()
    for name in "lib", "include":
        (home / name).symlink_to(box.build / name)
    for name in "whnf", "libwhnf.a":
        shutil.copy(box.build / name, home)
    box.write("a.hs", HELLO)
    box.call(home / "whnf", "run", "a.hs").expect()
    for links, tool in enumerate((compiler.path, home / "whnf", home / "libwhnf.a"), 2):
        tool.touch()
        box.call(home / "whnf", "run", "a.hs").expect()
        assert compiler.links() == links, tool
    box.call(home / "whnf", "run", "--count", "a.hs").expect(mentions="tag tests")


def test_each_kind_of_option_has_its_own_entry(box):
    box.write("a.hs", "main = let f x = 1 in print (f undefined)\n")
    compiler = CountingCompiler(box)
    box.whnf("run", "a.hs").expect(stdout="1\n")
    box.whnf("run", "-XStrict", "a.hs").expect(1, mentions="undefined")
    for links, options in enumerate((["-O0"], ["--conv", "returns=heap"], ["--disable", "arity"], ["-g"]), 3):
        box.whnf("run", *options, "a.hs").expect(stdout="1\n")
        assert compiler.links() == links, options


def test_a_damaged_cache_is_repaired(box):
    compiler = CountingCompiler(box)
    box.write("a.hs", HELLO)
    box.whnf("run", "a.hs").expect()
    for path in list(box.cache.iterdir()):
        data = bytearray(path.read_bytes())
        data[len(data) // 2] ^= 1
        path.write_bytes(data)
        box.whnf("run", "a.hs").expect(stdout="hello\n", stderr="")
    box.whnf("run", "a.hs").expect(stdout="hello\n")
    assert compiler.links() == 3


def test_a_program_runs_with_no_usable_cache(box):
    box.write("a.hs", HELLO)
    box.cache.mkdir(parents=True, mode=0o500)
    box.whnf("run", "a.hs").expect(stdout="hello\n", stderr="")
    box.whnf("run", "a.hs", XDG_CACHE_HOME=str(box.folder / "a.hs")).expect(stdout="hello\n", stderr="")
    box.whnf("run", "a.hs", XDG_CACHE_HOME="", HOME="", TMPDIR="/missing").expect(stdout="hello\n", stderr="")


def test_many_runs_may_fill_the_cache_at_once(box):
    box.write("a.hs", HELLO)
    for run in [box.start("run", "a.hs") for _ in range(6)]:
        assert run.communicate() == (b"hello\n", b"") and run.returncode == 0
    assert not [path for path in box.cache.iterdir() if path.name.startswith(".")]


def test_whatever_the_preprocessor_looks_at_is_seen(box):
    box.write("a.hs", '#include "sub/outer.h"\n#if __has_include("optional.h")\nmain = print 0\n#else\nmain = print N\n#endif\n')
    box.write("sub/outer.h", '#include "inner.h"\n')
    box.write("far/inner.h", "#define N 1\n")
    compiler, run = CountingCompiler(box), ("run", "-cpp", "-Ifar", "a.hs")
    for _ in range(2):
        box.whnf(*run).expect(stdout="1\n")
    assert compiler.links() == 1
    box.write("sub/inner.h", "#define N 2\n")
    box.whnf(*run).expect(stdout="2\n")
    box.write("optional.h", "")
    box.whnf(*run).expect(stdout="0\n")
