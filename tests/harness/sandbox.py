"""What every kind of test shares: a private folder and cache to run whnf in, and a way to fail."""
import difflib
import os
import subprocess
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

ROOT = Path(__file__).resolve().parents[2]
TIMEOUT_SECONDS = 120
SHOWN_LINES = 20


class Failure(Exception):
    pass


@dataclass
class Test:
    name: str
    path: Path
    run: Callable[["Sandbox"], None]


def excerpt(lines) -> str:
    return "\n".join(line[:200] for line in list(lines)[:SHOWN_LINES])


def expect_same(what: str, actual: str, expected: str):
    if actual != expected:
        changes = difflib.unified_diff(expected.split("\n"), actual.split("\n"), "expected", "actual", n=1, lineterm="")
        raise Failure(f"{what} differs\n{excerpt(changes)}")


def decode(data: bytes) -> str:
    return data.decode(errors="backslashreplace")


@dataclass
class Result:
    status: int
    stdout: str
    stderr: str

    def expect(self, status=0, stdout=None, stderr=None, mentions="") -> "Result":
        if self.status != status:
            raise Failure(f"status {self.status}, not {status}\n{excerpt(self.stderr.splitlines())}".rstrip())
        if stdout is not None:
            expect_same("stdout", self.stdout, stdout)
        if stderr is not None:
            expect_same("stderr", self.stderr, stderr)
        if mentions not in self.stderr:
            raise Failure(f"stderr does not mention {mentions!r}\n{excerpt(self.stderr.splitlines())}")
        return self


class Sandbox:
    def __init__(self, build: Path, root: Path):
        self.build = build
        self.is_sanitized = build.name in ("sanitize", "threads")
        self.executable = build / "whnf"
        self.folder, self.temporary, self.cache = root / "work", root / "tmp", root / "cache/whnf"
        self.folder.mkdir()
        self.temporary.mkdir()
        self.environment = {name: value for name, value in os.environ.items()
                            if not name.startswith(("WHNF_", "MAKE")) and name != "NO_COLOR"}
        self.environment.update(XDG_CACHE_HOME=str(self.cache.parent), TMPDIR=str(self.temporary))
        # Boehm GC must find pointers on the real stack, and what it owns is never freed.
        self.environment.setdefault("ASAN_OPTIONS", "detect_leaks=0:detect_stack_use_after_return=0")

    def write(self, name: str, text: str, mode=0o644) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        path.chmod(mode)
        return path

    def call(self, *command, stdin=b"", cwd=None, **environment) -> Result:
        try:
            done = subprocess.run(command, input=stdin, capture_output=True, cwd=cwd or self.folder,
                                  env=self.environment | environment, timeout=TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            raise Failure(f"no answer in {TIMEOUT_SECONDS} s") from None
        except OSError as error:
            raise Failure(str(error)) from None
        return Result(done.returncode, decode(done.stdout), decode(done.stderr))

    def whnf(self, *arguments, **settings) -> Result:
        return self.call(self.executable, *arguments, **settings)

    def start(self, *arguments, **streams) -> subprocess.Popen:
        """Runs whnf in the background, with pipes for the streams that are not given."""
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
        process = subprocess.Popen([self.executable, *arguments], cwd=self.folder, env=self.environment, **streams)
        watchdog = threading.Timer(TIMEOUT_SECONDS, process.kill)  # so that a test fails rather than hangs
        watchdog.daemon = True
        watchdog.start()
        return process
