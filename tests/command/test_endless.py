"""Programs that would keep a naive type checker or inliner busy for ever are compiled or refused."""

EXTENSIONS = ("{-# LANGUAGE UndecidableInstances, FlexibleContexts, FlexibleInstances, FunctionalDependencies, "
              "ConstraintKinds, PatternSynonyms, UnboxedTuples, TypeFamilies, GADTs #-}\n")
TOO_MANY_STEPS = "this takes too many steps to compile"


def tower(line: str, height=40) -> str:
    """The line again and again, with @ counting from 0 and ^ from 1."""
    return "".join(line.replace("@", str(n)).replace("^", str(n + 1)) + "\n" for n in range(height))


REFUSED = [
    ("class C a where f :: a -> ()\ninstance (C [(a, a)], C [[a]]) => C [a]\nx = f \"\"\n", "without end"),
    ("class M a b c | a b -> c where m :: a -> b -> c\ninstance M a b c => M a [b] [c]\n"
     "f b x y = if b then m x [y] else y\n", "without end"),
    ("type A = [B]\ntype B = (A, Int)\n", "expands to itself"),
    ("pattern P x <- Q x\npattern Q x <- P x\n", "expands to itself"),
    ("class B a => A a\nclass A a => B a\n", "its own superclass"),
    ("f0 x = (x, x)\n" + tower("f^ x = f@ (f@ x)"), TOO_MANY_STEPS),
    ("type T0 a = (a, a)\n" + tower("type T^ a = T@ (T@ a)"), TOO_MANY_STEPS),
    ("data D a0\n" + tower(" a^") + " = D\n" + tower(" (a^ a@ a@)"), TOO_MANY_STEPS),
    ("class C0 a\n" + tower("class (C@ [a], C@ (Maybe a)) => C^ a") + "f :: C40 a => a -> a\nf x = x\n", TOO_MANY_STEPS),
    ("f () = show x40 where\n x0 = ()\n" + tower(" x^ = (x@, x@)"), TOO_MANY_STEPS),
    ("pattern P0 = ()\n" + tower("pattern P^ = (P@, P@)") + "f P40 = ()\n", TOO_MANY_STEPS),
    ("type T0 = Int\n" + tower("type T^ = (# T@, T@ #)") + "f :: T40 -> T40\nf x = x\n", TOO_MANY_STEPS),
    ("type family F a where F a = F a\nf :: F Int -> Int\nf x = x\n", TOO_MANY_STEPS),
    ("type family F a where F a = (F [a], F (Maybe a))\nf :: F Int -> F Bool\nf x = x\n", TOO_MANY_STEPS),
    ("type family F a\ntype family G a\nf :: (F a ~ (G a, G a), G a ~ (F a, F a)) => a -> F a -> G a\nf _ x = x\n",
     TOO_MANY_STEPS),
    ("data E a b where R :: E a a\nf :: Show a40 =>\n" + tower(" E a@ (a^, a^) ->") + f" a0 -> String\nf{' R' * 40} x = show x\n",
     TOO_MANY_STEPS),
]

# Each defines `f :: Int -> Int`, beside `f 3`.
ACCEPTED = [
    ("data Z\ndata S n\ntype family D n where { D Z = Z; D (S n) = S (S (D n)) }\n"
     "type family R n where { R Z = Int; R (S n) = R n }\n"
     f"f :: R {'(D ' * 11}(S Z){')' * 11} -> Int\nf x = x\n", 3),
    ("class C0 a where c :: a -> Int\ninstance C0 Int where c = id\n"
     + tower("class C@ a => L@ a; class C@ a => R@ a; class (L@ a, R@ a) => C^ a")
     + tower("instance L@ Int; instance R@ Int; instance C^ Int") + "f :: C40 a => a -> Int\nf x = c x\n", 3),
    ("data R = R (R -> Int)\nr u@(R p) = p u + 1\nf n = if n > 5 then r (R r) else n\n", 3),
    ("newtype R = R (R -> Int)\n{-# INLINE r #-}\nr u@(R p) = p u + p u\nf n = if n > 5 then r (R r) else n\n", 3),
    ("{-# INLINE g #-}\ng :: Show a => Int -> a -> String\ng 0 x = show x\n"
     "g n x = g (n - 1) (x, x) ++ g (n - 1) [x] ++ g (n - 1) (Just x)\nf n = length (g n ())\n", 512),
    ("{-# INLINE f #-}\n{-# INLINE g #-}\nf n = if n < 1 then 1 else g (n - 1) + g (n - 2)\ng n = f n + f (n - 1)\n", 16),
    ("g0 x = x * x + 1\n" + tower("{-# INLINE g^ #-}\ng^ x = g@ (g@ x)") + "f n = if n > 5 then g40 n else n\n", 3),
    ("t g x = g (g x)\nf n = if n > 5 then t t t t t t (+ 1) n else n\n", 3),
    ("x0 = 3 :: Integer\n" + tower("x^ = x@ * x@") + "f n = if n > 5 then fromInteger x40 else n\n", 3),
]


def test_endless_types_are_refused_at_a_place(box):
    for declarations, message in REFUSED:
        uses = "f `seq` " if "\nf " in declarations else ""
        box.write("a.hs", f"{EXTENSIONS}{declarations}main = {uses}return ()\n")
        assert box.whnf("run", "-i", "a.hs").expect(1, "", mentions=message).stderr.startswith("a.hs:"), declarations


def test_endless_unfoldings_are_cut_short(box):
    for declarations, answer in ACCEPTED:
        box.write("a.hs", f"{EXTENSIONS}{declarations}main = getContents >>= print . f . length\n")
        box.whnf("run", "-i", "a.hs", stdin=b"abc").expect(stdout=f"{answer}\n")
