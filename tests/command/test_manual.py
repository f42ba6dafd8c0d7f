"""The commands, programs, links and paths in the README, docs/ and papers/ are real."""
import re
from functools import cache

from harness.programs import HELLO
from harness.prompt import converse
from harness.sandbox import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("papers/*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)
SIGNATURE = re.compile(r"^([a-z][\w']*(?:, *[a-z][\w']*)*) +::(.*(?:\n +.*)*)", re.M)
FRAGMENT_IMPORTS = "Control.Exception", "Data.IORef", "Whnf.Fault", "Whnf.Heap", "Whnf.Isolate", "Whnf.Task"


def blocks(language: str):
    found = [(page.relative_to(ROOT), text) for page in PAGES
             for named, text in FENCED.findall(page.read_text()) if named == language]
    assert found
    return found


def furnish(box):
    """Makes the folder look like a built checkout, with whnf on the path."""
    for name in "examples", "lib", "papers", "tests":
        (box.folder / name).symlink_to(ROOT / name)
    (box.folder / "build").symlink_to(box.build)
    box.environment["PATH"] = f"{box.build}:{box.environment['PATH']}"


def test_console_sessions_print_what_is_shown(box):
    """Each `$` line is followed by its output, then its errors, where `...` stands for any text."""
    furnish(box)
    for page, block in blocks("console"):
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
            result = box.call("sh", "-c", command)
            pattern = ".*".join(map(re.escape, shown.split("...")))
            assert re.fullmatch(pattern, result.stdout + result.stderr, re.S), (page, command, result)


def test_shell_lines_that_call_whnf_succeed(box):
    """`Main.hs` stands for any program, and `./program` for its executable. Other tests cover `make`."""
    furnish(box)
    box.write("Main.hs", HELLO)
    box.whnf("build", "-o", "program", "Main.hs").expect()
    for page, block in blocks("sh"):
        for line in block.splitlines():
            for command in line.split(" && "):
                if re.match(r"(\w+=('.*'|\S*) )*((build/)?whnf|\./program)\b", command):
                    result = box.call("sh", "-c", command)
                    assert result.status == 0, (page, command, result)


def test_conversations_at_the_prompt_go_as_shown(box):
    for _, transcript in blocks("repl"):
        converse(box, transcript, brief=False)


@cache
def tested_sources() -> list[str]:
    return [path.read_text(errors="replace") for folder in ("examples", "lib", "papers", "tests")
            for path in (ROOT / folder).rglob("*") if path.suffix in (".hs", ".core")]


def as_module(fragment: str) -> str:
    """A signature with no definition documents the library, so it is given one that must have that type."""
    def define(signature):
        names = [name for name in re.split(", *", signature[1])
                 if not re.search(rf"^{name}\b(?!( *,.*)? +::)", fragment, re.M)]
        return "\n".join(f"{name}_ ::{signature[2]}\n{name}_ = {name}" for name in names) or signature[0]

    return "".join(f"import {module}\n" for module in FRAGMENT_IMPORTS) + SIGNATURE.sub(define, fragment)


def test_programs_run_and_fragments_are_well_typed(box):
    """A block with a `main` is run. Any other is checked, unless it is quoted from a file that is tested."""
    for page, block in blocks("haskell"):
        if any(block in source for source in tested_sources()):
            continue
        if re.search(r"^main\b", block, re.M):
            result = box.whnf("run", "-i", box.write("shown.hs", block))
        else:
            result = box.whnf("check", box.write("shown.core", as_module(block)))
        assert result.status == 0, (page, result.stderr)


def test_links_and_paths_lead_somewhere(box):
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text()), re.M)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    missing = []
    for page in PAGES:
        prose = FENCED.sub("", page.read_text())
        for path, anchor in re.findall(r"\]\(([^)#:\s]*)(?:#([^)]*))?\)", re.sub(r"`[^`\n]*`", "", prose)):
            target = page.parent / path if path else page
            if not target.exists() or anchor and anchor not in anchors(target):
                missing.append((page.name, path, anchor))
        paths = re.findall(r"`((?:cli|core|docs|examples|lib|papers|rts|stg|tests)/[\w./-]*)`", prose)
        missing += [(page.name, path) for path in paths if not (ROOT / path).exists() and not re.search("[A-Z]{3}", path)]
    assert not missing, missing
