module Unsafe.Coerce (unsafeCoerce) where

import Whnf.Base (unsafeCoerce#)

unsafeCoerce :: a -> b
unsafeCoerce x = unsafeCoerce# x
