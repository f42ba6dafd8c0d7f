-- More arguments, results, fields, saved values and cases than one operation of the interpreter holds.
{-# LANGUAGE MagicHash, UnboxedTuples #-}
import GHC.Exts

-- Each parameter takes its neighbour's place, so the moves must happen at once.
rotate :: Int# -> Int# -> Int# -> Int# -> Int# -> Double# -> Double# -> a -> a -> a -> ([Int], [Double], [a])
rotate 0# a b c d x y p q r = ([I# a, I# b, I# c, I# d], [D# x, D# y], [p, q, r])
rotate n a b c d x y p q r = rotate (n -# 1#) b c d a y x q r p
{-# NOINLINE rotate #-}

-- Nine raw values wait across a call that goes deep enough to need more stack.
keep :: Int# -> Int# -> Int# -> Int# -> Int# -> Int# -> Int# -> Int# -> Double# -> Int#
keep 0# _ _ _ _ _ _ _ _ = 0#
keep n a b c d e f g x = case keep (n -# 1#) b c d e f g (a +# 1#) (x +## 0.5##) of
  r -> remInt# (r *# 3# +# n +# a -# b *# c +# d *# e -# f *# g +# double2Int# x) 1000003#
{-# NOINLINE keep #-}

results :: Int -> (# Int, Int#, Double#, [Int], Int#, Double#, Char, Int #)
results n@(I# i) = (# n + 1, i, int2Double# i, [n], i *# i, 0.25##, 'w', n * 2 #)
{-# NOINLINE results #-}

data Ring = Ring Int Int Int Int Int Int Int Int Ring

rings :: Int -> Ring
rings n = one
  where
    one = Ring n 1 2 3 4 5 6 n other
    other = Ring 7 n 8 9 10 11 n 12 one
{-# NOINLINE rings #-}

walk :: Int -> Ring -> [Int]
walk 0 _ = []
walk k (Ring a b c d e f g h next) = [a, b, c, d, e, f, g, h] ++ walk (k - 1) next

nine :: Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> Int -> [Int]
nine a b c d e f g h i = [i, h, g, f, e, d, c, b, a]

sparse, dense :: Int# -> Char
sparse n = case n of { -9000000000# -> 'a'; -1# -> 'b'; 0# -> 'c'; 1000# -> 'd'; 9223372036854775807# -> 'e'; _ -> '.' }
dense n = case n of { 3# -> 'a'; 4# -> 'b'; 6# -> 'c'; 7# -> 'd'; _ -> '.' }
{-# NOINLINE sparse #-}
{-# NOINLINE dense #-}

opaque :: a -> a
opaque x = x
{-# NOINLINE opaque #-}

main :: IO ()
main = do
  print (rotate 7# 1# 2# 3# 4# 5.0## 6.0## 'p' 'q' 'r')
  print (I# (keep 100000# 1# 2# 3# 4# 5# 6# 7# 8.0##))
  case results 5 of (# a, b, c, d, e, f, g, h #) -> print (a, I# b, D# c, d, I# e, D# f, g, h)
  case opaque results 6 of (# a, b, c, d, e, f, g, h #) -> print (a, I# b, D# c, d, I# e, D# f, g, h)
  print (walk 3 (rings 99))
  print (opaque nine 1 2 3 4 5 6 7 8 9, opaque (opaque nine 1 2 3 4 5 6 7) 8 9, opaque (opaque nine 1) 2 3 4 5 6 7 8 9)
  putStrLn [sparse n | I# n <- [minBound, -9000000000, -2, -1, 0, 1, 1000, maxBound - 1, maxBound]]
  putStrLn [dense n | I# n <- [-1 .. 9]]
