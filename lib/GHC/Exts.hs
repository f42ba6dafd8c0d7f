module GHC.Exts
  ( -- Primitives, and the boxes around them
    module GHC.Prim, Int (..), Word (..), Char (..), Float (..), Double (..), isTrue#
  , unpackCString#, unpackCStringUtf8#
    -- Primops that the library defines
  , quotRemInt#, addIntC#, subIntC#, quotRemWord#, plusWord2#, timesWord2#, timesInt2#
  , shiftL#, shiftRL#, iShiftL#, iShiftRA#, iShiftRL#
  , SmallArray#, SmallMutableArray#, newSmallArray#, readSmallArray#, writeSmallArray#, indexSmallArray#
  , sizeofSmallArray#, sizeofSmallMutableArray#, unsafeFreezeSmallArray#, unsafeThawSmallArray#
  , copySmallArray#, copySmallMutableArray#
    -- Talking to the optimiser
  , build, augment, inline, lazy, oneShot
    -- Lists and strings
  , IsString (..), Down (..), groupWith, sortWith, the, Constraint, Coercible, coerce
  ) where

import Data.Coerce
import Data.Kind
import Data.List (groupBy, sortBy)
import Data.Ord
import Data.String
import GHC.Prim
import Whnf.Base

-- The optimiser makes its own choice.
inline :: a -> a
inline x = x

sortWith :: Ord b => (a -> b) -> [a] -> [a]
sortWith key = sortBy (comparing key)

groupWith :: Ord b => (a -> b) -> [a] -> [[a]]
groupWith key = groupBy ((==) `on` key) . sortWith key

the :: Eq a => [a] -> a
the [] = errorWithoutStackTrace "GHC.Exts.the: empty list"
the (x : xs)
  | all (== x) xs = x
  | otherwise = errorWithoutStackTrace "GHC.Exts.the: non-identical list"

-- Whether the product needs the high word, and then its high and low words.
timesInt2# :: Int# -> Int# -> (# Int#, Int#, Int# #)
timesInt2# x y = case timesWord2# (int2Word# x) (int2Word# y) of
  (# unsigned, low #) ->
    let !high = word2Int# unsigned -# andI# (uncheckedIShiftRA# x 63#) y -# andI# (uncheckedIShiftRA# y 63#) x
     in (# high /=# uncheckedIShiftRA# (word2Int# low) 63#, high, word2Int# low #)

-- Small arrays are arrays like any other.
type SmallArray# = Array#
type SmallMutableArray# = MutableArray#

newSmallArray# :: Int# -> a -> State# s -> (# State# s, MutableArray# s a #)
newSmallArray# n x s = newArray# n x s

readSmallArray# :: MutableArray# s a -> Int# -> State# s -> (# State# s, a #)
readSmallArray# array i s = readArray# array i s

writeSmallArray# :: MutableArray# s a -> Int# -> a -> State# s -> State# s
writeSmallArray# array i x s = writeArray# array i x s

indexSmallArray# :: Array# a -> Int# -> (# a #)
indexSmallArray# array i = indexArray# array i

sizeofSmallArray# :: Array# a -> Int#
sizeofSmallArray# array = sizeofArray# array

sizeofSmallMutableArray# :: MutableArray# s a -> Int#
sizeofSmallMutableArray# array = sizeofMutableArray# array

unsafeFreezeSmallArray# :: MutableArray# s a -> State# s -> (# State# s, Array# a #)
unsafeFreezeSmallArray# array s = unsafeFreezeArray# array s

unsafeThawSmallArray# :: Array# a -> State# s -> (# State# s, MutableArray# s a #)
unsafeThawSmallArray# array s = unsafeThawArray# array s

copySmallArray# :: Array# a -> Int# -> MutableArray# s a -> Int# -> Int# -> State# s -> State# s
copySmallArray# from i to j n s = copyArray# from i to j n s

copySmallMutableArray# :: MutableArray# s a -> Int# -> MutableArray# s a -> Int# -> Int# -> State# s -> State# s
copySmallMutableArray# from i to j n s = copyMutableArray# from i to j n s
