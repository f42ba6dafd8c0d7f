"""Golden programs: each runs several ways against one expectation. docs/developing.md lists the files and directives."""
import json
import operator
import re
import shlex
import zlib
from functools import partial
from pathlib import Path

from .sandbox import ROOT, Failure, Sandbox, Test, decode

BENCHMARKS = ROOT / "tests/bench"
FOLDERS = (BENCHMARKS, ROOT / "tests/golden", ROOT / "examples")
SUFFIXES = (".hs", ".lhs", ".core", ".stg")
REFUSAL_MARK = "-- error here"

WAYS = {
    "native": ["-O1"],
    "native-O0": ["-O0"],
    "interpreted": ["-i", "-O1", "--lint"],
    "interpreted-O0": ["-i", "-O0", "--lint"],
    "stress": ["-O1", "--stress"],
    "interpreted-stress": ["-i", "-O0", "--stress"],
}
# These go through `dump --stg --all` and back. All but the first are taken only when asked for.
STG_WAYS = {
    "stg": ["-i", "-O1", "--lint"],
    "stg-O0": ["-i", "-O0", "--lint"],
    "stg-trusted": ["-i", "-O1", "--trusted"],
    "stg-native": ["-O1"],
}
WAYS |= STG_WAYS
# Unoptimised programs make the most C, so unless that way is asked for, only one program in this many takes it.
NATIVE_O0_SAMPLE = 4
# Stress checks the whole heap at every allocation, so it is for programs that allocate less than this.
MOST_STRESSED_BYTES = 200_000
COMPARISONS = {"<": operator.lt, "<=": operator.le, "==": operator.eq, ">=": operator.ge, ">": operator.gt}


class Program:
    def __init__(self, path: Path):
        self.path = path
        self.text = decode(path.read_bytes())
        self.arguments = shlex.split(self.expected(".args") or "")
        self.stdin = self.beside(".stdin") or b""
        self.options = shlex.split(" ".join(self.directives("options")))
        self.refused_lines = [number for number, line in enumerate(self.text.split("\n"), 1) if REFUSAL_MARK in line]

    def beside(self, suffix: str) -> bytes | None:
        path = self.path.with_suffix(suffix)
        return path.read_bytes() if path.exists() else None

    def expected(self, suffix: str) -> str | None:
        data = self.beside(suffix)
        return None if data is None else decode(data)

    def directives(self, name: str) -> list[str]:
        return re.findall(rf"^-- {name}: *(.*?)\s*$", self.text, re.M)

    def is_helper_module(self) -> bool:
        return self.path.name[0].isupper() and self.beside(".stdout") is None and not self.refused_lines

    def enter(self, box: Sandbox):
        """Links the program's neighbours into the sandbox, so that it has a short name and may write files."""
        for neighbour in self.path.parent.iterdir():
            (box.folder / neighbour.name).symlink_to(neighbour)

    def dump_stg(self, box: Sandbox, options: list[str]) -> Path:
        """Passes on those of the options that `dump` takes."""
        taken = dict(re.findall(r"^  (-\S+)( [A-Z]|)", box.whnf("dump", "--help").stdout, re.M))
        words = options + self.options
        kept = [word for before, word in zip(["", *words], words)
                if taken.get(before) or word.partition("=")[0] in taken or taken.get(word[:2])]
        path = box.temporary / f"{self.path.stem}.stg"
        path.write_text(box.whnf("dump", "--stg", "--all", *kept, self.path.name).expect().stdout)
        return path

    def run(self, box: Sandbox, options: list[str], file: Path | None = None) -> dict:
        """Holds one run to the expectation, and returns its JSON report."""
        report = box.temporary / "report.json"
        report.unlink(missing_ok=True)
        try:
            result = box.whnf("run", *options, *self.options, "--json", report, file or self.path.name,
                              *self.arguments, stdin=self.stdin)
            result.expect(int(self.expected(".exit") or 0), self.expected(".stdout"), self.expected(".stderr"))
            if not report.exists():
                raise Failure("no JSON report")
        except Failure as failure:
            raise Failure(f"{'through STG ' if file else ''}with {shlex.join(options)}: {failure}") from None
        return json.loads(report.read_text())


def check_refusal(program: Program, box: Sandbox):
    result = box.whnf("check", *program.options, program.path.name).expect(1, "", program.expected(".stderr"))
    reported = re.search(r":(\d+):\d+: error:", result.stderr)
    if not reported or int(reported[1]) not in program.refused_lines:
        raise Failure(f"wanted the first error at line {program.refused_lines[0]}\n{result.stderr.rstrip()}")


def ways_of(program: Program, asked: list[str] | None) -> list[str]:
    skipped = " ".join(program.directives("skip")).split()
    if unknown := set(skipped) - set(WAYS):
        raise Failure(f"no way is called {unknown.pop()}")
    if not asked and zlib.crc32(program.path.name.encode()) % NATIVE_O0_SAMPLE:
        skipped.append("native-O0")
    if not asked:
        skipped += list(STG_WAYS)[1:]
    if "stg" in " ".join(program.directives("skip")).split():
        skipped += STG_WAYS
    if not asked and program.path.is_relative_to(BENCHMARKS):
        asked = ["native"]
    return [way for way in WAYS if way not in skipped and way in (asked or WAYS)]


def check_ways(program: Program, box: Sandbox, ways: list[str], more: list[str]):
    allocated = {}
    for way in ways:
        if way in STG_WAYS:
            program.run(box, WAYS[way] + more, program.dump_stg(box, WAYS[way] + more))
            continue
        options = [option for option in WAYS[way] if option not in ("--stress", "--lint")]
        unstressed = tuple(options)
        if unstressed not in allocated and "--stress" in WAYS[way]:
            allocated[unstressed] = program.run(box, options + more)["allocated_bytes"]
        if "--stress" not in WAYS[way] or allocated[unstressed] < MOST_STRESSED_BYTES:
            allocated[unstressed] = program.run(box, WAYS[way] + more)["allocated_bytes"]


def check_figure(program: Program, box: Sandbox, directive: str, ways: list[str]):
    """A directive such as `tag_tests < 1_000 with -O0` must hold on each engine, under --count."""
    parts = re.fullmatch(r"(\w+) (<|<=|==|>=|>) ([\d_]+)(?: with (.*))?", directive)
    if not parts:
        raise Failure(f"cannot read the figure {directive!r}")
    name, comparison, bound, options = parts.groups()
    for engine in sorted({("-i",) if "-i" in WAYS[way] else () for way in ways}):
        figure = program.run(box, [*engine, "--count", *shlex.split(options or "")]).get(name)
        if figure is None or not COMPARISONS[comparison](figure, int(bound)):
            raise Failure(f"wanted {directive}, but it is {figure} {'interpreted' if engine else 'natively'}")


def check_program(program: Program, settings, box: Sandbox):
    program.enter(box)
    if program.refused_lines:
        return check_refusal(program, box)
    if program.beside(".stdout") is None:
        raise Failure(f"has neither a .stdout nor a line marked {REFUSAL_MARK}")
    ways = ways_of(program, settings.way)
    check_ways(program, box, ways, shlex.split(settings.options))
    for directive in [] if settings.options else program.directives("figure"):
        check_figure(program, box, directive, ways)


def find_programs(folder: Path) -> list[Program]:
    programs = (Program(path) for path in sorted(folder.rglob("*")) if path.suffix in SUFFIXES)
    return [program for program in programs if not program.is_helper_module()]


def find_tests(settings):
    for folder in FOLDERS:
        for program in find_programs(folder):
            yield Test(str(program.path.relative_to(ROOT)), program.path, partial(check_program, program, settings))
