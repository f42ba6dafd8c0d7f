"""Each file of Check tests counts as one test."""
from functools import partial

from .sandbox import ROOT, Failure, Sandbox, Test


def run_suite(name: str, box: Sandbox):
    result = box.call(box.build / "unit-tests", name, cwd=ROOT)
    if result.status:
        raise Failure((result.stdout + result.stderr).rstrip())


def find_tests(_settings):
    for path in sorted((ROOT / "tests/unit").rglob("test_*.c")):
        name = str(path.relative_to(ROOT))
        yield Test(name, path, partial(run_suite, name))
