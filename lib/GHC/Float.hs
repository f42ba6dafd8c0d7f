module GHC.Float
  ( Double (..), Float (..), Floating (..), RealFloat (..), floatToDigits, showFloat, fromRat
  , float2Double, double2Float, int2Double, int2Float, word2Double, word2Float, double2Int, float2Int
  , castDoubleToWord64, castWord64ToDouble, castFloatToWord32, castWord32ToFloat
  ) where

import Data.Word
import Numeric
import Whnf.Base

int2Double :: Int -> Double
int2Double n = fromInt n

int2Float :: Int -> Float
int2Float n = fromInt n

word2Double :: Word -> Double
word2Double n = fromWord n

word2Float :: Word -> Float
word2Float n = fromWord n

double2Int :: Double -> Int
double2Int x = truncateToInt x

float2Int :: Float -> Int
float2Int x = truncateToInt (float2Double x)

castDoubleToWord64 :: Double -> Word64
castDoubleToWord64 (D# x) = fromWord (W# (doubleToBits# x))

castWord64ToDouble :: Word64 -> Double
castWord64ToDouble word = case fromIntegral word of W# bits -> D# (bitsToDouble# bits)

castFloatToWord32 :: Float -> Word32
castFloatToWord32 (F# x) = fromWord (W# (floatToBits# x))

castWord32ToFloat :: Word32 -> Float
castWord32ToFloat word = case fromIntegral word of W# bits -> F# (bitsToFloat# bits)
