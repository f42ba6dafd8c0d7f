"""`whnf profile`: the census, and the files that report it."""
import json
import os
import re
import shutil
import signal
from urllib.parse import unquote

from harness.programs import ENGINES, HELLO
from harness.sandbox import ROOT

KNOWN_SIZES = """import Control.Exception (evaluate)
import Data.Array.IO
import qualified Data.Map.Strict as Map
data Tree = Leaf | Node !Tree !Int !Tree
tree :: Int -> Int -> Tree
tree depth n = if depth == 0 then Leaf else Node (tree (depth - 1) (2 * n)) n (tree (depth - 1) (2 * n + 1))
total :: Tree -> Int
total t = case t of { Leaf -> 0; Node left n right -> total left + n + total right }
main = do
  t <- evaluate (tree 10 1)
  list <- evaluate (reverse [1 .. 5000 :: Int])
  table <- evaluate (Map.fromList [(key, ()) | key <- [1 .. 300 :: Int]])
  array <- newArray (1, 10000) 0 :: IO (IOUArray Int Double)
  print (length (concatMap show [1 .. 30000 :: Int]))
  readArray array 1 >>= \\x -> print (total t, sum list, Map.keys table !! 9, x)
"""
ENDLESS = """import System.IO
main = do
  let numbers = [1 ..] :: [Int]
  mapM_ (\\n -> if n == 100000 then print n >> hFlush stdout else return ()) numbers
  print (head numbers + length numbers)
"""
OWNERS = """import Control.Exception (evaluate)
import Whnf.Isolate
import Whnf.Task
newtype Store r = Store (Ref r [Int])
busy :: Int -> IO Int
busy n = evaluate (reverse [1 .. n]) >>= \\list -> evaluate (length (concatMap show list)) >> evaluate (sum list)
{-# NOINLINE busy #-}
main = do
  isolate <- newIsolate (Store <$> newRef [1 .. 2000])
  withRegion (liftIO (busy 3000)) >>= print
  spawn (busy 4000) >>= await >>= print
  view isolate (\\(Store cell) -> readRef cell >>= liftIO . print . length)
"""
HP = re.compile(r'JOB "[^"\n]*"\nDATE "[^"\n]*"\nSAMPLE_UNIT "[^"\n]*"\nVALUE_UNIT "bytes"\n'
                r'(BEGIN_SAMPLE (\d+\.\d+)\n([^\s\d"]\S*\t\d+\n)*END_SAMPLE \2\n)+')
# Appended to a page: uses it as a person would, and leaves what it saw in the title.
EXERCISE = """<script>
const seen = {}, labels = () => [...document.querySelectorAll("#bands .label")].map(node => node.textContent);
const point = (type, share) => {
  const svg = [...document.querySelectorAll("#charts > svg")].pop(), box = svg.getBoundingClientRect();
  svg.setPointerCapture = () => {};
  svg.dispatchEvent(new PointerEvent(type, { clientX: box.left + share * box.width, clientY: box.top + 99 }));
};
const axis = () => [...document.querySelectorAll("#charts text")].map(node => node.textContent).join();
seen.charts = document.querySelectorAll("#charts > svg").length;
seen.sites = labels();
point("pointermove", 0.5);
seen.tooltip = document.getElementById("tooltip").innerText;
const whole = axis();
point("pointerdown", 0.4), point("pointerup", 0.6);
seen.zooms = axis() !== whole;
document.getElementById("whole-run").click();
seen.returns = axis() === whole;
document.getElementById("by-constructor").click();
document.getElementById("sort-label").click();
seen.constructors = labels();
seen.text = document.body.innerText;
seen.injected = document.querySelectorAll("img").length;
document.title = encodeURIComponent(JSON.stringify(seen));
</script>"""


def profile(box, *arguments, status=0):
    result = box.whnf("profile", "-o", "out", "--json", "out.json", *arguments).expect(status)
    assert HP.fullmatch((box.folder / "out.hp").read_text())
    return json.loads((box.folder / "out.json").read_text()), result


def most(report, breakdown):
    return {band["label"]: max(band["bytes"]) for band in report["breakdowns"][breakdown]}


def test_a_census_is_right_to_the_byte_and_names_the_users_lines(box):
    box.write("a.hs", KNOWN_SIZES)
    for options in ["-O1"], ["-i", "-O1"], ["-i", "-O0"]:
        report, result = profile(box, *options, "--interval", "200K", "a.hs")
        assert result.stdout == "138894\n(523776,12502500,10,0.0)\n"
        things = most(report, "constructor")
        assert (things["Main.Node"], things["Node"], things["MutableByteArray#"]) == (1023 * 32, 300 * 48, 80016), things
        assert most(report, "type")["Main.Tree"] == 1023 * 32
        margin = report["sources"][0]["margin"]
        assert margin["11"][0] == 5000 * 24 and margin["12"][0] == 300 * 48 and margin["13"][0] >= 80016, margin
        totals = {tuple(map(sum, zip(*(band["bytes"] for band in bands)))) for bands in report["breakdowns"].values()}
        assert len(totals) == 1 and max(totals.pop()) == report["max_live_bytes"]
        assert "At the peak, by site" in result.stderr and "The process took" in result.stderr


def test_profiling_changes_no_allocation_and_repeats_exactly(box):
    program = ROOT / "examples/station-leaky.hs"
    box.whnf("run", "-i", "-O0", "--json", "run.json", program, "1000").expect()
    first, second = (profile(box, "-i", "-O0", program, "1000")[0] for _ in range(2))
    assert first["allocated_bytes"] == json.loads((box.folder / "run.json").read_text())["allocated_bytes"]
    assert len(first["clocks"]) > 30 and (first["clocks"], first["breakdowns"]) == (second["clocks"], second["breakdowns"])


def test_regions_tasks_and_isolates_have_bands_of_their_own(box):
    report, _ = profile(box, "-i", "--interval", "20K", box.write("a.hs", OWNERS))
    owners = most(report, "region")
    for owner, cells in ("main task, isolates", 2000), ("main task, region 1", 3000), ("task 1", 4000):
        assert 24 * cells <= owners[owner] < 24 * cells + 2000, owners
    assert set(most(report, "task")) == {"main task", "task 1"}


def test_the_samples_outlive_a_limit(box):
    report, _ = profile(box, "-i", "-O0", "--max-heap", "4M", "--by", "retainer", box.write("a.hs", ENDLESS), status=251)
    assert report["max_live_bytes"] > 4 << 20 and report["paths"][0]["steps"][-1]["line"] == 3
    assert "frame_of" in (box.folder / "out.hp").read_text()


def test_the_samples_outlive_an_interrupt_or_a_crash(box):
    box.write("a.hs", ENDLESS)
    for number, is_for_program in (signal.SIGINT, False), (signal.SIGTERM, False), (signal.SIGKILL, True):
        process = box.start("profile", "-i", "-O0", "-o", number.name, "a.hs")
        assert process.stdout.readline() == b"100000\n"
        with open(f"/proc/{process.pid}/task/{process.pid}/children") as children:
            os.kill(int(children.read()) if is_for_program else process.pid, number)
        process.communicate()
        text = (box.folder / f"{number.name}.hp").read_text()
        assert process.returncode == 128 + number and HP.fullmatch(text) and text.count("BEGIN") > 30


def test_odd_names_make_sound_labels(box):
    name = '1 "é"\u2003\udcff.hs'
    box.write(name, "import Data.List\ndata T = MARK !Int\nmain = print (length (reverse (map MARK [1 .. 9000])))\n")
    for engine in ENGINES:
        profile(box, *engine, name)
        assert '\n_1_"é"_?.hs:3:' in (box.folder / "out.hp").read_text()


def test_mistakes_leave_no_files(box):
    box.write("a.hs", HELLO)
    box.whnf("profile", "--by", "colour", "a.hs").expect(2, mentions="there are site, constructor")
    box.whnf("profile", "--against", "a.hs", "a.hs").expect(1, stdout="", mentions="is not a report")
    box.whnf("profile", "-o", "missing/out", "a.hs").expect(1, stdout="", mentions="cannot write")
    box.whnf("profile", box.write("b.hs", "main = x")).expect(1, mentions="not in scope")
    assert sorted(path.name for path in box.folder.iterdir()) == ["a.hs", "b.hs"]
    box.whnf("profile", "-i", "a.hs").expect(stdout="hello\n", mentions="too little for a census")
    assert HP.fullmatch((box.folder / "a.hp").read_text())


def test_the_page_works_in_a_browser_and_names_stay_text(box):
    markup = "</script><img src=x onerror=alert(1)>"
    before = box.write("<img>.hs", (ROOT / "examples/station-leaky.hs").read_text() + f"-- {markup}\n")
    profile(box, "-i", "-O0", ROOT / "examples/station-fixed.hs", "20000")
    (box.folder / "out.json").rename(box.folder / "old.json")
    profile(box, "-i", "-O0", "--against", "old.json", before.name, "20000")
    page = (box.folder / "out.html").read_text()
    assert "<img" not in page and not re.search(r"(src|href)=\"", page)
    browser = shutil.which("chromium") or shutil.which("chromium-browser")
    if not browser:
        return  # `.ci/setup browser` installs one
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
             "--disable-component-update", "--disable-sync", f"--user-data-dir={box.temporary / 'browser'}"]
    shown = box.call(browser, *flags, *["--no-sandbox"] * (os.geteuid() == 0), "--dump-dom",
                     box.write("exercised.html", page + EXERCISE).as_uri()).expect().stdout
    seen = json.loads(unquote(re.search("<title>(.*)</title>", shown)[1]))
    assert (seen["charts"], seen["zooms"], seen["returns"], seen["injected"]) == (2, True, True, 0)
    assert "merge" in seen["sites"] and "<img>.hs:19:6 merge" in seen["tooltip"] and markup in seen["text"]
    assert "thunk of Main.merge" in seen["constructors"] and seen["constructors"] == sorted(seen["constructors"])
