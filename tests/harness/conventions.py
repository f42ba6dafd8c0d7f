"""Golden programs under other conventions, none of which may change what a program prints.

By default only the programs in tests/golden/conventions run. The keys and values come from whnf's own messages."""
import itertools
import random
import re
import subprocess
from functools import partial
from pathlib import Path

from . import golden
from .sandbox import ROOT, Sandbox, Test

SAMPLES = ("single", "pairs")
OWN_FOLDER = ROOT / "tests/golden/conventions"
CANDIDATES = 200
# With no way asked for, the combinations take these in turn.
TURNS = ["interpreted", "interpreted-O0", "interpreted-stress"] * 3 + ["native"]

Combination = tuple[str, ...]


def listed_by(build: Path, setting: str) -> list[str]:
    message = subprocess.run([build / "whnf", "run", "--conv", setting], capture_output=True, text=True).stderr
    return re.search(r"(?:are|of): (.*)", message)[1].split(", ")


def all_settings(build: Path) -> list[list[str]]:
    """For each key its settings, the default first."""
    return [[f"{key}={value}" for value in listed_by(build, key)] for key in listed_by(build, "?")]


def single_changes(keys: list[list[str]]) -> list[Combination]:
    return [(setting,) for settings in keys for setting in settings[1:]]


def covering_pairs(keys: list[list[str]], seed: int) -> list[Combination]:
    """Combinations in which every two values of different keys meet, chosen greedily."""
    generator = random.Random(seed)
    missing = {pair for one, other in itertools.combinations(keys, 2) for pair in itertools.product(one, other)}
    chosen = []
    while missing:
        wanted = min(missing)
        candidates = [tuple(next((setting for setting in wanted if setting in settings), generator.choice(settings))
                            for settings in keys) for _ in range(CANDIDATES)]
        chosen.append(max(candidates, key=lambda candidate: len(missing & set(itertools.combinations(candidate, 2)))))
        missing -= set(itertools.combinations(chosen[-1], 2))
    return chosen


def check(program: golden.Program, combination: Combination, ways: list[str], box: Sandbox):
    program.enter(box)
    golden.check_ways(program, box, golden.ways_of(program, ways), [f"--conv={setting}" for setting in combination])


def find_tests(settings):
    if settings.options or not (settings.build / "whnf").exists():
        return
    keys = all_settings(settings.build)
    combinations = single_changes(keys) if settings.conventions == "single" else covering_pairs(keys, settings.seed)
    for folder in golden.FOLDERS[1:] if settings.conventions else [OWN_FOLDER]:
        for program in golden.find_programs(folder):
            for turn, combination in enumerate([] if program.refused_lines else combinations):
                ways = settings.way or [TURNS[turn % len(TURNS)]]
                yield Test(f"{program.path.relative_to(ROOT)} under {' '.join(combination)}", program.path,
                           partial(check, program, combination, ways))
