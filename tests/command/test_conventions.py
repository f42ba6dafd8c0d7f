"""`whnf compare`, the counters, and what each convention really changes."""
import csv
import json

from harness import conventions
from harness.sandbox import ROOT

MIXED = """
{-# NOINLINE split #-}
split :: Int -> Int -> Int -> (# Int, Int #)
split !a !b !c = (# a + b, c #)

{-# NOINLINE each #-}
each :: (a -> b) -> [a] -> [b]
each f = foldr (\\x rest -> f x : rest) []

main = do
  n <- fmap length getContents
  print (sum (each ($ 1) (each (\\a b -> case split a b n of (# x, y #) -> x * y) [1 .. 1000])))
"""
QUICK = ("-i", "-O0", "--runs=1")


def counted(box, file, *options, arguments=()) -> dict:
    box.whnf("run", "--count", "--json=counts.json", *options, file, *arguments).expect()
    return json.loads((box.folder / "counts.json").read_text())


def compared(box, *words, **settings) -> dict:
    box.whnf("compare", "--json=out.json", *words, **settings).expect()
    return json.loads((box.folder / "out.json").read_text())


def variants(report) -> list[str]:
    return [result["variant"] for result in report["results"]]


def test_each_convention_moves_its_own_counters(box):
    box.write("a.core", MIXED)
    report = compared(box, *QUICK, "--vary=tags=none,immediates,returns,arg-regs=0", "a.core")
    usual, untagged, boxed, stack, heap, no_registers = report["results"]
    assert usual["tag_tests"] > usual["tag_hits"] > 1000 and usual["partial_applications"] >= 1000
    assert untagged["tag_tests"] == 0 and untagged["entries"] > usual["entries"] + 1000
    assert boxed["constructors_allocated"] > usual["constructors_allocated"] + 1000
    assert stack["words_in_memory"] >= usual["words_in_memory"] + 2000
    assert heap["constructors_allocated"] == usual["constructors_allocated"] + usual["tuple_returns"]
    assert no_registers["words_in_memory"] >= usual["words_in_memory"] + 3000


def test_returning_in_the_heap_allocates_each_state(box):
    program = ROOT / "tests/golden/strict-tuples/strict-state.core"
    usual, heap = (counted(box, program, "-i", "-O0", f"--conv=returns={way}", arguments=["1000000"])
                   for way in ("registers", "heap"))
    assert heap["objects_allocated"] >= usual["objects_allocated"] + 1_000_000


def test_the_engines_agree_on_each_function_and_the_functions_add_up(box):
    box.write("a.core", MIXED)
    options = ("--conv=apply=push-enter", "--conv=arg-regs=1", "--conv=returns=stack")
    native, interpreted = counted(box, "a.core", *options), counted(box, "a.core", "-i", *options)
    assert native["functions"] == interpreted["functions"]
    for key in "objects_allocated", "tag_tests", "known_calls", "saves":
        assert native[key] == sum(function.get(key, 0) for function in native["functions"]) > 0
    assert native["known_calls"] == sum(native[f"known_calls_of_{arity}"] for arity in (1, 2, 3, "more"))
    split = next(function for function in native["functions"] if function["name"] == "Main.split")
    assert (split["file"], split["line"], split["tuple_returns"]) == ("a.core", 4, 1000)


def test_a_pragma_changes_one_function(box):
    box.write("a.core", MIXED.replace("NOINLINE split", "CONVENTION split returns=stack, arg-regs=2"))
    assert counted(box, "a.core", "-i")["words_in_memory"] == 3000
    for text, explanation in ("tags=none", "no convention of one function"), ("returns=far", "registers, stack, heap"):
        box.write("b.core", MIXED.replace("NOINLINE split", f"CONVENTION split {text}"))
        for command in ["check"], ["run", "-i"]:
            box.whnf(*command, "b.core").expect(1, mentions="b.core:2:1: error:").expect(1, mentions=explanation)
    box.write("c.core", "{-# CONVENTION unused arg-regs=9 #-}\nunused x = x\nmain = print 1\n")
    box.whnf("run", "-i", "c.core").expect(1, mentions="in the CONVENTION of `unused`")
    stg = box.whnf("dump", "--stg", "--all", "a.core").expect().stdout
    box.write("d.stg", stg.replace("returns=stack", "returns=far"))
    box.whnf("check", "d.stg").expect(1, mentions="registers, stack, heap")


def test_only_sharing_everything_leaks(box):
    program = ROOT / "examples/shared-leak.hs"
    box.whnf("leak", "-i", "--conv=closures=shared", program).expect(1)
    for level in "-O0", "-O1":
        assert counted(box, program, "-i", level)["max_live_bytes"] < 2_000_000


def test_auto_shares_a_variable_beside_a_thunk_that_every_function_forces(box):
    program = ROOT / "tests/golden/conventions/auto_shares_only_what_is_safe.hs"
    auto, shared = (counted(box, program, "-i", f"--conv=closures={way}") for way in ("auto", "shared"))
    assert auto["objects_allocated"] == shared["objects_allocated"] + 1


def test_a_variable_that_nothing_captures_is_not_allocated(box):
    box.write("a.hs", "import Control.Monad\nimport Data.IORef\n{-# NOINLINE f #-}\nf :: Int -> IO Int\n"
              "f n = do { r <- newIORef 0; forM_ [1 .. n] (\\i -> modifyIORef' r (+ i)); readIORef r }\n"
              "main = forM_ [1 .. 1000] f\n")
    auto, flat = (counted(box, "a.hs", "-i", f"--conv=closures={way}") for way in ("auto", "flat"))
    assert flat["objects_allocated"] == auto["objects_allocated"] + 1000


def test_variants_are_chosen_by_key_and_by_value(box):
    box.write("a.hs", "main = print 1\n")
    assert variants(compared(box, *QUICK, "--vary=tags=none,evaluated", "a.hs")) == ["tags=none", "tags=evaluated"]
    assert variants(compared(box, *QUICK, "--conv=immediates=off", "--vary=immediates", "--vary=apply", "a.hs")) == [
        "immediates=off apply=eval-apply", "immediates=on", "apply=push-enter"]
    crossed = compared(box, *QUICK, "--cross", "--vary=immediates,apply", "a.hs")["results"]
    assert len({(result["conventions"]["immediates"], result["conventions"]["apply"]) for result in crossed}) == 4
    for words, explanation in [([], "needs --vary"), (["--vary=tag"], "is no convention"),
                               (["--vary=tags=none,some"], "takes one of"), (["--vary=tags,tags"], "twice"),
                               (["--vary=apply=eval-apply"], "nothing to compare"),
                               (["--vary=tags", "--runs=0"], "--runs takes")]:
        box.whnf("compare", *words, "a.hs").expect(2, mentions=explanation)


def test_every_run_gets_the_same_input(box):
    box.write("a.hs", "main = interact (show . length)\n")
    report = compared(box, *QUICK, "--vary=apply", "a.hs", stdin=b"x" * 200_000)
    assert all(result["allocated_bytes"] > 200_000 for result in report["results"])


def test_input_that_nobody_reads_is_not_waited_for(box):
    box.write("a.hs", "main = print 1\n")
    with box.start("compare", *QUICK, "--vary=apply", "a.hs") as process:
        assert process.wait(60) == 0


def test_outputs_that_differ_are_refused(box):
    box.write("a.hs", "import Whnf.Heap\nmain = do { let { xs = [1 .. 999 :: Int] }; print (sum xs); "
              "liveBytes >>= print; print (length xs) }\n")
    box.whnf("compare", *QUICK, "--vary=immediates", "a.hs").expect(1, "", mentions="under immediates=off, a.hs disagrees")
    box.write("b.hs", 'main = appendFile "log" "x" >> readFile "log" >>= putStrLn\n')
    box.whnf("compare", *QUICK, "--vary=apply", "b.hs").expect(1, "", mentions="does not do the same each time")
    box.write("c.hs", "main = nothing\n")
    box.whnf("compare", *QUICK, "--vary=apply", "c.hs").expect(1, "", mentions="c.hs:1:8: error:")
    assert not list(box.temporary.iterdir())


def test_a_folder_has_geometric_means_in_every_format(box):
    for name, size in ('a|"b', 1000), ("c", 100_000):
        box.write(f"set/{name}.hs", "import System.Environment\nmain = getArgs >>= \\[n] -> getLine >>= \\m -> "
                  "print (sum [read m .. read n :: Int])\n")
        box.write(f"set/{name}.args", f"{size}\n")
        box.write(f"set/{name}.stdin", "1\n")
    box.write("set/Helper.hs", "module Helper where\n")
    report = compared(box, *QUICK, "--vary=immediates", "--csv=out.csv", "--markdown=out.md", "set")
    first, _, second, _ = (result["allocated_bytes"] for result in report["results"])
    assert second > 10 * first and report["geometric_means"][0]["allocated_bytes"] == round((first * second) ** 0.5)
    rows = list(csv.DictReader((box.folder / "out.csv").open()))
    assert [row["program"] for row in rows[::2]] == ['set/a|"b.hs', "set/c.hs", "geometric mean"]
    assert int(rows[0]["allocated_bytes"]) == first and rows[1]["within_noise"] == "true"
    assert '| a\\|"b.hs |' in (box.folder / "out.md").read_text()


def test_native_code_has_a_size_and_a_time_for_each_run(box):
    box.write("a.hs", "main = print (words (show [1 .. 9]))\n")
    usual, untagged = compared(box, "--runs=3", "--vary=tags=none", "a.hs")["results"]
    assert 0 < usual["code_bytes"] != untagged["code_bytes"]
    assert len(usual["seconds"]) == 3 and sorted(usual["seconds"])[1] == usual["median_seconds"]


def test_one_function_is_shown_under_two_conventions(box):
    box.write("a.core", MIXED)
    shown = box.whnf("compare", "-O0", "--vary=returns=stack", "--diff=split", "a.core").expect().stdout.splitlines()
    assert shown[:2] == ["--- returns=registers", "+++ returns=stack"] and shown[2].startswith(" Main.split ")
    assert any(line.startswith("+    t1 = ") for line in shown) and not any("Main.each" in line for line in shown)
    assembly = box.whnf("compare", "--vary=apply", "--diff=each", "--asm", "a.core").expect().stdout
    assert " Main_each:" in assembly
    box.whnf("compare", "--vary=apply", "--diff=absent", "a.core").expect(1, mentions="no function `absent`")


def test_the_sample_of_combinations_holds_every_pair(box):
    keys = conventions.all_settings(box.build)
    sample = conventions.covering_pairs(keys, seed=1)
    assert sum(map(len, keys)) == 23 and len(sample) < 40
    assert all(any(one in row and other in row for row in sample)
               for index, settings in enumerate(keys) for one in settings for others in keys[:index] for other in others)
