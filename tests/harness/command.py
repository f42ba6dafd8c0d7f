"""Each function `test_...(box)` in tests/command is a test, and takes a Sandbox."""
import runpy
import traceback
from functools import partial

from .sandbox import ROOT, Failure, Sandbox, Test


def run_function(function, box: Sandbox):
    try:
        function(box)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        frame = [frame for frame in frames if frame.filename == function.__code__.co_filename][-1]
        raise Failure(f"line {frame.lineno}: {frame.line}\n{type(error).__name__}: {error}") from None


def find_tests(_settings):
    for path in sorted((ROOT / "tests/command").glob("test_*.py")):
        for name, function in runpy.run_path(str(path)).items():
            if name.startswith("test_"):
                yield Test(f"{path.relative_to(ROOT)}:{name}", path, partial(run_function, function))
