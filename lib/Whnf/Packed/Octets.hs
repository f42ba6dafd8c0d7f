-- The elements of Data.ByteString.
module Whnf.Packed.Octets where

import Data.Word (Word8)
import Whnf.Base (ord, unsafeChr)

type Element = Word8

inward :: Word8 -> Char
inward byte = unsafeChr (fromIntegral byte)

outward :: Char -> Word8
outward c = fromIntegral (ord c)
