{-# LANGUAGE BangPatterns, ExistentialQuantification, MagicHash, PatternSynonyms, UnboxedTuples, ViewPatterns #-}
import GHC.Exts

(evens, odds) = (0 : map (+ 1) odds, map (+ 1) evens) :: ([Int], [Int])
whole@[_, Just (length -> size)] = [Nothing, Just "abc"]

data Strict = Strict !Int Int# !(Maybe Strict)
data Some = forall a. Show a => Some !a
newtype Wrapped = Wrapped Int deriving Show

pattern Shown :: () => Show a => a -> Some
pattern Shown x = Some x

constants :: [Maybe [Int]]
constants = [Just evens, Just odds, Just [1], n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n,
             n, n, n, n, n, n, Just [size, -1], Just (take 2 evens)]
  where n = Nothing

twice :: (Int# -> Int# -> Int#) -> Int -> Int
twice f (I# n) = I# (f n n)

main :: IO ()
main = do
  print (take 3 evens, take 3 odds, whole, size, [take 2 xs | Just xs <- constants])
  let knot = Strict 1 2# (Just knot)
      Strict a _ (Just (Strict b _ _)) = knot
      (# p, q #) = (# a + b, p + 1 #)
  print (a, b, p, q)
  print ([show x | Shown x <- zipWith ($) [Shown, Some] "ab"], map Wrapped [1], foldr seq 0 [(), ()], twice (*#) 7)
  print (seq 1 (+ 1) 2, (tagToEnum# 2# :: Ordering), let g h = case h 4# Nothing of Strict x y _ -> x + I# y in g (Strict 3))
