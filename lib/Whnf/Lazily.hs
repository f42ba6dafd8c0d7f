-- All that separates a .Lazy module from its twin. See Note [Included text].
module Whnf.Lazily where

-- What a map does to a value before storing it.
{-# INLINE force #-}
force :: a -> b -> b
force _ result = result

-- How a transformer takes a result apart.
{-# INLINE match2 #-}
match2 :: (a -> b -> r) -> (a, b) -> r
match2 f ~(a, b) = f a b

{-# INLINE match3 #-}
match3 :: (a -> b -> c -> r) -> (a, b, c) -> r
match3 f ~(a, b, c) = f a b c
