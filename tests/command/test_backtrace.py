"""Where an uncaught exception says that it came from."""
from harness.programs import ENGINES

FAILING = """import Control.Exception
import System.Environment
depth :: [Int] -> Int -> Int
depth list 0 = head list + 1
depth list n = n + depth list (n - 1)
{-# NOINLINE depth #-}
main = getArgs >>= \\[how] -> case how of
  "head" -> print (depth (map length (drop 1 (words how))) 3) `finally` (throwIO Underflow `catch` ignore)
  "divide" -> print (7 `div` (length how - 6))
  "throw" -> throwIO Overflow `catch` \\(ErrorCall _) -> return ()
  "error" -> error "no"
  _ -> print (depth [] (-length how))
ignore :: ArithException -> IO ()
ignore _ = return ()
"""


def test_optimised_code_says_where_it_failed(box):
    box.write("a.hs", FAILING)
    for engine in ENGINES:
        for how, message, place in (("head", "Prelude.head: empty list", "4:16"), ("divide", "divide by zero", "9:22"),
                                    ("throw", "arithmetic overflow", "10:14")):
            box.whnf("run", *engine, "a.hs", how).expect(1, stderr=f"a: {message}\n  raised at a.hs:{place}\n")
        assert box.whnf("run", *engine, "a.hs", "error").expect(1).stderr.count("a.hs:11:14") == 1


def test_a_backtrace_survives_cleaning_up_and_counts_a_recursion(box):
    box.write("a.hs", FAILING)
    for options in ["-O1"], ["-i", "-O1"], ["-i", "-O0"]:
        lines = box.whnf("run", "--backtrace", *options, "a.hs", "head").expect(1).stderr.splitlines()
        assert lines[1] == "Backtrace, innermost first:" and lines[2].startswith("  a.hs:4:16, in "), lines
        assert lines[3].startswith("  a.hs:5:20, in ") and lines[3].endswith("depth (3 frames)"), lines
        assert any(line.startswith("  a.hs:8:") for line in lines), lines
        overflow = box.whnf("run", "--backtrace", "--max-stack", "1M", *options, "a.hs", "endless").expect(2).stderr
        assert "frames or more)" in overflow and len(overflow.splitlines()) < 10


def test_backtraces_leave_the_optimised_program_alone(box):
    box.write("a.hs", FAILING)
    plain = box.whnf("dump", "--stg", "--all", "a.hs").expect().stdout
    box.whnf("dump", "--stg", "--all", "--backtrace", "a.hs").expect(stdout=plain)
