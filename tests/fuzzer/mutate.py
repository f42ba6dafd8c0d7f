"""A mutator for AFL++ that works on tokens and lines. Most changes keep a program readable, and so reach the checks."""
import re
from random import Random

TOKEN = re.compile(rb"""\s+|--.*|"(?:[^"\\\n]|\\.)*"#?|\(#!?|!?#\)|[\w'][\w'.$~]*#*(?::[a-z]+)?|[-!#$%&*+./<=>?@\\^|~:]+|.""", re.S)
ODDITIES = (b"( ) (# #) (#! !#) [ ] { } ; , ` ' \" \\ _ ~ ! @ :: -> <- => .. | = - () [] {} {..} forall where let in of do "
            b"case deriving instance class newtype type data pattern {- -} {-# #-} 1e999999999 0x 1# 1.5## 'a'# \"\"# "
            b"'\\1114112' \\& 99999999999999999999# Int# seq coerce undefined M.x (##) (,) (->) "
            b"thunk function join loop jump and return enter call absent# realWorld# 7Z -1# nan## evaluated word double "
            b"\0 \xff \xe2\x82 \xce\xbb").split(b" ") + [b"\t", b"\r", b"\n"]
WRAPPERS = (b"(%s)", b"[%s]", b"(# %s #)", b"(#! %s !#)", b"!%s", b"~%s", b"(%s, _)", b"(\\_ -> %s)", b"(%s :: a)",
            b"(let v = %s in v)", b"(forall a. %s)", b"%s:word", b"%s:double", b"%s:void")
MUTANTS_OF_EACH = 24

random = Random()


def category(token: bytes) -> tuple:
    return token[:1].isupper(), token[:1].islower(), token[:1].isdigit(), token[:1] in b"()[]{},;", token.endswith(b"#")


def words_of(tokens: list[bytes]) -> list[int]:
    return [place for place, token in enumerate(tokens) if token.strip() and not token.startswith(b"--")]


def change_token(text: bytes, other: bytes) -> bytes:
    tokens = TOKEN.findall(text)
    place = random.choice(words_of(tokens) or [0])
    old = b"".join(tokens[place:place + 1])
    source = TOKEN.findall(random.choice([text, text, other]))
    similar = random.choice([source[at] for at in words_of(source) if category(source[at]) == category(old)] or [old])
    oddity = random.choice(ODDITIES)
    tokens[place:place + 1] = [random.choice([similar] * 6 + [random.choice(WRAPPERS) % old] * 2
                                             + [b"", old + b" " + similar, oddity, oddity + b" " + old])]
    return b"".join(tokens)


def rename(text: bytes, other: bytes) -> bytes:
    """Changes many uses of one word together, which can keep them consistent."""
    old, share = random.choice(TOKEN.findall(text) or [b""]), random.choice([0.5, 1])
    new = random.choice([token for token in TOKEN.findall(text + other) if category(token) == category(old)] or [old])
    return b"".join(new if token == old and random.random() < share else token for token in TOKEN.findall(text))


def change_phrase(text: bytes, other: bytes) -> bytes:
    """Replaces what a bracket holds, or the rest of a line, with another such."""
    def phrase(within: bytes):
        return random.choice([*re.finditer(rb"\([^()\n]*\)|\[[^][\n]*\]|\{[^{}]*\}", within),
                              *re.finditer(rb"(?<= = ).*|(?<=:: ).*|(?<=-> ).*", within), re.match(b"", within)])
    old = phrase(text)
    return text[:old.start()] + phrase(random.choice([text, other]))[0] + text[old.end():]


def change_line(text: bytes, other: bytes) -> bytes:
    lines = text.split(b"\n")
    place = random.randrange(len(lines))
    old, foreign = lines[place], random.choice(other.split(b"\n"))
    lines[place:place + 1] = random.choice([[], [], [old, old], [old, foreign], [old, random.choice(lines)], [b" " + old]])
    return b"\n".join(lines)


def change_bytes(text: bytes, _other: bytes) -> bytes:
    place = random.randint(0, len(text))
    return text[:place] + random.choice([b"", random.randbytes(1) + text[place + 1:], text[place + 1:]])


CHANGES = {change_token: 10, rename: 2, change_phrase: 4, change_line: 4, change_bytes: 1}


# AFL++ calls the rest.

def init(seed: int):
    random.seed(seed)


def fuzz_count(_text) -> int:
    return MUTANTS_OF_EACH


def fuzz(text: bytearray, other: bytearray, most_bytes: int) -> bytearray:
    mutant = bytes(text)
    for change in random.choices(list(CHANGES), CHANGES.values(), k=random.choice([1, 1, 1, 2, 2, 4])):
        mutant = change(mutant, bytes(other or b""))
    return bytearray(mutant[:most_bytes] or b"\n")


def deinit():
    pass
