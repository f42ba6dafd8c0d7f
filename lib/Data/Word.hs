module Data.Word (Word, Word8, Word16, Word32, Word64, byteSwap16, byteSwap32, byteSwap64) where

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
