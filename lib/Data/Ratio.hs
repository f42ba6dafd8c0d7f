module Data.Ratio (Ratio, Rational, (%), numerator, denominator, approxRational) where

import Whnf.Base

-- The simplest fraction within `tolerance` of `x`.
approxRational :: RealFrac a => a -> a -> Rational
approxRational x tolerance = simplest (centre - radius) (centre + radius)
  where
    centre = toRational x
    radius = abs (toRational tolerance)
    simplest low high
      | high < 0 = negate (simplest (negate high) (negate low))
      | low <= 0 = 0
      | whole == low = low
      | whole + 1 <= high = whole + 1
      | otherwise = whole + recip (simplest (recip (high - whole)) (recip (low - whole)))
      where whole = fromInteger (floor low)
