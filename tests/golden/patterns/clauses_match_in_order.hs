-- Patterns are tried from the top and from the left, and force no more than that order needs.
{-# LANGUAGE BangPatterns, EmptyCase, LambdaCase, MagicHash, PatternSynonyms, ViewPatterns #-}
import Control.Exception
import Data.Ratio
import GHC.Exts

probe :: Show a => String -> a -> IO ()
probe label x = do
  result <- try (evaluate (length (show x)))
  putStrLn (label ++ ": " ++ either describe (const (show x)) result)
  where
    describe e | Just (PatternMatchFail _) <- fromException e = "no match"
               | Just (ErrorCall message) <- fromException e = "forced " ++ message
               | otherwise = "other"

diagonal :: Bool -> Bool -> Bool -> Int
diagonal _ False True = 1
diagonal False _ True = 2
diagonal _ _ False = 3
diagonal True True _ = 4

lateBang :: Int -> Int -> String
lateBang 0 _ = "zero"
lateBang _ !_ = "banged"

guards :: Maybe Int -> [Int] -> String
guards (Just n) xs
  | n < 0, null xs = "negative and empty"
  | y : _ <- xs, let z = y + limit, z > n = "above " ++ show z
  where limit = 10
guards _ [_] = "one"
guards Nothing _ | False = "never"
guards m@(Just _) _ = show m

word :: String -> Int
word "" = 0
word "a" = 1
word "ab" = 2
word ('a' : 'b' : 'c' : _) = 3
word "\955x" = 4
word "a\0b" = 5
word _ = 6

real :: Double -> String
real 0 = "zero"
real (-1.5) = "minus"
real 1e400 = "infinite"
real _ = "other"

whole :: Integer -> String
whole (-1) = "minus one"
whole 18446744073709551616 = "big"
whole _ = "other"

general :: (Eq a, Fractional a) => a -> String
general (-0.5) = "minus half"
general (-2) = "minus two"
general 3 = "three"
general _ = "other"

raw :: Int -> Int
raw (I# 1#) = 10
raw 2 = 20
raw (-3) = 30
raw (I# n) = I# n

pattern Pair :: a -> b -> Either () (a, b)
pattern Pair a b = Right (a, b)

pattern Half :: Integral a => a -> a
pattern Half h <- ((`divMod` 2) -> (h, 0))

applied :: (Int -> Maybe a) -> Int -> [a]
applied f (f -> Just x) = [x]
applied _ _ = []

newtype Wrapped = Wrapped Bool
data Never

main :: IO ()
main = do
  probe "diagonal" [diagonal (error "first") False True, diagonal False True True, diagonal True True False]
  probe "second first" (diagonal (error "first") (error "second") True)
  probe "late bang" (lateBang 0 (error "unused"))
  probe "late bang" (lateBang 1 (error "used"))
  probe "guards" [guards (Just (-1)) [], guards (Just 5) [1], guards (Just 50) [1], guards (Just 50) [], guards Nothing [2]]
  probe "guards run out" (guards Nothing [])
  probe "strings" (map word ["", "a", "ab", "abc", "abd", "\955x", "a\0b", "a\0", 'a' : 'x' : error "tail"])
  probe "reals" (map real [-0.0, -1.5, 1 / 0, 0 / 0])
  probe "integers" (map whole [-1, 2 ^ 64, 0])
  probe "overloaded" (map general [-1 % 2, -2, 3, 4 :: Rational])
  probe "raw" (map raw [1, 2, -3, 4])
  probe "synonym in itself" (case Pair (Pair 1 2) (Pair 3 4) of Pair (Pair a b) (Pair c d) -> [a, b, c, d])
  probe "synonym with a class" [q | Half (Half q) <- [1 .. 12 :: Int]]
  probe "view" (applied Just 1 ++ applied (const Nothing) 2)
  probe "newtype" (case error "wrapped" of Wrapped _ -> ())
  probe "banged newtype" (case error "wrapped" of Wrapped !_ -> ())
  probe "empty case" ((\case {}) (error "never" :: Never) :: ())
  probe "lazy" ((\ ~(Just x) y -> if y then x else 0) Nothing False, let (a, [b]) = (1, [2]); c : _ = [a + b] in c)
  probe "lazy mismatch" (let (a, [_]) = (1, []) in a)
  probe "recursive bang" (let !(xs, ys) = (1 : ys, 2 : xs); !zs = 0 : zs in take 3 xs ++ take 1 zs)
  probe "comprehension" [(x, z) | Just x <- [Just 1, Nothing, Just 2, Just 3], odd x, let y = x * 2, z <- [x .. y], z /= 5]
