"""Small programs for the fuzzer to start from: single declarations of the golden programs, with what they mention."""
import ast
import re
import subprocess
from pathlib import Path

from harness.golden import FOLDERS, find_programs
from harness.sandbox import ROOT

LARGEST_SEED = 900
SOURCE_NAME = r"[\w']+#*|[-!#$%&*+./<>?^~:]+"
STG_NAME = r"`[^`]*`|[^\s{};!@|=][^\s{};]*?(?=:word|:double|:void|:\d|[\s{};]|$)"


def declarations_of(text: str) -> list[str]:
    return re.findall(r"^\S.*\n(?:(?:[ \t}].*)?\n)*", re.sub(r"^\s*--.*\n", "", text, flags=re.M), re.M)


def slices(declarations: list[str], defined, name_pattern: str):
    """For each declaration, those that it needs, unless that is too much."""
    definers = {}
    for place, declaration in enumerate(declarations):
        for name in defined(declaration):
            definers.setdefault(name, []).append(place)
    for start in range(len(declarations)):
        kept = [start]
        for place in kept:
            names = re.findall(name_pattern, declarations[place])
            kept += {other for name in names for other in definers.get(name, [])} - set(kept)
            if sum(len(declarations[other]) for other in kept) > LARGEST_SEED:
                break
        else:
            yield "".join(declarations[place] for place in sorted(kept))


def defined_in_source(declaration: str) -> list[str]:
    if re.match(r"(data|newtype|class|instance|type|pattern)\b", declaration):
        names = re.findall(r"^\w+ +(?:.*?=> *)?\(?(\w+)|[=|] *([A-Z]\w*)|(\w+) *::", declaration)
        return [name for group in names for name in group if name]
    return re.findall(SOURCE_NAME, declaration)[:1] + re.findall(r"^\w+ ([-+*<>.&]+) ", declaration)


def with_main(text: str) -> str:
    """Only what `main` reaches is desugared."""
    names = dict.fromkeys(re.findall(r"^([a-z][\w']*) (?:::|[^=\n]*=)", text, re.M))
    values = [name for name in names if name not in ("data", "newtype", "type", "class", "instance", "pattern", "import")]
    return text if "main" in names else f"{text}main = {''.join(f'{name} `seq` ' for name in values)}return ()\n"


def source_seeds(programs):
    for program in programs:
        declarations = [text for text in declarations_of(program.text) if not text.startswith("module")]
        heading = [text for text in declarations if re.match(r"import|\{-# LANGUAGE", text)]
        rest = [text for text in declarations if text not in heading]
        yield from ("".join(heading) + with_main(text) for text in slices(rest, defined_in_source, SOURCE_NAME))
    for path in sorted((ROOT / "tests/unit").glob("*/test_*.c")):
        for row in re.findall(r'^ +\{("(?:[^"\\]|\\[n"\\])* (?:=|::) (?:[^"\\]|\\[n"\\])*"),', path.read_text(), re.M):
            yield with_main(ast.literal_eval(row) + "\n")


def defined_in_stg(declaration: str) -> list[str]:
    names = re.findall(STG_NAME, declaration)
    if names[0] == "data":
        return re.findall(r" [=|] (\S+)", declaration)
    return names[1:2] if names[0] in ("foreign", "source") else names[:1]


def stg_seeds(programs, whnf: Path):
    for program in programs:
        dump = subprocess.run([whnf, "dump", "--stg", "--all", program.path], capture_output=True, text=True).stdout
        for text in slices(declarations_of(dump), defined_in_stg, STG_NAME):
            if function := re.findall(r"^(\S+) = (?:function|thunk)", text, re.M):
                yield f"{text}data U = U lazy\nmain = function s:void {{ let u = U {function[0]}; return u }}\n"
        if program.path.suffix == ".stg":
            yield program.text


def find_seeds(suffix: str, whnf: Path) -> list[str]:
    programs = [program for folder in FOLDERS[1:] for program in find_programs(folder)]
    if suffix == "stg":
        return sorted(set(stg_seeds(programs, whnf)))
    return sorted(set(source_seeds(program for program in programs if program.path.suffix != ".stg")))
