module Data.Coerce (Coercible, coerce) where

import Whnf.Base (unsafeCoerce#)

-- The compiler solves this for types that differ only by newtypes.
class Coercible a b

coerce :: Coercible a b => a -> b
coerce x = unsafeCoerce# x
