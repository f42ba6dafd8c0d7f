-- Float. Widening one to a Double is exact and free, so whatever does not round is left to Double.

data Float = F# Float#

float2Double :: Float -> Double
float2Double (F# x) = D# (float2Double# x)

double2Float :: Double -> Float
double2Float (D# x) = F# (double2Float# x)

instance Eq Float where
  F# x == F# y = isTrue# (eqFloat# x y)
  F# x /= F# y = isTrue# (neFloat# x y)

instance Ord Float where
  F# x < F# y = isTrue# (ltFloat# x y)
  F# x <= F# y = isTrue# (leFloat# x y)
  F# x > F# y = isTrue# (gtFloat# x y)
  F# x >= F# y = isTrue# (geFloat# x y)
  compare x y = if x < y then LT else if x == y then EQ else GT
  hasStrictOrder _ = True

instance Num Float where
  F# x + F# y = F# (plusFloat# x y)
  F# x - F# y = F# (minusFloat# x y)
  F# x * F# y = F# (timesFloat# x y)
  negate (F# x) = F# (negateFloat# x)
  abs (F# x) = F# (fabsFloat# x)
  signum x = double2Float (signum (float2Double x))
  fromInteger n = double2Float (fromInteger n)
  fromInt (I# n) = F# (int2Float# n)
  fromWord (W# n) = F# (word2Float# n)
  hasStrictArithmetic _ = True

instance Fractional Float where
  F# x / F# y = F# (divideFloat# x y)
  fromRational (Z# n :% Z# d) = F# (rationalToFloat# n d)
  fromDouble x = double2Float x

instance Real Float where
  toRational x = binaryToRational (decodeFloat x)
  convertReal x = fromDouble (float2Double x)

instance Floating Float where
  pi = 3.141592653589793
  F# x ** F# y = F# (powerFloat# x y)
  exp (F# x) = F# (expFloat# x)
  log (F# x) = F# (logFloat# x)
  sqrt (F# x) = F# (sqrtFloat# x)
  sin (F# x) = F# (sinFloat# x)
  cos (F# x) = F# (cosFloat# x)
  tan (F# x) = F# (tanFloat# x)
  asin (F# x) = F# (asinFloat# x)
  acos (F# x) = F# (acosFloat# x)
  atan (F# x) = F# (atanFloat# x)
  sinh (F# x) = F# (sinhFloat# x)
  cosh (F# x) = F# (coshFloat# x)
  tanh (F# x) = F# (tanhFloat# x)
  asinh (F# x) = F# (asinhFloat# x)
  acosh (F# x) = F# (acoshFloat# x)
  atanh (F# x) = F# (atanhFloat# x)
  log1p (F# x) = F# (log1pFloat# x)
  expm1 (F# x) = F# (expm1Float# x)
  log1pexp x = preciseLog1pexp x
  log1mexp x = preciseLog1mexp x

instance RealFrac Float where
  truncate x = truncate (float2Double x)
  round x = round (float2Double x)
  floor x = floor (float2Double x)
  ceiling x = ceiling (float2Double x)
  properFraction x = case properFraction (float2Double x) of (n, r) -> let !narrow = double2Float r in (n, narrow)

instance RealFloat Float where
  floatRadix _ = 2
  floatDigits _ = 24
  floatRange _ = (-125, 128)
  decodeFloat x = case decodeFloat (float2Double x) of
    (0, _) -> (0, 0)
    (m, e) -> (integerShiftR m 29, min (e + 29) 105) -- an infinity has the exponent after the largest
  encodeFloat m e = double2Float (encodeFloat m e)
  scaleFloat k x = double2Float (scaleFloat k (float2Double x))
  isNaN x = x /= x
  isInfinite x = isInfinite (float2Double x)
  isDenormalized x = x /= 0 && abs x < 1.17549435e-38
  isNegativeZero x = isNegativeZero (float2Double x)
  isIEEE _ = True

instance Enum Float where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromInt n
  fromEnum x = truncate x
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo = numericEnumFromTo
  enumFromThenTo = numericEnumFromThenTo
