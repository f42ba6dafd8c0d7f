"""Types of generated programs. A type is a tuple of its constructor's name and its arguments."""
import re
from functools import cache
from random import Random

INT, UNIT = ("Int",), ("()",)
INTEGRALS = [INT] * 8 + [("Integer",)] * 4 + [("Word8",), ("Int32",), ("Word",)]
NUMBERS = INTEGRALS + [("Double",)] * 3
ATOMS = NUMBERS + [("Bool",)] * 3 + [("Char",), ("Record",), ("Wide",)]
CONTAINERS = [("[]", 1)] * 4 + [(",", 2)] * 2 + [("Maybe", 1), ("Either", 2), ("Tree", 1)]
ACTIONS = ("IO", "Counter", "Reading", "Jumping", "Logging")
# What a polymorphic definition abstracts over.
SOME_TYPE, SOME_MONAD = ("some",), "monad"
MONADS = (*ACTIONS, "Maybe", SOME_MONAD)
OPAQUE = ("->", *ACTIONS, *SOME_TYPE, SOME_MONAD)
TUPLES = ("#", "#!")
WIDTHS = (1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 12)


def parse(text: str) -> tuple:
    tokens = re.findall(r"\(\)|->|[\w#]+|\S", text) + [")"]

    def atom():
        token = tokens.pop(0)
        if token not in "([":
            return (token,)
        parts = [function()]
        while tokens.pop(0) == ",":
            parts.append(function())
        return ("[]", *parts) if token == "[" else (",", *parts) if parts[1:] else parts[0]

    def function():
        result = atom()
        while tokens[0] not in (")", "]", ",", "->"):
            result += (atom(),)
        return (tokens.pop(0), result, function()) if tokens[0] == "->" else result

    return function()


def bracket(head: str, fields) -> str:
    """A tuple type, expression or pattern."""
    return f"({head} {', '.join(fields)} {head[::-1]})"


@cache
def show(kind: tuple) -> str:
    head, parts = kind[0], [show(part) for part in kind[1:]]
    if head in TUPLES:
        return bracket(head, parts)
    if head in (",", "->"):
        return f"({parts[0]} {head} {parts[1]})"
    if head == "[]":
        return f"[{parts[0]}]"
    return f"({head} {' '.join(parts)})" if parts else head


def arrows(parameters, result: tuple) -> tuple:
    for parameter in reversed(parameters):
        result = ("->", parameter, result)
    return result


def instantiate(kind: tuple, some_type: tuple, monad: str) -> tuple:
    if kind == SOME_TYPE:
        return some_type
    return (monad if kind[0] == SOME_MONAD else kind[0], *(instantiate(part, some_type, monad) for part in kind[1:]))


def is_lifted(kind: tuple) -> bool:
    return "#" not in kind[0]


def is_plain(kind: tuple) -> bool:
    return is_lifted(kind) and kind[0] not in OPAQUE and all(map(is_plain, kind[1:]))


def is_forceable(kind: tuple) -> bool:
    return is_lifted(kind) and kind[0] not in OPAQUE


# What each type variable of the grammar may stand for.
ADMITS = {"u": lambda kind: True, "v": lambda kind: True, "a": is_lifted, "b": is_lifted, "c": is_lifted,
          "s": is_forceable, "e": is_plain, "n": NUMBERS.__contains__, "i": INTEGRALS.__contains__,
          "j": INTEGRALS.__contains__}


def match(pattern: tuple, kind: tuple, chosen: dict) -> bool:
    head = pattern[0]
    if head in ADMITS:
        return ADMITS[head](kind) and chosen.setdefault(head, kind) == kind
    if head == "m" and kind[0] in MONADS:
        head = chosen.setdefault("m", kind[:1])[0]
    return head == kind[0] and all(match(*pair, chosen) for pair in zip(pattern[1:], kind[1:]))


class Chooser:
    """Chooses types at random, and often one that a variable in scope has, so that variables get used."""

    def __init__(self, random: Random, has_strict_tuples: bool):
        self.random = random
        self.tuples = TUPLES if has_strict_tuples else TUPLES[:1]

    def plain(self, depth=2) -> tuple:
        if depth == 0 or self.random.random() < 0.6:
            return self.random.choice(ATOMS)
        head, arity = self.random.choice(CONTAINERS)
        return (head, *(self.plain(depth - 1) for _ in range(arity)))

    def lifted(self) -> tuple:
        roll = self.random.random()
        if roll < 0.1:
            return arrows([self.plain(1) for _ in range(self.random.randint(1, 3))], self.plain(1))
        if roll < 0.16:
            return (self.random.choice(ACTIONS), self.plain(1))
        if roll < 0.2:
            head, arity = self.random.choice(CONTAINERS)
            return (head, *(self.lifted() for _ in range(arity)))
        return self.plain()

    def tuple(self, depth=1) -> tuple:
        head = self.random.choice(self.tuples)
        fields = [self.any(depth - 1) for _ in range(self.random.choice(WIDTHS if depth else WIDTHS[:5]))]
        return (head, *(INT if field[0] in OPAQUE and head == "#!" else field for field in fields))

    def any(self, depth=1) -> tuple:
        roll = self.random.random()
        if roll < 0.1 and depth >= 0:
            return self.tuple(depth)
        return self.random.choice([("Int#",), ("Double#",)]) if roll < 0.2 else self.lifted()

    def for_variable(self, name: str, nearby: list) -> tuple:
        while True:
            kind = self.random.choice(nearby) if nearby and self.random.random() < 0.5 else self.any()
            if ADMITS[name](kind):
                return kind
