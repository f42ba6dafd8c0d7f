-- Conversions, rounding, powers and sequences give GHC's results, for built-in types and for a user's own.
import Control.Exception
import Data.Complex
import Data.Ix
import Data.Ratio
import Numeric.Natural

attempt :: Show a => a -> IO ()
attempt x = try (evaluate (length (show x))) >>= either (\e -> print (e :: SomeException)) (\_ -> print x)

-- Records the operations that made it.
newtype Formula = Formula String

instance Num Formula where
  Formula a + Formula b = Formula ("(" ++ a ++ "+" ++ b ++ ")")
  Formula a * Formula b = Formula ("(" ++ a ++ "*" ++ b ++ ")")
  negate (Formula a) = Formula ('-' : a)
  abs = id
  signum = id
  fromInteger = Formula . show

instance Fractional Formula where
  recip (Formula a) = Formula ("1/" ++ a)
  fromRational = Formula . show

main :: IO ()
main = do
  putStrLn (unwords [text | Formula text <- [7 ^ n | n <- [0 .. 6]] ++ [7 ^^ (-2), 5 - 2, fromIntegral (maxBound :: Word)]])
  putStrLn (unwords [text | Formula text <- [realToFrac (0.375 :: Double), realToFrac (3 :: Int), realToFrac (2 % 6)]])
  print (3 ^ 41 :: Int, 2 ^ (2 ^ 64) :: Int, 3 ^ (2 ^ 64 + 5) :: Word, (-1) ^ (10 ^ 30 + 1), (-2) ^ 63, 1.1 ^ 13, (2 % 3) ^ 5)
  print (gcd (minBound + 2) (6 :: Int), gcd 0 (-4 :: Int), lcm 4 (-6 :: Int), gcd (10 ^ 30) 0, gcd 12 (18 :: Word))
  print [(divMod x y, quotRem x y) | x <- [minBound, -7, 2 ^ 40 :: Int], y <- [-2, 8]]
  print (map fromInteger [2 ^ 63 - 1, 2 ^ 65 - 1, -(2 ^ 2000)] :: [Double], fromInteger (2 ^ 65 - 1) :: Float)
  print [(round x, floor x, ceiling x, truncate x) :: (Integer, Integer, Int, Int) | x <- [-2.5, 3.5, -0.1, 1e15 + 0.5]]
  print [(round x, floor x, properFraction x) :: (Int, Int, (Int, Rational)) | x <- [-5 % 2, 7 % 2, 10 % 3]]
  print (round (-1e30 :: Float) :: Integer, properFraction (-2.75 :: Float) :: (Int, Float), properFraction 1e20 :: (Integer, Double))
  print (map decodeFloat [5e-324, 1 / 0 :: Double], map decodeFloat [1e-45, -1.5, 1 / 0 :: Float], encodeFloat 3 (-1075) :: Double)
  print (fromRational (1 % 10 ^ 320) :: Double, fromRational (2 ^ 24 + 1) :: Float, toRational (-0.1 :: Float), scaleFloat maxBound 1.0)
  print [atan2 y x :: Double | y <- [-1, -0.0, 0, 1], x <- [-1, -0.0, 0, 1]]
  print (approxRational pi 0.001, approxRational (-0.3) 0.01, approxRational 0.2 0.5, numerator (6 % (-4)))
  print [f (0.5 :+ (-2) :: Complex Double) | f <- [sqrt, exp, log, recip, signum, sin, tan, tanh, asin, acos, atan, (** 2.5)]]
  print ([maxBound - 1 :: Word ..], [9, 6 .. 0 :: Word], [10, 7 .. -3 :: Integer], [1, 1.5 .. 3 :: Float], [5, 3 :: Natural ..])
  print (range ((0, 'a', 1), (1, 'b', 1)), index ((1, 1, 1), (3, 4, 5)) (2, 3, 4), rangeSize ((1, 2), (2, 1)), minBound :: (Bool, Int, ()))
  attempt (2 ^ (-1))
  attempt (fst (divMod minBound (-1 :: Int)))
  attempt (recip (0 :: Rational))
  attempt (2 - 3 :: Natural)
  attempt (succ (maxBound :: Int))
  attempt (toEnum (-1) :: Word)
  attempt (toEnum 0x110000 :: Char)
  attempt (index (0, 3) (5 :: Integer))
  attempt (index ((0, 0), (1, 1)) (2, 0 :: Int))
