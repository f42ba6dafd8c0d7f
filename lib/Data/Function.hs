module Data.Function (id, const, (.), flip, ($), (&), on, fix) where

import Whnf.Base (fix, on)

infixl 1 &

(&) :: a -> (a -> b) -> b
x & f = f x
