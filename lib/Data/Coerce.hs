-- Free conversions between types that differ only by newtypes.
module Data.Coerce (Coercible, coerce) where

import Whnf.Base (unsafeCoerce#)

-- The type checker decides this class, which has no instances in the source.
class Coercible a b

coerce :: Coercible a b => a -> b
{-# INLINE coerce #-}
coerce x = unsafeCoerce# x
