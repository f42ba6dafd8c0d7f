"""Installing, and the source archive."""
import tarfile

from harness.programs import ENGINES, HELLO
from harness.sandbox import ROOT


def make(box, *words):
    box.call("make", "-s", f"VARIANT={box.build.name}", *words, cwd=ROOT).expect()


def test_an_installation_stands_alone_and_can_be_moved(box):
    places = (f"DESTDIR={box.folder / 'staged here'}", "PREFIX=/opt")
    make(box, "install", *places)
    prefix = box.folder / "staged here/opt"
    assert all(path.resolve().is_relative_to(prefix) for path in prefix.rglob("*"))
    moved = prefix.rename(box.folder / "moved")
    box.write("a.hs", HELLO)
    for engine in ENGINES:
        box.call(moved / "bin/whnf", "run", *engine, "a.hs").expect(stdout="hello\n")
    moved.rename(prefix)
    make(box, "uninstall", *places)
    assert not [path for path in prefix.rglob("*") if not path.is_dir()]


def test_the_archive_holds_every_source_and_nothing_built(box):
    make(box, "dist", f"ARCHIVE={box.folder / 'whnf.tar.gz'}")
    with tarfile.open(box.folder / "whnf.tar.gz") as archive:
        held = {name.partition("/")[2] for name in archive.getnames()}
    sources = [path for folder in ("cli", "core", "lib", "rts", "stg") for path in (ROOT / folder).rglob("*")]
    assert {"Makefile", ".ci/setup", *(str(path.relative_to(ROOT)) for path in sources)} <= held
    assert "build" not in held
