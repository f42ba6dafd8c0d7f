module Unsafe.Coerce (unsafeCoerce) where

import Whnf.Base (unsafeCoerce#)

-- Inlined, it would let the optimiser unbox a variable by the type that it has in one branch only.
unsafeCoerce :: a -> b
unsafeCoerce x = unsafeCoerce# x
{-# NOINLINE unsafeCoerce #-}
