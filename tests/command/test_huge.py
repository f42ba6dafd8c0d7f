"""Long definitions are cut up, so that no function grows with them and compile time stays near linear."""
import os

LENGTH = 2000
LONGEST_FUNCTION = 1000


def expect_small_functions(box, source, output):
    box.write("a.hs", source)
    box.whnf("run", "-i", "--lint", "a.hs").expect(stdout=output)
    functions = box.whnf("dump", "--core", "a.hs").expect().stdout.split("\n\n")
    longest = max(function.count("\n") for function in functions)
    assert len(functions) > 10 and longest < LONGEST_FUNCTION, (len(functions), longest)


def test_a_long_do_block(box):
    lines = "".join(f"  x{n + 1} <- readIORef r\n  writeIORef r $! x{n} + 1\n" for n in range(LENGTH))
    source = ("import Data.IORef\nmain = do\n  r <- newIORef (0 :: Int)\n  x0 <- readIORef r\n"
              f"{lines}  readIORef r >>= print\n")
    expect_small_functions(box, source, f"{LENGTH // 2}\n")


def test_a_long_list_that_is_not_constant(box):
    elements = ", ".join(f"a + {n}" for n in range(LENGTH))
    source = f"import System.Environment\nmain = getArgs >>= print . sum . xs . length\nxs a = [{elements}]\n"
    expect_small_functions(box, source, f"{sum(range(LENGTH))}\n")


def test_a_long_constant_list(box):
    count = 10 * LENGTH
    box.write("a.hs", f"xs :: [Int]\nxs = {list(range(count))}\nmain = print (sum xs)\n")
    box.whnf("run", "-i", "a.hs").expect(stdout=f"{sum(range(count))}\n")


def test_a_file_or_an_exponent_past_its_limit_is_refused(box):
    os.truncate(box.write("a.hs", ""), (256 << 20) + 1)
    box.whnf("check", "a.hs").expect(1, mentions="cannot read a.hs: File too large")
    box.write("a.hs", "main = print 1e1000001\n")
    box.whnf("check", "a.hs").expect(1, mentions="a.hs:1:14: error: an exponent may be at most 1000000")


def test_a_long_block_keeps_strict_and_unboxed_variables(box):
    lines = "".join(f"  print (f (#! x !#) + I# k + {n})\n" for n in range(LENGTH))
    source = ("{-# LANGUAGE MagicHash, StrictUnboxedTuples #-}\nimport GHC.Exts\nf (#! x !#) = x\n"
              f"main = case (#! length \"abc\", 4# !#) of\n (#! x, k !#) -> do\n{lines}")
    expect_small_functions(box, source, "".join(f"{n + 7}\n" for n in range(LENGTH)))


def test_a_type_of_many_constructors(box):
    constructors = " | ".join(f"C{n} Int Bool" for n in range(LENGTH // 2))
    source = (f"data T = {constructors} deriving (Eq, Ord, Show)\nmain = mapM_ f [0, 1]\n"
              "f n = let xs = [C999 n True, C3 1 False, C999 0 True] in print (maximum xs, xs == reverse xs)\n")
    expect_small_functions(box, source, "(C999 0 True,True)\n(C999 1 True,False)\n")


def test_a_generic_type_of_many_constructors(box):
    constructors = " | ".join(f"C{n} a Int" for n in range(LENGTH // 2))
    box.write("a.hs", f"import GHC.Generics\ndata T a = {constructors} deriving Generic\n"
                      "main = case to (from (C777 'x' 1)) of C777 c n -> print (c :: Char, n)\n")
    box.whnf("run", "-i", "-O0", "a.hs").expect(stdout="('x',1)\n")


def test_a_large_type_compares_like_a_small_one(box):
    constructors = " | ".join(f"C{n} Int a" for n in range(70))
    box.write("a.hs", f"""{{-# LANGUAGE MagicHash #-}}
import GHC.Exts
data T a = Nil | {constructors} | Raw Int# !Double | Cons Char (T a) deriving (Eq, Ord)
chain = foldr (const (Cons 'a')) Nil [1 .. 200000] :: T ()
rising = [Nil, C0 9 "z", C1 1 "b", C1 2 "a", C1 2 "b", C69 0 "", Raw 1# 2, Raw 2# 1, Cons 'a' Nil, Cons 'a' (C0 0 "")]
main = do
  print (and [compare x y == compare i j && (x == y) == (i == j) | (i, x) <- zip [0 ..] rising, (j, y) <- zip [0 ..] rising])
  print (C1 1 undefined < C1 2 (), C1 undefined () == C2 1 (), Raw 1# (0 / 0) == (Raw 1# (0 / 0) :: T ()))
  print (chain == chain, compare chain chain)
""")
    for options in ["-O1"], ["-i", "-O0"]:
        box.whnf("run", *options, "--max-stack", "1M", "a.hs").expect(stdout="True\n(True,False,False)\n(True,EQ)\n")
