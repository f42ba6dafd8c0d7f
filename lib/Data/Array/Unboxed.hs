-- Strict immutable arrays of numbers, characters and truth values.
module Data.Array.Unboxed (UArray, module Data.Array.IArray) where

import Data.Array.IArray
import Whnf.Array.Immutable (UArray)
