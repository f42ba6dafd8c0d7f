-- The array interfaces, with their representations and the operations that check no index.
module Data.Array.Base
  ( IArray (bounds, numElements), UArray (..), array, listArray, accumArray, (!), indices, elems, assocs, (//), accum
  , amap, ixmap, unsafeAt, unsafeArray, unsafeReplace, unsafeAccum, unsafeAccumArray
  , MArray (getBounds, getNumElements, newArray, newArray_, unsafeNewArray_, unsafeRead, unsafeWrite), STUArray (..)
  , newListArray, readArray, writeArray, mapArray, mapIndices, getElems, getAssocs
  , freeze, thaw, unsafeFreeze, unsafeThaw, castSTUArray, safeIndex, safeRangeSize
  ) where

import GHC.Ix
import Whnf.Array.Immutable
import Whnf.Array.Mutable
