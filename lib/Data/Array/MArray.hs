-- One interface to mutable arrays, boxed and unboxed, in ST and in IO.
module Data.Array.MArray
  ( MArray (getBounds, newArray, newArray_), module Data.Ix
  , newListArray, readArray, writeArray, mapArray, mapIndices, getElems, getAssocs, freeze, thaw
  ) where

import Data.Ix
import Whnf.Array.Immutable
import Whnf.Array.Mutable
