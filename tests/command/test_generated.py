"""A quick sample of generated programs. tests/generate runs more, and shrinks those that fail."""
from generator.compare import compare
from generator.program import generate
from harness.sandbox import Failure


def expect_agreement(box, seeds, is_native):
    compared = 0
    for seed in seeds:
        for way, fault in compare(box, generate(seed), seed, is_native, asks_ghc=False):
            compared += 1
            if fault:
                raise Failure(f"seed {seed} with {' '.join(way)}: {fault}")
    assert compared >= len(seeds)


def test_generated_programs_mean_the_same_at_both_levels(box):
    expect_agreement(box, range(1, 13), is_native=False)


def test_generated_programs_mean_the_same_on_both_engines(box):
    expect_agreement(box, range(13, 14), is_native=True)
