module GHC.Real
  ( Real (toRational), Integral (quot, rem, div, mod, quotRem, divMod, toInteger), Fractional ((/), recip, fromRational)
  , RealFrac (..), Ratio (..), Rational, (%), numerator, denominator, reduce, infinity, notANumber
  , even, odd, gcd, lcm, (^), (^^), fromIntegral, realToFrac, divZeroError, overflowError, ratioZeroDenominatorError
  , numericEnumFrom, numericEnumFromThen, numericEnumFromTo, numericEnumFromThenTo
  ) where

import Whnf.Base

reduce :: Integral a => a -> a -> Ratio a
reduce n d = reduceRatio n d

infinity, notANumber :: Rational
infinity = 1 :% 0
notANumber = 0 :% 0
