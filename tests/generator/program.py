"""Whole generated programs, which print one line for each of their checks, and how to shrink them."""
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Callable

from . import kinds
from .expressions import Expr, Generator, simplest

EXTENSIONS = "BangPatterns, DeriveFoldable, DeriveFunctor, ExistentialQuantification, MagicHash, ScopedTypeVariables"
PRELUDE = Path(__file__).with_name("prelude.hs").read_text()
MOST_DEFINITIONS, CHECKS = 4, 6
SIZES = (3, 6, 10, 16, 25)


@dataclass(frozen=True)
class Item:
    """A top-level definition or, if it has no name, a check."""
    body: Expr
    name: str = ""
    pragma: str = ""

    def definition(self) -> str:
        pragma = f"{{-# {self.pragma} {self.name} #-}}\n" if self.pragma else ""
        return f"{pragma}{self.name} :: {kinds.show(self.body.kind)}\n{self.name} = {self.body}\n"

    def check(self) -> str:
        return f"  {'effect' if self.body.kind[0] == 'IO' else 'value'} {self.body}\n"


@dataclass(frozen=True)
class Program:
    items: tuple[Item, ...]

    def has(self, trait: str) -> bool:
        return any(item.body.has(trait) for item in self.items)

    def is_plain_haskell(self) -> bool:
        return not self.has("regions") and "(#!" not in self.own_text()

    def own_text(self) -> str:
        definitions = "".join(item.definition() + "\n" for item in self.items if item.name)
        return f"{definitions}main :: IO ()\nmain = do\n" + "".join(item.check() for item in self.items if not item.name)

    def text(self) -> str:
        ours = "" if self.is_plain_haskell() else ", StrictUnboxedTuples"
        imports = "import Whnf.Fault\nimport Whnf.Region\n" if self.has("regions") else ""
        return f"{{-# LANGUAGE {EXTENSIONS}, UnboxedTuples{ours} #-}}\n{imports}{PRELUDE}\n{self.own_text()}"


def generate(seed: int, without=frozenset()) -> Program:
    """Odd seeds give plain Haskell."""
    random = Random(seed)
    banned = {"ours", "regions"} if seed % 2 else set()
    generator = Generator(random, frozenset(banned | without | ({"handler"} if random.random() < 0.5 else set())))
    chooser, scope, items = generator.chooser, [], []
    for _ in range(random.randint(1, MOST_DEFINITIONS)):
        parameters = [chooser.any() for _ in range(random.choice((0, 1, 1, *kinds.WIDTHS)))]
        results = [chooser.plain(), chooser.lifted(), ("IO", chooser.plain()), ("Counter", chooser.plain(1))]
        result = random.choice(results + [chooser.plain()] + ([chooser.tuple(), chooser.any()] if parameters else []))
        body = generator.expression(kinds.arrows(parameters, result), scope, random.choice(SIZES))
        items.append(Item(body, generator.fresh("top"), random.choice(["", "", "NOINLINE", "NOINLINE", "INLINE"])))
        scope.append((items[-1].name, body.kind))
    for _ in range(CHECKS):
        items.append(Item(make_check(generator, scope, random.choice(SIZES))))
    return Program(tuple(items))


def make_check(generator: Generator, scope: list, size: int) -> Expr:
    kind = generator.random.choice(scope)[1]
    while kind[0] == "->":
        kind = kind[2]
    if kinds.is_plain(kind[1] if kind[0] == "IO" else kind) and (call := generator.use(kind, scope, size)):
        return call
    wanted = generator.chooser.plain()
    if kind[0] in kinds.TUPLES:
        return generator.open_tuple(wanted, scope, size)
    return generator.expression(("IO", wanted) if generator.chance(0.3) else wanted, scope, size)


def shrink_expression(expr: Expr, fails: Callable[[Expr], bool]) -> Expr:
    """Tries the type's simplest value, then the parts that could stand for the whole, then shrinks each part."""
    free, length = expr.free(), len(str(expr))
    parts = [part for part in expr.descendants() if part.kind == expr.kind and part.free() <= free]
    for candidate in [simplest(expr.kind), *sorted(parts, key=lambda part: -len(str(part)))[:4]]:
        if (len(str(candidate)) < length or free and not candidate.free()) and fails(candidate):
            return shrink_expression(candidate, fails)
    for place, part in enumerate(expr.parts):
        if isinstance(part, Expr):
            def put(new: Expr) -> Expr:
                return replace(expr, parts=(*expr.parts[:place], new, *expr.parts[place + 1:]))
            expr = put(shrink_expression(part, lambda new: fails(put(new))))
    return expr


def shrink(program: Program, fails: Callable[[Program], bool]) -> Program:
    """A program no larger that still fails. Items go from the last, since each uses only those before it."""
    items = list(program.items)
    for place in reversed(range(len(items))):
        rest = items[:place] + items[place + 1:]
        is_used = any(items[place].name in item.body.free() for item in rest)
        if not is_used and any(not item.name for item in rest) and fails(Program(tuple(rest))):
            items = rest
    for place in reversed(range(len(items))):
        def put(body: Expr) -> list[Item]:
            return [*items[:place], replace(items[place], body=body), *items[place + 1:]]
        if not items[place].name or any(items[place].name in item.body.free() for item in items):
            items = put(shrink_expression(items[place].body, lambda body: fails(Program(tuple(put(body))))))
        else:
            del items[place]
    return Program(tuple(items))
