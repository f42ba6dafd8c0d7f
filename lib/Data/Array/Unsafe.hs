-- Conversions between arrays that copy nothing, and so trust the caller.
module Data.Array.Unsafe (castIOUArray, castSTUArray, unsafeFreeze, unsafeThaw) where

import Whnf.Array.Immutable
import Whnf.Array.Mutable
