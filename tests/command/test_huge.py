"""Long definitions are cut up, so that no function grows with them and compile time stays near linear."""

LENGTH = 2000
LONGEST_FUNCTION = 500


def expect_small_functions(box, source, output):
    box.write("a.hs", source)
    box.whnf("run", "-i", "--lint", "a.hs").expect(stdout=output)
    functions = box.whnf("dump", "--core", "a.hs").expect().stdout.split("\n\n")
    assert len(functions) > 10 and max(function.count("\n") for function in functions) < LONGEST_FUNCTION


def test_a_long_do_block(box):
    lines = "".join(f"  x{n + 1} <- readIORef r\n  writeIORef r $! x{n} + 1\n" for n in range(LENGTH))
    source = f"import Data.IORef\nmain = do\n  r <- newIORef (0 :: Int)\n  x0 <- readIORef r\n{lines}  readIORef r >>= print\n"
    expect_small_functions(box, source, f"{LENGTH // 2}\n")


def test_a_long_list_that_is_not_constant(box):
    elements = ", ".join(f"a + {n}" for n in range(LENGTH))
    source = f"import System.Environment\nmain = getArgs >>= print . sum . xs . length\nxs a = [{elements}]\n"
    expect_small_functions(box, source, f"{sum(range(LENGTH))}\n")


def test_a_long_block_keeps_strict_and_unboxed_variables(box):
    lines = "".join(f"  print (f (#! x !#) + I# k + {n})\n" for n in range(LENGTH))
    source = ("{-# LANGUAGE MagicHash, StrictUnboxedTuples #-}\nimport GHC.Exts\nf (#! x !#) = x\n"
              f"main = case (#! length \"abc\", 4# !#) of\n (#! x, k !#) -> do\n{lines}")
    expect_small_functions(box, source, "".join(f"{n + 7}\n" for n in range(LENGTH)))
