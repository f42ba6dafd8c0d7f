"""Runs a generated program in several ways, and holds each to the unoptimised interpreter."""
import json
from random import Random

from harness.sandbox import Failure, Result, Sandbox, expect_same

from .program import Program, shrink

REFERENCE = ("-i", "-O0")
OPTIMISED = ("-i", "-O1", "--lint")
GHC = ("ghc",)
CONVENTIONS = {"tags": ["evaluated", "none"], "immediates": ["off"], "strict-tuples": ["plain"],
               "returns": ["stack", "heap"], "arg-regs": ["0", "1", "3"], "apply": ["push-enter"],
               "closures": ["flat", "shared", "lifted"]}
# A few programs do exponential work. They are passed over.
MOST_BYTES = 20_000_000
MOST_STRESSED_BYTES = 100_000
BRIEFLY = 'ulimit -t 20; exec "$0" "$@"'


def varied_way(random: Random, is_native: bool, allocated: int) -> tuple[str, ...]:
    way = [random.choice(["-O0", "-O1", "-O1"])] + ([] if is_native else ["-i", "--lint"])
    if allocated < MOST_STRESSED_BYTES and random.random() < 0.5:
        way.append("--stress")
    else:
        way += ["--nursery", "4K"]
    for key in random.sample(sorted(CONVENTIONS), random.choice([0, 0, 1, 2, 4])):
        way += ["--conv", f"{key}={random.choice(CONVENTIONS[key])}"]
    return tuple(way)


def run(box: Sandbox, program: Program, way: tuple[str, ...]) -> Result:
    box.write("generated.hs", program.text)
    if way == GHC:
        return box.call("runghc", "--ghc-arg=-w", "generated.hs")
    return box.call("sh", "-c", BRIEFLY, box.executable, "run", "--max-heap", "200M", *way, "generated.hs")


def expect_agreement(program: Program, way: tuple[str, ...], actual: Result, reference: Result):
    """The results must be the same. Where nothing failed, so that order is no matter, no more ticks may be evaluated."""
    lines, wanted = ([line.split("\t") for line in result.expect().stdout.splitlines()] for result in (actual, reference))
    expect_same("the output", "\n".join(line[0] for line in lines), "\n".join(line[0] for line in wanted))
    if way == GHC or program.has("handler") or "!" in reference.stdout:
        return
    ticks, most = (sum(int(line[1]) for line in output) for output in (lines, wanted))
    if ticks > most:
        raise Failure(f"sharing is lost: {ticks} ticks, not {most}")


def fault_of(box: Sandbox, program: Program, way: tuple[str, ...], reference: Result | None = None) -> str | None:
    try:
        actual = run(box, program, way)
        actual.expect()
        expect_agreement(program, way, actual, reference or run(box, program, REFERENCE))
    except Failure as failure:
        return str(failure)
    return None


def shrink_fault(box: Sandbox, program: Program, way: tuple[str, ...], fault: str) -> Program:
    return shrink(program, lambda smaller: (fault_of(box, smaller, way) or "")[:10] == fault[:10])


def measure(box: Sandbox, program: Program) -> tuple[Result, int]:
    """The reference's result, and the bytes that it allocated."""
    report = box.temporary / "report.json"
    report.write_text('{"allocated_bytes": 0}')
    return run(box, program, (*REFERENCE, "--json", str(report))), json.loads(report.read_text())["allocated_bytes"]


def compare(box: Sandbox, program: Program, seed: int, is_native: bool, asks_ghc: bool):
    """Yields each way that is tried, with its fault or None."""
    reference, allocated = measure(box, program)
    if allocated > MOST_BYTES:
        return
    random = Random(seed)
    varied = varied_way(random, is_native, allocated)
    ways = [varied] if set(OPTIMISED) <= set(varied) else [OPTIMISED, varied]
    if asks_ghc and program.is_plain_haskell():
        ways.append(GHC)
    for way in ways if reference.status == 0 else [REFERENCE]:
        yield way, fault_of(box, program, way, reference)
