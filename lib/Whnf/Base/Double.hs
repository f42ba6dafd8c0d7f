-- Double.

infixr 8 **##
infixl 7 *##, /##
infixl 6 +##, -##
infix 4 ==##, /=##, <##, <=##, >##, >=##

data Double = D# Double#

instance Eq Double where
  D# x == D# y = isTrue# (x ==## y)
  D# x /= D# y = isTrue# (x /=## y)

instance Ord Double where
  D# x < D# y = isTrue# (x <## y)
  D# x <= D# y = isTrue# (x <=## y)
  D# x > D# y = isTrue# (x >## y)
  D# x >= D# y = isTrue# (x >=## y)
  compare x y = if x < y then LT else if x == y then EQ else GT
  hasStrictOrder _ = True

instance Num Double where
  D# x + D# y = D# (x +## y)
  D# x - D# y = D# (x -## y)
  D# x * D# y = D# (x *## y)
  negate (D# x) = D# (negateDouble# x)
  abs (D# x) = D# (fabsDouble# x)
  signum x = if x > 0 then 1 else if x < 0 then -1 else x
  fromInteger (Z# n) = D# (encodeDouble# n 0#)
  fromInt (I# n) = D# (int2Double# n)
  fromWord (W# n) = D# (word2Double# n)
  hasStrictArithmetic _ = True

instance Fractional Double where
  D# x / D# y = D# (x /## y)
  fromRational (Z# n :% Z# d) = D# (rationalToDouble# n d)
  fromDouble x = x

instance Real Double where
  toRational x = binaryToRational (decodeFloat x)
  convertReal x = fromDouble x

binaryToRational :: (Integer, Int) -> Rational
binaryToRational (m, e) = if e >= 0 then integerShiftL m e :% 1 else reduceRatio m (integerShiftL 1 (negate e))

instance Floating Double where
  pi = 3.141592653589793
  D# x ** D# y = D# (x **## y)
  exp (D# x) = D# (expDouble# x)
  log (D# x) = D# (logDouble# x)
  sqrt (D# x) = D# (sqrtDouble# x)
  sin (D# x) = D# (sinDouble# x)
  cos (D# x) = D# (cosDouble# x)
  tan (D# x) = D# (tanDouble# x)
  asin (D# x) = D# (asinDouble# x)
  acos (D# x) = D# (acosDouble# x)
  atan (D# x) = D# (atanDouble# x)
  sinh (D# x) = D# (sinhDouble# x)
  cosh (D# x) = D# (coshDouble# x)
  tanh (D# x) = D# (tanhDouble# x)
  asinh (D# x) = D# (asinhDouble# x)
  acosh (D# x) = D# (acoshDouble# x)
  atanh (D# x) = D# (atanhDouble# x)
  log1p (D# x) = D# (log1pDouble# x)
  expm1 (D# x) = D# (expm1Double# x)
  log1pexp x = preciseLog1pexp x
  log1mexp x = preciseLog1mexp x

preciseLog1pexp, preciseLog1mexp :: (Ord a, Floating a) => a -> a
preciseLog1pexp x = if x <= 18 then log1p (exp x) else if x <= 100 then x + exp (negate x) else x
preciseLog1mexp x = if x > negate (log 2) then log (negate (expm1 x)) else log1p (negate (exp x))

instance RealFrac Double where
  truncate x = toWholeWith truncateToInt x
  round x = toWholeWith (\(D# y) -> I# (double2Int# (rintDouble# y))) x
  floor x = toWholeWith (\y -> case truncateToInt y of n -> if y < fromInt n then n - 1 else n) x
  ceiling x = toWholeWith (\y -> case truncateToInt y of n -> if y > fromInt n then n + 1 else n) x
  properFraction x = let !fraction = if mayHaveFraction x then x - fromInt (truncateToInt x) else 0
                     in (truncate x, fraction)
  {-# INLINE truncate #-}
  {-# INLINE round #-}
  {-# INLINE floor #-}
  {-# INLINE ceiling #-}

toWholeWith :: Num b => (Double -> Int) -> Double -> b
toWholeWith rounding x@(D# y)
  | mayHaveFraction x = case rounding x of !n -> fromInt n
  | otherwise = case doubleToInteger# y of n -> fromInteger (Z# n)
{-# INLINE toWholeWith #-}

mayHaveFraction :: Double -> Bool
mayHaveFraction x = abs x < 4503599627370496

truncateToInt :: Double -> Int
truncateToInt (D# x) = I# (double2Int# x)

instance RealFloat Double where
  floatRadix _ = 2
  floatDigits _ = 53
  floatRange _ = (-1021, 1024)
  decodeFloat (D# x) = case intToInteger# (doubleMantissa# x) of m -> case doubleExponent# x of e -> (Z# m, I# e)
  encodeFloat (Z# m) (I# e) = D# (encodeDouble# m e)
  scaleFloat (I# k) (D# x) = D# (scaleDouble# x k)
  isNaN x = x /= x
  isInfinite x = abs x > 1.7976931348623157e308
  isDenormalized x = x /= 0 && abs x < 2.2250738585072014e-308
  isNegativeZero x = x == 0 && 1 / x < 0
  isIEEE _ = True

instance Enum Double where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromInt n
  fromEnum x = truncate x
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo = numericEnumFromTo
  enumFromThenTo = numericEnumFromThenTo
