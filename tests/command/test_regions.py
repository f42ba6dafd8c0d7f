"""Programs of tests/golden/regions, run in ways that their own expectations do not cover."""
import json

from harness.sandbox import ROOT

PROGRAMS = ROOT / "tests/golden/regions"
MODEL = PROGRAMS / "random_operations_agree_with_a_model.core"


def test_the_model_holds_with_a_collection_at_every_allocation(box):
    box.whnf("run", "-i", "--stress", MODEL, "2", "500").expect(0, "agreed\n")


def test_the_model_holds_when_regions_outlast_the_nursery(box):
    box.whnf("run", "-i", "-O0", "--nursery", "8K", MODEL, "4", "1500").expect(0, "agreed\n")


def test_a_freed_slot_is_reused(box):
    box.write("reuse.core", """import Control.Monad
import Whnf.Region
main = withRegion (replicateM_ 1000 (newSlots 1000 () >>= freeSlots))
""")
    box.whnf("run", "-i", "--json", "report.json", "reuse.core").expect(0, "")
    assert json.loads((box.folder / "report.json").read_text())["allocated_bytes"] < 1_000_000
