module GHC.Natural (Natural, naturalToInteger, naturalFromInteger) where

import Numeric.Natural

naturalToInteger :: Natural -> Integer
naturalToInteger = toInteger

naturalFromInteger :: Integer -> Natural
naturalFromInteger = fromInteger
