module Data.Traversable
  ( Traversable (..), for, forM, mapAccumL, mapAccumR, fmapDefault, foldMapDefault
  ) where

import Data.Functor.Const
import Data.Functor.Identity
import Whnf.Base (Applicative (..))

for :: (Traversable t, Applicative f) => t a -> (a -> f b) -> f (t b)
for t f = traverse f t
{-# INLINE for #-}

forM :: (Traversable t, Monad m) => t a -> (a -> m b) -> m (t b)
forM t f = mapM f t
{-# INLINE forM #-}

fmapDefault :: Traversable t => (a -> b) -> t a -> t b
fmapDefault f t = runIdentity (traverse (\x -> Identity (f x)) t)

foldMapDefault :: (Traversable t, Monoid m) => (a -> m) -> t a -> m
foldMapDefault f t = getConst (traverse (\x -> Const (f x)) t)

mapAccumL, mapAccumR :: Traversable t => (s -> a -> (s, b)) -> s -> t a -> (s, t b)
mapAccumL f start t = case traverse (\x -> Rightwards (\s -> f s x)) t of Rightwards run -> run start
mapAccumR f start t = case traverse (\x -> Leftwards (Rightwards (\s -> f s x))) t of
  Leftwards (Rightwards run) -> run start

-- A lazy state that travels from left to right.
newtype Rightwards s a = Rightwards (s -> (s, a))

instance Functor (Rightwards s) where
  fmap f (Rightwards m) = Rightwards (\s -> let (s', x) = m s in (s', f x))

instance Applicative (Rightwards s) where
  pure x = Rightwards (\s -> (s, x))
  liftA2 f (Rightwards m) (Rightwards n) = Rightwards $ \s ->
    let (s', x) = m s
        (s'', y) = n s'
    in (s'', f x y)

newtype Leftwards s a = Leftwards (Rightwards s a)

instance Functor (Leftwards s) where
  fmap f (Leftwards m) = Leftwards (fmap f m)

instance Applicative (Leftwards s) where
  pure x = Leftwards (pure x)
  liftA2 f (Leftwards m) (Leftwards n) = Leftwards (liftA2 (flip f) n m)
