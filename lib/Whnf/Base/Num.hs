-- The numeric classes, and the functions on them.
--
-- Note [Hidden methods]
-- GHC makes `fromIntegral` and its like fast with rewrite rules. Here the classes have extra methods, which no public
-- module exports. Each default is the Report's definition, and the built-in types override it with the same function
-- done directly. So `fromIntegral :: Int -> Double` selects `convertIntegral` of Int, which selects `fromInt` of
-- Double, and no Integer is made even without the optimiser.

infixr 8 ^, ^^, **
infixl 7 *, /, `quot`, `rem`, `div`, `mod`
infixl 6 +, -

class Num a where
  (+), (-), (*) :: a -> a -> a
  negate, abs, signum :: a -> a
  fromInteger :: Integer -> a
  x - y = x + negate y
  negate x = 0 - x

  fromInt :: Int -> a
  fromInt (I# n) = fromInteger (Z# (intToInteger# n))
  fromWord :: Word -> a
  fromWord (W# n) = fromInteger (Z# (wordToInteger# n))
  -- The exponent is positive.
  positivePower :: Integral b => a -> b -> a
  positivePower x n = powerBySquaring x n
  -- Whether `sum` and `product` may force their running total without changing the result. Ignores its argument.
  hasStrictArithmetic :: a -> Bool
  hasStrictArithmetic _ = False

class (Num a, Ord a) => Real a where
  toRational :: a -> Rational

  convertReal :: Fractional b => a -> b
  convertReal x = fromRational (toRational x)

class (Real a, Enum a) => Integral a where
  quot, rem, div, mod :: a -> a -> a
  quotRem, divMod :: a -> a -> (a, a)
  toInteger :: a -> Integer
  quot n d = fst (quotRem n d)
  rem n d = snd (quotRem n d)
  div n d = fst (divMod n d)
  mod n d = snd (divMod n d)
  divMod n d = case quotRem n d of
    (q, r) | signum r == negate (signum d) -> (q - 1, r + d)
           | otherwise -> (q, r)

  convertIntegral :: Num b => a -> b
  convertIntegral n = fromInteger (toInteger n)
  greatestCommonDivisor :: a -> a -> a
  greatestCommonDivisor x y = euclid (abs x) (abs y)

class Num a => Fractional a where
  (/) :: a -> a -> a
  recip :: a -> a
  fromRational :: Rational -> a
  x / y = x * recip y
  recip x = 1 / x

  fromDouble :: Double -> a
  fromDouble x = fromRational (toRational x)

class Fractional a => Floating a where
  pi :: a
  exp, log, sqrt, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh :: a -> a
  log1p, expm1, log1pexp, log1mexp :: a -> a
  (**), logBase :: a -> a -> a
  x ** y = exp (log x * y)
  logBase x y = log y / log x
  sqrt x = x ** 0.5
  tan x = sin x / cos x
  tanh x = sinh x / cosh x
  log1p x = log (1 + x)
  expm1 x = exp x - 1
  log1pexp x = log1p (exp x)
  log1mexp x = log1p (negate (exp x))

class (Real a, Fractional a) => RealFrac a where
  properFraction :: Integral b => a -> (b, a)
  truncate, round, ceiling, floor :: Integral b => a -> b
  truncate x = fst (properFraction x)
  ceiling x = case properFraction x of (n, r) -> if r > 0 then n + 1 else n
  floor x = case properFraction x of (n, r) -> if r < 0 then n - 1 else n
  round x = case properFraction x of
    (n, r) -> let away = if r < 0 then n - 1 else n + 1
              in case compare (abs r) 0.5 of
                   LT -> n
                   EQ -> if even n then n else away
                   GT -> away

class (RealFrac a, Floating a) => RealFloat a where
  floatRadix :: a -> Integer
  floatDigits, exponent :: a -> Int
  floatRange :: a -> (Int, Int)
  decodeFloat :: a -> (Integer, Int)
  encodeFloat :: Integer -> Int -> a
  significand :: a -> a
  scaleFloat :: Int -> a -> a
  isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE :: a -> Bool
  atan2 :: a -> a -> a
  exponent x = case decodeFloat x of (m, e) -> if m == 0 then 0 else e + floatDigits x
  significand x = encodeFloat (fst (decodeFloat x)) (negate (floatDigits x))
  scaleFloat k x
    | k == 0 || x == 0 || isNaN x || isInfinite x = x
    | otherwise = case (decodeFloat x, floatRange x) of
        ((m, e), (low, high)) -> let reach = high - low + 4 * floatDigits x
                                 in encodeFloat m (e + max (negate reach) (min reach k))
  atan2 y x
    | x > 0 = atan (y / x)
    | y > 0 = if x == 0 then pi / 2 else if x < 0 then pi + atan (y / x) else x + y
    | x <= 0 && y < 0 || isNegativeZero y && isLeft = negate (atan2 (negate y) x)
    | y == 0 && isLeft = pi
    | x == 0 && y == 0 = y
    | otherwise = x + y
    where isLeft = x < 0 || isNegativeZero x

subtract :: Num a => a -> a -> a
subtract x y = y - x
{-# INLINE subtract #-}

even, odd :: Integral a => a -> Bool
even n = n `rem` 2 == 0
odd n = n `rem` 2 /= 0
{-# INLINE even #-}
{-# INLINE odd #-}

gcd, lcm :: Integral a => a -> a -> a
gcd x y = greatestCommonDivisor x y
lcm x y
  | y == 0 || x == 0 = 0
  | otherwise = abs ((x `quot` gcd x y) * y)

euclid :: Integral a => a -> a -> a
euclid a b = if b == 0 then a else euclid b (a `rem` b)

fromIntegral :: (Integral a, Num b) => a -> b
fromIntegral n = convertIntegral n
{-# INLINE fromIntegral #-}

realToFrac :: (Real a, Fractional b) => a -> b
realToFrac x = convertReal x
{-# INLINE realToFrac #-}

-- Inlined so that a literal exponent leaves one branch, and `x ^ 2` is one multiplication.
(^) :: (Num a, Integral b) => a -> b -> a
x ^ n
  | n == 2 = x * x
  | n == 3 = x * x * x
  | n > 0 = positivePower x n
  | n == 0 = 1
  | otherwise = negativeExponentError
{-# INLINE (^) #-}

-- What the desugarer makes of those literal exponents, at Double and Float.
fourthOrFifthPower :: (Num a, Integral b) => a -> b -> a
fourthOrFifthPower x n = if n == 4 then x * x * x * x else x * x * x * x * x
{-# INLINE fourthOrFifthPower #-}

(^^) :: (Fractional a, Integral b) => a -> b -> a
x ^^ n = if n >= 0 then x ^ n else recip (x ^ negate n)

negativeExponentError :: a
negativeExponentError = errorWithoutStackTrace "Negative exponent"

-- Multiplies in the same order as GHC, which matters to floating point.
powerBySquaring :: (Num a, Integral b) => a -> b -> a
powerBySquaring x n
  | even n = powerBySquaring (x * x) (n `quot` 2)
  | n == 1 = x
  | otherwise = timesPower (x * x) (n `quot` 2) x
  where
    timesPower y k factor
      | even k = timesPower (y * y) (k `quot` 2) factor
      | k == 1 = y * factor
      | otherwise = timesPower (y * y) (k `quot` 2) (y * factor)
