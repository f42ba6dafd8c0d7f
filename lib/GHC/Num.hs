module GHC.Num (Num (..), Integer, Natural, subtract, integerLog2) where

import Numeric.Natural
import Whnf.Base (Integer (..), Word (..), bitLengthInteger#, int2Word#)

integerLog2 :: Integer -> Word
integerLog2 n@(Z# m) = if n <= 0 then 0 else W# (int2Word# (bitLengthInteger# m)) - 1
