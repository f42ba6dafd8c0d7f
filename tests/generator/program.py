"""Whole generated programs, which print one line for each of their checks, and how to shrink them."""
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Callable

from . import kinds
from .expressions import Expr, Generator, final_result, simplest

EXTENSIONS = "BangPatterns, DeriveFoldable, DeriveFunctor, ExistentialQuantification, MagicHash, RankNTypes"
PRELUDE = Path(__file__).with_name("prelude.hs").read_text()
CHECKS = 8
SIZES = (3, 6, 10, 16, 25)
PRAGMAS = ("", "", "", "NOINLINE", "NOINLINE", "INLINE")
RUNNERS = {"Counter": ("flip runStateT 1", "Maybe (some, Int)"), "Reading": ("flip runReaderT 2", "IO some"),
           "Jumping": ("flip runCont weigh", "Int"), "Logging": ("runWriter", "(some, [Int])")}


@dataclass(frozen=True)
class Item:
    """A top-level definition or, if it has no name, a check."""
    body: Expr
    name: str = ""
    pragma: str = ""
    is_polymorphic: bool = False

    def definition(self) -> str:
        pragma = f"{{-# {self.pragma} {self.name} #-}}\n" if self.pragma else ""
        context, sample = ("forall some monad. Monad monad => some -> ", " sample") if self.is_polymorphic else ("", "")
        return f"{pragma}{self.name} :: {context}{kinds.show(self.body.kind)}\n{self.name}{sample} = {self.body}\n"

    def mentions(self, other: "Item") -> bool:
        return any(other.name == used.strip("(").split()[0] for used in self.body.free())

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

    @cached_property
    def text(self) -> str:
        ours = "" if self.is_plain_haskell() else ", StrictUnboxedTuples"
        imports = "import Whnf.Fault\nimport Whnf.Region\n" if self.has("regions") else ""
        return f"{{-# LANGUAGE {EXTENSIONS}, ScopedTypeVariables, UnboxedTuples{ours} #-}}\n{imports}{PRELUDE}\n{self.own_text()}"


def generate(seed: int, without=frozenset(), checks=CHECKS) -> Program:
    """Odd seeds give plain Haskell."""
    random = Random(seed)
    banned = {"ours", "regions"} if seed % 2 else set()
    generator = Generator(random, frozenset(banned | without | ({"handler"} if random.random() < 0.5 else set())))
    scope, items = [], []
    for _ in range(random.randint(1, (checks + 1) // 2)):
        define = define_polymorphic if generator.chance(0.35) else define_monomorphic
        items.append(define(generator, scope, random.choice(SIZES)))
    for _ in range(checks):
        items.append(Item(make_check(generator, scope, random.choice(SIZES))))
    return Program(tuple(items))


def define_monomorphic(generator: Generator, scope: list, size: int) -> Item:
    random, chooser = generator.random, generator.chooser
    parameters = [chooser.any() for _ in range(random.choice((0, 1, 1, *kinds.WIDTHS)))]
    results = [chooser.plain(), chooser.plain(), chooser.lifted(), (random.choice(kinds.ACTIONS), chooser.plain(1))]
    kind = kinds.arrows(parameters, random.choice(results + ([chooser.tuple(), chooser.any()] if parameters else [])))
    item = Item(generator.expression(kind, scope, size), generator.fresh("top"), random.choice(PRAGMAS))
    scope.append((item.name, kind))
    return item


def define_polymorphic(generator: Generator, scope: list, size: int) -> Item:
    """It enters the scope at several types, so that one body meets data, functions and actions."""
    random, chooser, some = generator.random, generator.chooser, kinds.SOME_TYPE
    values = [some, some, ("[]", some), (",", some, kinds.INT), (kinds.SOME_MONAD, some), chooser.plain(1)]
    functions = [("->", random.choice(values), random.choice(values)) for _ in range(3)]
    parameters = [("->", some, (kinds.SOME_MONAD, some)), *random.sample(values + functions, random.randint(1, 3))]
    kind = kinds.arrows(random.sample(parameters, len(parameters)), random.choice(values[:-1]))
    item = Item(generator.expression(kind, scope, size), generator.fresh("top"), random.choice(PRAGMAS), True)
    for some_type in chooser.plain(1), chooser.lifted(), ("->", kinds.INT, chooser.plain(0)):
        instance = kinds.instantiate(("->", some, kind), some_type, random.choice(kinds.MONADS[:-1]))
        scope.append((f"({item.name} :: {kinds.show(instance)})", instance))
    return item


def make_check(generator: Generator, scope: list, size: int) -> Expr:
    """Most checks are of a call of some definition."""
    kind = final_result(generator.random.choice(scope)[1])
    if generator.chance(0.25):
        kind = generator.chooser.lifted() if generator.chance(0.7) else ("IO", generator.chooser.plain())
        return observe(generator, generator.expression(kind, scope, size), scope)
    return observe(generator, generator.use(kind, scope, size) or generator.expression(kind, scope, size), scope)


def observe(generator: Generator, expr: Expr, scope: list) -> Expr:
    """Plain data, or an IO action that returns some, which depends on `expr`."""
    head, *arguments = expr.kind
    if kinds.is_plain(arguments[0] if head == "IO" else expr.kind):
        return expr
    if head == "->":
        return observe(generator, Expr(arguments[1], (expr, " ", generator.expression(arguments[0], scope, 2))), scope)
    if head in RUNNERS and kinds.is_plain(arguments[0]):
        runner, result = RUNNERS[head]
        return Expr(kinds.instantiate(kinds.parse(result), arguments[0], head), (runner, " ", expr))
    name = generator.fresh("x")
    body = generator.body_over([(name, expr.kind)], generator.chooser.plain(1), scope, 8)
    return Expr(body.kind, ("case ", expr, f" of {name} -> ", body), frozenset([name]))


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
        is_used = any(item.mentions(items[place]) for item in rest)
        if not is_used and any(not item.name for item in rest) and fails(Program(tuple(rest))):
            items = rest
    for place in reversed(range(len(items))):
        def put(body: Expr) -> list[Item]:
            return [*items[:place], replace(items[place], body=body), *items[place + 1:]]
        if not items[place].name or any(item.mentions(items[place]) for item in items):
            items = put(shrink_expression(items[place].body, lambda body: fails(Program(tuple(put(body))))))
        else:
            del items[place]
    return Program(tuple(items))
