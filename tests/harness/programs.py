"""Small programs and stand-ins that the tests of the command share."""
import shutil
from pathlib import Path

from .sandbox import Sandbox

ENGINES = ([], ["-i"])
HELLO = 'main :: IO ()\nmain = putStrLn "hello"\n'


def fake_compiler(box: Sandbox, script: str) -> Path:
    """Makes whnf's C compiler a shell script, in which $REAL is a real one."""
    path = box.write("tools/cc", f'#!/bin/sh\nREAL={shutil.which("cc")}\n{script}\n', mode=0o755)
    box.environment["WHNF_CC"] = str(path)
    return path


class CountingCompiler:
    """A working C compiler that tells how many programs it has linked."""

    def __init__(self, box: Sandbox):
        self.log = box.write("tools/log", "")
        self.path = fake_compiler(box, f'case "$*" in *libwhnf.a*) echo >> "{self.log}" ;; esac\nexec $REAL "$@"')

    def links(self) -> int:
        return len(self.log.read_text())
