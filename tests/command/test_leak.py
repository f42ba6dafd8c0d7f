"""`whnf leak`. A program with lines marked `-- blame` leaks there, and any other is flat."""
import json
import re
from pathlib import Path

from harness.programs import HELLO
from harness.sandbox import ROOT

SPACE = ROOT / "tests/golden/space"
STATES = sorted(ROOT.glob("tests/golden/strict-tuples/*-state.core"))
SIZED = """import System.Environment
main = do
  [shape, size] <- getArgs
  let n = read (drop 2 size) :: Int
      cells = [1 .. if shape == "square" then n * n else if shape == "line" then 100 * n else 10]
  print (sum cells + length cells + sum [1 .. 100 * n])
"""


def judge(box, *arguments):
    result = box.whnf("leak", "--json", "leak.json", *arguments)
    report = json.loads((box.folder / "leak.json").read_text())
    assert result.status == ["flat", "grows", "unknown"].index(report["verdict"]), result
    return report, result


def check(box, program: Path, *options):
    text = program.read_text()
    guilty = [number for number, line in enumerate(text.split("\n"), 1) if "-- blame" in line]
    report, result = judge(box, *options, program, "100000")
    assert report["verdict"] == ("grows" if guilty else "flat"), (program.name, result.stderr)
    if guilty:
        assert report["blame"][0]["line"] in guilty and report["blame"][0]["file"] == str(program), result.stderr
    if stated := re.search("-- leaks: (.*); cure: (.*)", text):
        [leak] = report["leaks"]
        assert leak["kind"] == stated[1] and stated[2] in leak["cure"], result.stderr


def test_leaks_are_blamed_on_a_guilty_line(box):
    for program in [*sorted(SPACE.glob("leak-*.hs")), *STATES]:
        check(box, program, "-i")


def test_each_kind_of_leak_gets_its_cure_and_bounded_data_is_no_leak(box):
    for program in sorted(ROOT.glob("tests/leaks/*.hs")):
        check(box, program, "-i")


def test_flat_programs_are_flat_at_both_levels(box):
    for program in sorted(SPACE.glob("flat-*.hs")):
        for level in ["-O1"] if "optimised" in program.name else ["-O0", "-O1"]:
            check(box, program, "-i", level)


def test_native_code_is_judged_alike(box):
    check(box, SPACE / "leak-modify-ioref.hs")
    check(box, SPACE / "leak-non-tail-loop.hs", "-O1")  # allocates nothing
    check(box, SPACE / "flat-record-strict.hs", "-O1")


def test_independent_leaks_are_reported_apart_and_forcing_them_is_not(box):
    report, result = judge(box, "-i", ROOT / "examples/station-leaky.hs", "100000")
    assert [(leak["kind"], leak["blame"][0]["line"]) for leak in report["leaks"]] == [("thunks", 19), ("thunks", 18)]
    for leak in report["leaks"]:
        assert [step["kind"] for step in leak["path"]["steps"]][-2:] == ["constructor", "thunk"]
        assert "lazy field of Main.Summary" in leak["cure"] and leak["bytes_per_megabyte_allocated"] > 0
    assert result.stdout.startswith("Bergen 33333") and "| (oldCount + newCount)" in result.stderr


def test_a_leak_that_reaches_a_limit_is_still_blamed(box):
    report, _ = judge(box, "-i", "--max-heap", "4M", SPACE / "leak-two-pass.hs", "100000000")
    assert (report["verdict"], report["blame"][0]["line"]) == ("grows", 9)


def test_a_short_or_failed_run_is_not_judged(box):
    for source, cause in (HELLO, "too short"), ("main = x", "did not start"), ("main = print (head [] + 1)", "status 1"):
        report, result = judge(box, "-i", box.write("a.hs", source))
        assert report["verdict"] == "unknown" and cause in result.stderr


def test_max_live_accepts_what_fits(box):
    program = SPACE / "leak-two-pass.hs"  # holds 2.4 million bytes
    assert judge(box, "-i", "--max-live", "2.5M", program, "100000")[0]["verdict"] == "flat"
    report, _ = judge(box, "-i", "--max-live", "2.1M", program, "100000")
    assert (report["verdict"], report["blame"][0]["line"]) == ("grows", 9)
    report, _ = judge(box, "-i", "--max-live", "100K", ROOT / "tests/leaks/flat-table.hs", "100000")
    assert report["verdict"] == "grows" and report["blame"]


def test_sizes_give_the_order_of_growth(box):
    box.write("a.hs", SIZED)
    for shape, order, verdicts in (("point", "constant", ["flat", "flat"]), ("line", "linear", ["grows", "flat"]),
                                   ("square", "quadratic", ["grows", "grows"])):
        for expected, verdict in zip(["constant", "linear"], verdicts):
            report, _ = judge(box, "-i", "--sizes", "100,200,400", "--expect", expected, "a.hs", shape, "n={}")
            assert (report["order"], report["verdict"], len(report["runs"])) == (order, verdict, 3)


def test_wrong_options_are_named(box):
    box.write("a.hs", HELLO)
    for options, cause in ((["--sizes", "1,x"], "increasing numbers"), (["--sizes", "10"], "at least twice"),
                           (["--sizes", "1,2"], "needs {}"), (["--expect", "linear"], "needs --sizes"),
                           (["--sizes", "1,2", "--expect", "cubic"], "constant or linear"), (["--max-live", "x"], "64M")):
        box.whnf("leak", *options, "a.hs").expect(2, mentions=cause)
