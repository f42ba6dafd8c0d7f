"""Random well-typed expressions, from the forms of grammar.txt and those that vary in width."""
import itertools
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from . import kinds
from .kinds import INT, TUPLES, arrows, bracket, show

SMALL = ["0", "1", "1", "2", "3", "4", "5", "7", "10"]
EDGES = ["-1", "-3", "4611686018427387903", "4611686018427387904", "-4611686018427387905", "9223372036854775807",
         "-9223372036854775808", "4294967296"]
LITERALS = {
    "Int": SMALL * 3 + EDGES, "Integer": SMALL * 2 + EDGES + ["9223372036854775808", "-36893488147419103232"],
    "Word8": SMALL + ["255", "128"], "Int32": SMALL + ["minBound", "maxBound"], "Word": SMALL + ["maxBound"],
    "Double": SMALL + ["1.5", "-0.0", "0.1", "1e308", "-2.5", "5e-324"], "Bool": ["False", "True"], "()": ["()"],
    "Char": ["'a'", "'b'", "'\\955'", "'\\0'"], "Int#": ["0#", "1#", "8#", "4611686018427387904#"],
    "Double#": ["0.0##", "1.5##"], "Wide": ["W0", "W1", "W3 2"], "Record": ["Record 1 2 3 (4, True)"],
    "[]": ["[]"], "Maybe": ["Nothing"], "Tree": ["Leaf"],
}
# The simplest forms of each type that has fields, where %N is of the type's Nth argument.
BUILDERS = {"[]": ["[%1]", "[%1, %1, %1]"], "Maybe": ["Just %1"], "Either": ["Left %1", "Right %2"], ",": ["(%1, %2)"],
            "Tree": ["Node Leaf 1 %1 Leaf"], "some": ["sample"]}
BUILDERS = {monad: ["return %1"] for monad in kinds.MONADS} | BUILDERS
WEIGHERS = {"Counter": "weigh $ flip runStateT 1", "Jumping": "flip runCont weigh", "Logging": "weigh $ runWriter"}
LONGEST_REUSED_TYPE = 100
BOTTOMS = ["undefined", 'error "failed"', "throw Overflow", "opaque undefined", "head []"]


@dataclass(frozen=True)
class Expr:
    kind: tuple
    parts: tuple  # pieces of text, and Exprs
    binds: frozenset = frozenset()
    uses: frozenset = frozenset()
    traits: frozenset = frozenset()

    def children(self) -> list["Expr"]:
        return [part for part in self.parts if isinstance(part, Expr)]

    def descendants(self):
        for child in self.children():
            yield child
            yield from child.descendants()

    def free(self) -> frozenset:
        return self.uses.union(*(child.free() for child in self.children())) - self.binds

    def has(self, trait: str) -> bool:
        return trait in self.traits or any(child.has(trait) for child in self.children())

    def __str__(self) -> str:
        text = "".join(map(str, self.parts))
        return text if text.isidentifier() else f"({text})"


@dataclass(frozen=True)
class Form:
    weight: int
    kind: tuple
    pieces: tuple  # text at even places, and what followed a $ at odd ones
    traits: frozenset


def read_forms() -> list[Form]:
    text = Path(__file__).with_name("grammar.txt").read_text()
    rows = re.findall(r"^(\d+) (.*?) = (.*?)(?: \| ([a-z ]+))?$", text, re.M)
    return [Form(int(weight), kinds.parse(kind), tuple(re.split(r"\$(\{.*?\}|\w+)", template)), frozenset(traits.split()))
            for weight, kind, template, traits in rows]


FORMS = read_forms()
parse_kind = cache(kinds.parse)


@cache
def forms_for(kind: tuple, banned: frozenset) -> tuple[list[Form], list[int]]:
    forms = [form for form in FORMS if not form.traits & banned and kinds.match(form.kind, kind, {})]
    # Forms that suit every type are many, and would otherwise crowd out the type's own.
    weights = (form.weight * (1 if form.kind[0] in ("u", "a", "s") else 2) for form in forms)
    return forms, list(itertools.accumulate(weights))


def separated(items, separator: str) -> list:
    return [part for item in items for part in (separator, item)][1:]


def tuple_of(kind: tuple, fields: list) -> Expr:
    return Expr(kind, (f"({kind[0]} ", *separated(fields, ", "), f" {kind[0][::-1]})"))


def build(kind: tuple, builder: str, make_field) -> Expr:
    pieces = re.split(r"%(\d)", builder)
    parts = [make_field(kind[int(piece)]) if place % 2 else piece for place, piece in enumerate(pieces)]
    return Expr(kind, (*parts, f" :: {show(kind)}"))


def simplest(kind: tuple) -> Expr:
    if kind[0] in LITERALS:
        return build(kind, LITERALS[kind[0]][0], None)
    if kind[0] == "->":
        return Expr(kind, (f"\\(_ :: {show(kind[1])}) -> ", simplest(kind[2])))
    if kind[0] in TUPLES:
        return tuple_of(kind, [simplest(field) for field in kind[1:]])
    return build(kind, BUILDERS[kind[0]][0], simplest)


class Generator:
    """A scope is a list of pairs of a name and its type, the innermost last. A size is a rough count of forms."""

    def __init__(self, random: Random, banned: frozenset):
        self.random, self.banned = random, banned
        self.chooser = kinds.Chooser(random, "ours" not in banned)
        self.numbers = itertools.count(1)
        self.bottom_rate = random.choice([0, 0.005, 0.02, 0.06])

    def fresh(self, stem: str) -> str:
        return f"{stem}{next(self.numbers)}"

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def recent(self, items: list):
        return items[max(-len(items), -1 - int(self.random.expovariate(0.5)))]

    def shares(self, size: int, count: int) -> list[int]:
        cuts = sorted(self.random.randint(0, max(size - 1, 0)) for _ in range(count - 1))
        return [high - low for low, high in zip([0, *cuts], [*cuts, max(size - 1, 0)])]

    def expression(self, kind: tuple, scope: list, size: int) -> Expr:
        if self.chance(0.3 if size else 0.85) and (use := self.use(kind, scope, size)):
            return use
        if size == 0 or kind[0] in ("->", *TUPLES) and self.chance(0.65):
            return self.introduce(kind, scope, size)
        if self.chance(0.06):
            return self.open_tuple(kind, scope, size)
        if self.chance(0.03):
            return self.unknown_call(kind, scope, size)
        forms, weights = forms_for(kind, self.banned)
        return self.fill(self.random.choices(forms, cum_weights=weights)[0], kind, scope, size)

    def several(self, wanted, scope: list, size: int) -> list[Expr]:
        return [self.expression(kind, scope, share) for kind, share in zip(wanted, self.shares(size, len(wanted)))]

    def use(self, kind: tuple, scope: list, size: int) -> Expr | None:
        """A variable, a call of one, or a conversion of one."""
        calls = []
        for name, result in scope:
            parameters = []
            while result != kind and result[0] == "->" and size:
                parameters.append(result[1])
                result = result[2]
            if result == kind and (parameters or size < 3):
                calls.append((name, parameters))
        if calls:
            name, parameters = self.recent(calls)
            arguments = self.several(parameters, scope, size)
            return Expr(kind, tuple(separated([name, *arguments], " ")), uses=frozenset([name]))
        if scope and not size and (kind in kinds.NUMBERS or kind == ("Bool",)):
            convert = "odd " if kind == ("Bool",) else "fromIntegral "
            return Expr(kind, (convert, self.digest(scope), f" :: {show(kind)}"))
        return None

    def digest(self, scope: list) -> Expr:
        """An Int that depends on several variables, of whatever types, so that few of them are dead."""
        terms = [self.weight(*self.recent(scope)) for _ in range(self.random.choice((1, 1, 2, 3)))]
        return Expr(INT, tuple(separated(terms, " - ")))

    def weight(self, name: str, kind: tuple) -> Expr:
        uses = frozenset([name])
        if kind[0] in TUPLES:
            names = [self.fresh("t") for _ in kind[1:]]
            terms = separated(map(self.weight, names, kind[1:]), " - ")
            return Expr(INT, (f"case {name} of {bracket(kind[0], names)} -> ", *terms), frozenset(names), uses)
        if kinds.is_plain(kind):
            return Expr(INT, (f"weigh {name}",), uses=uses)
        if not kinds.is_lifted(kind):
            return Expr(INT, (f"weigh ({kind[0][0]}# {name})",), uses=uses)
        if kind[0] == "->":
            return self.weight_of(Expr(kind[2], (name, " ", simplest(kind[1])), uses=uses))
        if kind[0] in ("[]", "Maybe", "Tree"):
            inner = self.fresh("w")
            parts = (f"foldr (\\{inner} -> (-) ", self.weight(inner, kind[1]), f") 0 {name}")
            return Expr(INT, parts, frozenset([inner]), uses)
        if kind[0] in WEIGHERS and kinds.is_plain(kind[1]):
            return Expr(INT, (f"{WEIGHERS[kind[0]]} {name}",), uses=uses)
        return simplest(INT)

    def weight_of(self, value: Expr) -> Expr:
        name = self.fresh("w")
        return Expr(INT, ("case ", value, f" of {name} -> ", self.weight(name, value.kind)), frozenset([name]))

    def introduce(self, kind: tuple, scope: list, size: int) -> Expr:
        head = kind[0]
        if kinds.is_lifted(kind) and self.chance(self.bottom_rate):
            return build(kind, self.random.choice(BOTTOMS), None)
        if head == "->":
            return self.function(kind, scope, size)
        if head in TUPLES:
            return tuple_of(kind, self.several(kind[1:], scope, size))
        if head in BUILDERS and (head not in LITERALS or self.chance(0.8)):
            return build(kind, self.random.choice(BUILDERS[head]), lambda field: self.expression(field, scope, 0))
        literal = self.random.choice(LITERALS[head])
        return build(kind, f"opaque ({literal})" if kinds.is_lifted(kind) and self.chance(0.4) else literal, None)

    def function(self, kind: tuple, scope: list, size: int) -> Expr:
        parameters, result = [], kind
        while result[0] == "->" and (not parameters or self.chance(0.9)):
            parameters.append((self.fresh("x"), result[1]))
            result = result[2]
        text = "\\" + " ".join(f"({name} :: {show(held)})" for name, held in parameters) + " -> "
        return Expr(kind, (text, self.body_over(parameters, result, scope, size)), frozenset(dict(parameters)))

    def body_over(self, bound: list, kind: tuple, scope: list, size: int) -> Expr:
        """Where many variables are bound at once, most go into one sum, which shows any that is misplaced."""
        scope = scope + self.random.sample(bound, len(bound))
        if len(bound) < 3:
            return self.expression(kind, scope, size)
        name = self.fresh("d")
        terms = separated([self.weight(*variable) for variable in bound if self.chance(0.8)] or [simplest(INT)], " - ")
        if kind in kinds.NUMBERS:
            return Expr(kind, ("fromIntegral (", *terms, ") + ", self.expression(kind, scope, size)))
        branches = self.several([kind, kind], [*scope, (name, INT)], size)
        parts = (f"let {name} = ", *terms, f" in if odd {name} then ", branches[0], " else ", branches[1])
        return Expr(kind, parts, frozenset([name]))

    def open_tuple(self, kind: tuple, scope: list, size: int) -> Expr:
        known = [result for _, held in scope if (result := final_result(held))[0] in TUPLES]
        opened = self.recent(known) if known and self.chance(0.8) else self.chooser.tuple()
        names = [self.fresh("t") for _ in opened[1:]]
        first, second = self.shares(size, 2)
        scrutinee = self.use(opened, scope, first) or self.expression(opened, scope, first)
        body = self.body_over(list(zip(names, opened[1:])), kind, scope, second)
        return Expr(kind, ("case ", scrutinee, f" of {bracket(opened[0], names)} -> ", body), binds=frozenset(names))

    def unknown_call(self, kind: tuple, scope: list, size: int) -> Expr:
        parameters = [self.chooser.any() for _ in range(self.random.choice(kinds.WIDTHS))]
        first, second = self.shares(size, 2)
        function = self.expression(arrows(parameters, kind), scope, first)
        return Expr(kind, tuple(separated(["opaque", function, *self.several(parameters, scope, second)], " ")))

    def fill(self, form: Form, kind: tuple, scope: list, size: int) -> Expr:
        chosen, number = {}, next(self.numbers)
        kinds.match(form.kind, kind, chosen)
        nearby = [INT, kind, *(part for _, held in scope[-6:] for part in (held, final_result(held), *held[1:]))]
        nearby = [held for held in nearby if len(show(held)) < LONGEST_REUSED_TYPE]

        def instance(pattern: tuple) -> tuple:
            if pattern[0] in kinds.ADMITS and pattern[0] not in chosen:
                chosen[pattern[0]] = self.chooser.for_variable(pattern[0], nearby)
            return chosen.get(pattern[0], pattern[:1]) + tuple(map(instance, pattern[1:]))

        shares = self.shares(size, sum(piece[0] == "{" for piece in form.pieces[1::2]))
        parts, binds = list(form.pieces), set()
        for place in range(1, len(parts), 2):
            piece = parts[place]
            if piece[0] == "{":
                wanted, *declared = piece[1:-1].split("; ")
                inner = [(f"{name}{number}", instance(parse_kind(held)))
                         for name, held in (declaration.split(": ") for declaration in declared)]
                binds.update(name for name, _ in inner)
                parts[place] = self.expression(instance(parse_kind(wanted)), scope + inner, shares.pop())
            else:
                parts[place] = show(instance((piece.lower(),))) if piece.isupper() else f"{piece}{number}"
        return Expr(kind, tuple(parts), frozenset(binds), traits=form.traits)


def final_result(kind: tuple) -> tuple:
    return final_result(kind[2]) if kind[0] == "->" else kind
