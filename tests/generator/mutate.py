"""Golden programs with a few random changes. Most keep the program readable, so that they reach the later checks."""
import re
from functools import cache
from pathlib import Path
from random import Random

from harness.golden import SUFFIXES
from harness.sandbox import ROOT, Failure, Sandbox, excerpt

TOKEN = re.compile(rb"""\s+|--.*|"(?:[^"\\\n]|\\.)*"|[\w']+#*|[-!#$%&*+./<=>?@\\^|~:]+|.""", re.S)
ODDITIES = (b"( ) (# #) (#! !#) [ ] { } ; , ` ' \" \\ _ ~ ! @ :: -> <- => .. | = - () [] forall where let in of do case "
            b"deriving instance class newtype type {- -} {-# #-} 1e999999999 0x 1# 1.5## 'a'# \"\"# '\\1114112' \\& "
            b"99999999999999999999# Int# seq coerce undefined M.x \0 \xff \xe2\x82 \xce\xbb").split(b" ") + [b"\t", b"\r", b"\n"]
LARGEST_ORIGIN = 6000


@cache
def origins() -> list[Path]:
    paths = sorted((ROOT / "tests/golden").rglob("*"))
    return [path for path in paths if path.suffix in SUFFIXES and 0 < path.stat().st_size < LARGEST_ORIGIN]


def category(token: bytes) -> tuple:
    return token[:1].isupper(), token[:1].islower(), token[:1].isdigit(), token[:1] in b"()[]{},;"


def change_token(random: Random, text: bytes) -> bytes:
    tokens = TOKEN.findall(text)
    places = [place for place, token in enumerate(tokens) if token.strip() and not token.startswith(b"--")]
    if not places:
        return text
    place = random.choice(places)
    old = tokens[place]
    similar = random.choice([tokens[other] for other in places if category(tokens[other]) == category(old)])
    oddity = random.choice(ODDITIES)
    tokens[place] = random.choice([similar] * 6 + [b"", oddity, old + b" " + similar, oddity + b" " + old, b"(%s)" % old])
    return b"".join(tokens)


def change_line(random: Random, text: bytes) -> bytes:
    lines = text.split(b"\n")
    place = random.randrange(len(lines))
    foreign = random.choice(random.choice(origins()).read_bytes().split(b"\n"))
    old = lines[place]
    lines[place:place + 1] = random.choice([[], [], [old, old], [old, foreign], [old, random.choice(lines)], [b" " + old]])
    return b"\n".join(lines)


def cut_short(random: Random, text: bytes) -> bytes:
    return text[:random.randint(0, len(text))]


def mutant(seed: int) -> tuple[Path, bytes]:
    random = Random(seed)
    origin = random.choice(origins())
    text = origin.read_bytes()
    for change in random.choices([change_token, change_line, cut_short], [12, 6, 1], k=random.choice([1, 1, 2, 4])):
        text = change(random, text)
    return origin, text


def compile_mutant(box: Sandbox, origin: Path, text: bytes) -> bool:
    """Whether whnf accepts it. A refusal must name its cause."""
    path = box.folder / f"mutant{origin.suffix}"
    path.write_bytes(text)
    result = box.whnf("dump", "--machine", "--lint", "-I", origin.parent, path.name)
    has_crashed = re.search(r"internal error|Sanitizer|: runtime error:", result.stderr)
    if has_crashed or result.status not in (0, 1) or result.status == 1 and "error" not in result.stderr:
        report = result.stderr[has_crashed.start() if has_crashed else 0:]
        raise Failure(f"status {result.status}\n{excerpt(report.splitlines())}")
    return result.status == 0
