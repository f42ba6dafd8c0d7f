-- A slice of an array of characters. The includer has `Packed`, its constructor, `width`, `peek` and `poke`.

import Control.DeepSeq (NFData (..), rwhnf)
import Whnf.Base

{-# INLINE size #-}
size :: Packed -> Int
size (Packed _ _ count) = count

-- These two check nothing.
{-# INLINE at #-}
at :: Packed -> Int -> Char
at (Packed array (I# start) _) (I# i) = C# (peek array (start +# i))

{-# INLINE between #-}
between :: Int -> Int -> Packed -> Packed
between from to (Packed array start _) = Packed array (start + from) (to - from)

-- The first index from that one at which the test holds, or else the size.
{-# INLINE searchFrom #-}
searchFrom :: Int -> (Char -> Bool) -> Packed -> Int
searchFrom first holds packed = go first
  where go !i = if i >= size packed || holds (at packed i) then i else go (i + 1)

-- The index after the last at which the test holds, or else zero.
{-# INLINE searchBack #-}
searchBack :: (Char -> Bool) -> Packed -> Int
searchBack holds packed = go (size packed)
  where go !i = if i == 0 || holds (at packed (i - 1)) then i else go (i - 1)

-- The first index at which the one stands in the other.
locate :: Packed -> Packed -> Maybe Int
locate needle packed = go 0
  where
    go !i | i + size needle > size packed = Nothing
          | between i (i + size needle) packed == needle = Just i
          | otherwise = go (i + 1)

{-# INLINE characters #-}
characters :: Packed -> String
characters packed = build (\cons nil ->
  let go !i = if i >= size packed then nil else case at packed i of !c -> c `cons` go (i + 1) in go 0)

type Buffer = MutableByteArray# RealWorld

newBuffer :: Int -> State# RealWorld -> (# State# RealWorld, Buffer #)
newBuffer count s = case count * width of I# bytes -> newByteArray# bytes s

freeze :: Buffer -> Int -> State# RealWorld -> Packed
freeze buffer count s = case unsafeFreezeByteArray# buffer s of (# _, array #) -> Packed array 0 count

{-# INLINE generate #-}
generate :: Int -> (Int -> Char) -> Packed
generate count@(I# end) character = case newBuffer count realWorld# of
  (# start, buffer #) ->
    let go i s | isTrue# (i >=# end) = freeze buffer count s
               | C# c <- character (I# i) = go (i +# 1#) (poke buffer i c s)
    in go 0# start

-- In one pass, so that the list need never be whole. The buffer doubles as it fills.
fromCharacters :: String -> Packed
fromCharacters string = case newBuffer 16 realWorld# of (# s, buffer #) -> go buffer 16 0 string s
  where
    go buffer !_ !count [] s = freeze buffer count s
    go buffer room count@(I# i) rest@(C# c : more) s
      | count < room = go buffer room (count + 1) more (poke buffer i c s)
      | (# s', larger #) <- newBuffer (2 * room) s =
          go larger (2 * room) count rest (copyMutableByteArray# buffer 0# larger 0# (sizeofMutableByteArray# buffer) s')

joined :: [Packed] -> Packed
joined parts = case newBuffer total realWorld# of (# s, buffer #) -> go buffer 0 parts s
  where
    total = foldl' (\count part -> count + size part) 0 parts
    go buffer !_ [] s = freeze buffer total s
    go buffer place (Packed array start count : rest) s
      | I# from <- start * width, I# to <- place * width, I# bytes <- count * width =
          go buffer (place + count) rest (copyByteArray# array from buffer to bytes s)

instance Eq Packed where
  a == b = size a == size b && compare a b == EQ

instance Ord Packed where
  compare a b = go 0
    where go !i | i == size a || i == size b = compare (size a) (size b)
                | at a i == at b i = go (i + 1)
                | otherwise = compare (at a i) (at b i)

instance Semigroup Packed where
  a <> b | size a == 0 = b
         | size b == 0 = a
         | otherwise = joined [a, b]

instance Monoid Packed where { mempty = joined []; mconcat = joined }
instance IsString Packed where fromString = fromCharacters
instance Show Packed where showsPrec precedence = showsPrec precedence . characters
instance Read Packed where readsPrec precedence text = [(fromCharacters s, rest) | (s, rest) <- readsPrec precedence text]
instance NFData Packed where rnf = rwhnf
