module Data.Complex (Complex ((:+)), realPart, imagPart, conjugate, mkPolar, cis, polar, magnitude, phase) where

import Whnf.Base

infix 6 :+

data Complex a = !a :+ !a
  deriving (Eq, Show, Read, Functor, Foldable, Traversable)

realPart, imagPart :: Complex a -> a
realPart (x :+ _) = x
imagPart (_ :+ y) = y

conjugate :: Num a => Complex a -> Complex a
conjugate (x :+ y) = x :+ negate y

mkPolar :: Floating a => a -> a -> Complex a
mkPolar radius angle = radius * cos angle :+ radius * sin angle

cis :: Floating a => a -> Complex a
cis angle = cos angle :+ sin angle

polar :: RealFloat a => Complex a -> (a, a)
polar z = (magnitude z, phase z)

-- Scaled by a power of two, so that the squares do not overflow.
magnitude :: RealFloat a => Complex a -> a
magnitude z = case shrink z of (scale, x :+ y) -> scaleFloat scale (sqrt (x * x + y * y))

shrink :: RealFloat a => Complex a -> (Int, Complex a)
shrink (x :+ y) =
  let { !scale = max (exponent x) (exponent y); !z = scaleFloat (negate scale) x :+ scaleFloat (negate scale) y }
  in (scale, z)
{-# INLINE shrink #-}

phase :: RealFloat a => Complex a -> a
phase (x :+ y) = if x == 0 && y == 0 then 0 else atan2 y x

instance RealFloat a => Num (Complex a) where
  (a :+ b) + (c :+ d) = (a + c) :+ (b + d)
  (a :+ b) - (c :+ d) = (a - c) :+ (b - d)
  (a :+ b) * (c :+ d) = (a * c - b * d) :+ (a * d + b * c)
  negate (x :+ y) = negate x :+ negate y
  abs z = magnitude z :+ 0
  signum z@(x :+ y) = if x == 0 && y == 0 then 0 :+ 0 else let r = magnitude z in x / r :+ y / r
  fromInteger n = fromInteger n :+ 0
  fromInt n = fromInt n :+ 0
  hasStrictArithmetic _ = True

instance RealFloat a => Fractional (Complex a) where
  (a :+ b) / z@(c :+ d) = case shrink z of
    (_, c' :+ d') -> let size = c * c' + d * d' in (a * c' + b * d') / size :+ (b * c' - a * d') / size
  fromRational r = fromRational r :+ 0

instance RealFloat a => Floating (Complex a) where
  pi = pi :+ 0
  exp (x :+ y) = mkPolar (exp x) y
  log z = log (magnitude z) :+ phase z
  z@(x :+ y) ** w@(u :+ v)
    | u == 0 && v == 0 = 1 :+ 0
    | x == 0 && y == 0 = limit 0 (1 / 0)
    | isInfinite x || isInfinite y = limit (1 / 0) 0
    | otherwise = exp (log z * w)
    where limit ifPositive ifNegative =
            if u > 0 then ifPositive :+ 0 else if u < 0 then ifNegative :+ 0 else 0 / 0 :+ 0 / 0
  sqrt z@(x :+ y)
    | x == 0 && y == 0 = 0 :+ 0
    | x < 0 = minor :+ signed major
    | otherwise = major :+ signed minor
    where
      major = sqrt ((magnitude z + abs x) / 2)
      minor = abs y / (major * 2)
      signed v = if y < 0 then negate v else v
  sin (x :+ y) = sin x * cosh y :+ cos x * sinh y
  cos (x :+ y) = cos x * cosh y :+ negate (sin x * sinh y)
  sinh (x :+ y) = cos y * sinh x :+ sin y * cosh x
  cosh (x :+ y) = cos y * cosh x :+ sin y * sinh x
  asin z@(x :+ y) = case log ((negate y :+ x) + sqrt (1 - z * z)) of u :+ v -> v :+ negate u
  acos z = case sqrt (1 - z * z) of a :+ b -> case log (z + (negate b :+ a)) of u :+ v -> v :+ negate u
  atan z@(x :+ y) = case log (((1 - y) :+ x) / sqrt (1 + z * z)) of u :+ v -> v :+ negate u
  asinh z = log (z + sqrt (z * z + 1))
  acosh z = log (z + sqrt (z + 1) * sqrt (z - 1))
  atanh z = 0.5 * log ((1 + z) / (1 - z))
  -- Near zero, GHC 9.0 measures the angle from the imaginary axis. So does this, to print what GHC prints.
  log1p z@(x :+ y)
    | abs x < 0.5 && abs y < 0.5 = log1p (excess / (1 + sqrt (excess + 1))) :+ atan2 (1 + x) y
    | otherwise = log (1 + z)
    where excess = 2 * x + x * x + y * y
  expm1 z@(x :+ y)
    | x * x + y * y < 1 = (growth * dip + growth + dip) :+ (growth + 1) * sin y
    | otherwise = exp z - 1
    where
      growth = expm1 x
      dip = let half = sin (y / 2) in -2 * half * half

instance Applicative Complex where
  pure x = x :+ x
  (f :+ g) <*> (x :+ y) = f x :+ g y

instance Monad Complex where
  (x :+ y) >>= f = realPart (f x) :+ imagPart (f y)
