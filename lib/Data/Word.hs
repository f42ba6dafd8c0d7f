module Data.Word
  ( Word, Word8, Word16, Word32, Word64, byteSwap16, byteSwap32, byteSwap64
  , bitReverse8, bitReverse16, bitReverse32, bitReverse64
  ) where

import Data.Bits
import Whnf.Base
import Whnf.Sized

byteSwap16 :: Word16 -> Word16
byteSwap16 x = swapBytes 48# x

byteSwap32 :: Word32 -> Word32
byteSwap32 x = swapBytes 32# x

byteSwap64 :: Word64 -> Word64
byteSwap64 x = swapBytes 0# x

swapBytes :: Integral a => Int# -> a -> a
swapBytes unusedBits x = case fromIntegral x of W# word -> fromWord (W# (uncheckedShiftRL# (byteSwap# word) unusedBits))

bitReverse8 :: Word8 -> Word8
bitReverse8 x = reverseBits x

bitReverse16 :: Word16 -> Word16
bitReverse16 x = reverseBits x

bitReverse32 :: Word32 -> Word32
bitReverse32 x = reverseBits x

bitReverse64 :: Word64 -> Word64
bitReverse64 x = reverseBits x

reverseBits :: FiniteBits a => a -> a
reverseBits x = foldl' setBit zeroBits [top - i | i <- [0 .. top], testBit x i]
  where top = finiteBitSize x - 1
