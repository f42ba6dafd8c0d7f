"""The command line."""
import json
import re

from harness.programs import ENGINES, HELLO
from harness.sandbox import ROOT

COUNTS = ("allocated_bytes", "objects_allocated", "thunks_allocated", "thunk_updates", "tag_tests", "unknown_calls")
ECHO = "import System.Environment\nmain = getProgName >>= putStrLn >> getArgs >>= mapM_ putStrLn\n"


def commands(box) -> list[str]:
    listing = box.whnf("--help").expect(stderr="").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return [line.split()[0] for line in listing.splitlines()]


def test_the_version_is_that_of_the_changelog(box):
    version = re.search(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text(), re.M)[1]
    box.whnf("--version").expect(stdout=f"whnf {version}\n")


def test_the_manual_has_every_command_and_option(box):
    manual = (ROOT / "docs/command.md").read_text()
    man_page = (ROOT / "docs/whnf.1").read_text().replace("\\-", "-")
    assert {"run", "build", "check", "dump"} <= set(commands(box))
    for command in commands(box):
        assert f"whnf {command}" in manual and f".B {command}" in man_page, command
        for option in re.findall(r"^  (-\S+)", box.whnf(command, "--help").expect().stdout, re.M):
            for page in manual, man_page:
                assert re.search(rf"(?<![\w-]){option}(?![\w-])", page), option


def test_wrong_usage_is_explained(box):
    box.write("a.hs", HELLO)
    for words, explanation in [
        ([], "Usage:"),
        (["walk"], "there is no command walk"),
        (["a.hs"], "whnf run a.hs"),
        (["run"], "needs a FILE"),
        (["run", "--fast", "a.hs"], "there is no option --fast"),
        (["run", "--json"], "--json must be followed by FILE"),
        (["run", "--max-heap", "lots", "a.hs"], "lots"),
        (["run", "--conv", "returns=sideways", "a.hs"], "registers"),
        (["run", "--disable", "nothing", "a.hs"], "the passes are"),
        (["build", "--stats", "a.hs"], "does not take --stats"),
        (["check", "a.hs", "-O0"], "options stand before it"),
        (["dump", "a.hs"], "needs one of --core"),
        (["dump", "--core", "--c", "a.hs"], "choose one stage"),
    ]:
        box.whnf(*words).expect(2, stdout="", mentions=explanation)


def test_what_follows_the_file_belongs_to_the_program(box):
    box.write("-echo.hs", ECHO)
    for engine in ENGINES:
        result = box.whnf("run", *engine, "--", "-echo.hs", "--help", "", "a b", "-O0")
        result.expect(stdout="-echo\n--help\n\na b\n-O0\n")


def test_a_file_that_cannot_be_read_is_named(box):
    (box.folder / "folder.hs").mkdir()
    for command in "run", "build", "check":
        box.whnf(command, "missing.hs").expect(1, mentions="missing.hs")
        box.whnf(command, "folder.hs").expect(1, mentions="folder.hs")


def test_each_stage_dumps_the_users_bindings_or_all(box):
    box.write("a.hs", "main = print (triple 2)\ntriple :: Int -> Int\ntriple n = 3 * n\n")
    for stage in "--core", "--stg", "--machine", "--c", "--asm":
        own = box.whnf("dump", "-O0", stage, "a.hs").expect(stderr="").stdout
        assert "triple" in own, stage
        assert len(box.whnf("dump", "-O0", stage, "--all", "a.hs").expect().stdout) > 2 * len(own), stage
        box.whnf("dump", "-O0", stage, "a.hs").expect(stdout=own)


def test_both_engines_count_the_same_events(box):
    box.write("a.hs", "import Data.List\nmain = print (sum (sort [x * 7919 `mod` 1009 | x <- [1 .. 20000 :: Int]]))\n")
    for level in "-O0", "-O1":
        reports = []
        for engine in ENGINES:
            box.whnf("run", *engine, level, "--count", "--json=a.json", "a.hs").expect()
            reports.append(json.loads((box.folder / "a.json").read_text()))
        native, interpreted = ({key: report[key] for key in COUNTS} for report in reports)
        assert native == interpreted and native["thunk_updates"] > 10000, (level, native, interpreted)


def test_stats_go_to_stderr(box):
    box.write("a.hs", HELLO)
    for engine in ENGINES:
        box.whnf("run", *engine, "--stats", "a.hs").expect(stdout="hello\n", mentions="allocated bytes")
