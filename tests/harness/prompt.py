"""Conversations with `whnf repl`."""
import re
import subprocess

from .sandbox import TIMEOUT_SECONDS, decode, expect_same

TYPED = re.compile(r"^whnf[>|](?: |$)(.*\n)", re.M)
EXPLANATION = re.compile(r"^(    .*| *\d* \| .*)\n", re.M)


def converse(box, transcript: str, *arguments, brief=True):
    """Pipes in what follows each prompt, and expects the other lines. `brief` keeps only an error's first line."""
    process = box.start("repl", *arguments, stderr=subprocess.STDOUT)
    shown = decode(process.communicate("".join(TYPED.findall(transcript)).encode(), TIMEOUT_SECONDS)[0])
    expect_same("the answers", EXPLANATION.sub("", shown) if brief else shown, TYPED.sub("", transcript))
    assert process.returncode == 0, process.returncode
