-- How the elements of unboxed arrays are packed into bytes. Nothing here checks an index.
module Whnf.Array.Unboxed (Unboxed (..), Width, bytesFor, elementsPerWord, effect) where

import Data.Int
import Data.Word
import GHC.Exts
import GHC.ST (ST (..))

-- The bits in one element: a power of two, at most 64.
newtype Width e = Width Int

class Unboxed e where
  width :: Width e
  indexBytes :: ByteArray# -> Int# -> e
  readBytes :: MutableByteArray# s -> Int# -> ST s e
  writeBytes :: MutableByteArray# s -> Int# -> e -> ST s ()
  fillBytes :: MutableByteArray# s -> Int# -> e -> ST s ()
  fillBytes bytes count x = go 0#
    where go i = if isTrue# (i <# count) then writeBytes bytes i x >> go (i +# 1#) else return ()

elementsPerWord :: Width e -> Int
elementsPerWord (Width bits) = 64 `quot` bits

-- The size of an array, in whole words so that bits can be read a word at a time.
bytesFor :: Width e -> Int -> Int
bytesFor (Width bits) count
  | wholeWords >= maxBound `quot` 8 = sizeOverflow (bits `quot` 8) count
  | otherwise = 8 * (wholeWords + signum extra)
  where (wholeWords, extra) = count `quotRem` (64 `quot` bits)

{-# NOINLINE sizeOverflow #-}
sizeOverflow :: Int -> Int -> a
sizeOverflow !scale !count =
  errorWithoutStackTrace ("Data.Array.Base.safe_scale: Overflow; scale: " ++ show scale ++ ", n: " ++ show count)

{-# INLINE effect #-}
effect :: (State# s -> State# s) -> ST s ()
effect change = ST (\s -> case change s of s' -> (# s', () #))

instance Unboxed Bool where
  width = Width 1
  indexBytes bytes i = hasBit (indexIntArray# bytes (wordIndex i)) i
  readBytes bytes i = ST $ \s -> case readIntArray# bytes (wordIndex i) s of
    (# s', bits #) -> let !x = hasBit bits i in (# s', x #)
  writeBytes bytes i x = effect $ \s -> case readIntArray# bytes (wordIndex i) s of
    (# s', bits #) ->
      writeIntArray# bytes (wordIndex i) (if x then orI# bits (mask i) else andI# bits (notI# (mask i))) s'
  fillBytes bytes _ x = effect (setByteArray# bytes 0# (sizeofMutableByteArray# bytes) (if x then 255# else 0#))

wordIndex, mask :: Int# -> Int#
wordIndex i = uncheckedIShiftRL# i 6#
mask i = uncheckedIShiftL# 1# (andI# i 63#)

hasBit :: Int# -> Int# -> Bool
hasBit bits i = isTrue# (andI# bits (mask i) /=# 0#)

instance Unboxed Char where
  width = Width 32
  indexBytes bytes i = C# (indexWideCharArray# bytes i)
  readBytes bytes i = ST (\s -> case readWideCharArray# bytes i s of (# s', x #) -> (# s', C# x #))
  writeBytes bytes i (C# x) = effect (writeWideCharArray# bytes i x)

instance Unboxed Double where
  width = Width 64
  indexBytes bytes i = D# (indexDoubleArray# bytes i)
  readBytes bytes i = ST (\s -> case readDoubleArray# bytes i s of (# s', x #) -> (# s', D# x #))
  writeBytes bytes i (D# x) = effect (writeDoubleArray# bytes i x)

instance Unboxed Float where
  width = Width 32
  indexBytes bytes i = F# (indexFloatArray# bytes i)
  readBytes bytes i = ST (\s -> case readFloatArray# bytes i s of (# s', x #) -> (# s', F# x #))
  writeBytes bytes i (F# x) = effect (writeFloatArray# bytes i x)

instance Unboxed Int where
  width = Width 64
  indexBytes bytes i = I# (indexIntArray# bytes i)
  readBytes bytes i = ST (\s -> case readIntArray# bytes i s of (# s', x #) -> (# s', I# x #))
  writeBytes bytes i (I# x) = effect (writeIntArray# bytes i x)

instance Unboxed Word where
  width = Width 64
  indexBytes bytes i = W# (indexWordArray# bytes i)
  readBytes bytes i = ST (\s -> case readWordArray# bytes i s of (# s', x #) -> (# s', W# x #))
  writeBytes bytes i (W# x) = effect (writeWordArray# bytes i x)

-- The sized integers travel through Int, since only their low bits matter.

{-# INLINE indexSized #-}
indexSized :: Num e => (ByteArray# -> Int# -> Int#) -> ByteArray# -> Int# -> e
indexSized index' bytes i = fromIntegral (I# (index' bytes i))

{-# INLINE readSized #-}
readSized :: Num e => (MutableByteArray# s -> Int# -> State# s -> (# State# s, Int# #))
          -> MutableByteArray# s -> Int# -> ST s e
readSized read' bytes i = ST (\s -> case read' bytes i s of (# s', n #) -> let !x = fromIntegral (I# n) in (# s', x #))

{-# INLINE writeSized #-}
writeSized :: Integral e => (MutableByteArray# s -> Int# -> Int# -> State# s -> State# s)
           -> MutableByteArray# s -> Int# -> e -> ST s ()
writeSized write bytes i x = case fromIntegral x of I# n -> effect (write bytes i n)

instance Unboxed Int8 where
  width = Width 8
  indexBytes = indexSized indexInt8Array#
  readBytes = readSized readInt8Array#
  writeBytes = writeSized writeInt8Array#

instance Unboxed Int16 where
  width = Width 16
  indexBytes = indexSized indexInt16Array#
  readBytes = readSized readInt16Array#
  writeBytes = writeSized writeInt16Array#

instance Unboxed Int32 where
  width = Width 32
  indexBytes = indexSized indexInt32Array#
  readBytes = readSized readInt32Array#
  writeBytes = writeSized writeInt32Array#

instance Unboxed Int64 where
  width = Width 64
  indexBytes = indexSized indexInt64Array#
  readBytes = readSized readInt64Array#
  writeBytes = writeSized writeInt64Array#

instance Unboxed Word8 where
  width = Width 8
  indexBytes = indexSized indexInt8Array#
  readBytes = readSized readInt8Array#
  writeBytes = writeSized writeInt8Array#

instance Unboxed Word16 where
  width = Width 16
  indexBytes = indexSized indexInt16Array#
  readBytes = readSized readInt16Array#
  writeBytes = writeSized writeInt16Array#

instance Unboxed Word32 where
  width = Width 32
  indexBytes = indexSized indexInt32Array#
  readBytes = readSized readInt32Array#
  writeBytes = writeSized writeInt32Array#

instance Unboxed Word64 where
  width = Width 64
  indexBytes = indexSized indexInt64Array#
  readBytes = readSized readInt64Array#
  writeBytes = writeSized writeInt64Array#
