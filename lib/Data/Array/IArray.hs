-- One interface to boxed and unboxed immutable arrays.
module Data.Array.IArray
  ( IArray, Array, module Data.Ix
  , array, listArray, accumArray, (!), bounds, indices, elems, assocs, (//), accum, amap, ixmap
  ) where

import Data.Ix
import Whnf.Array.Immutable
