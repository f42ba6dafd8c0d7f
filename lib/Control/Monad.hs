module Control.Monad
  ( Functor (..), Monad (..), MonadFail (..), MonadPlus (..)
  , mapM, mapM_, forM, forM_, sequence, sequence_, (=<<), (>=>), (<=<), forever, void, join, msum, mfilter, filterM
  , mapAndUnzipM, zipWithM, zipWithM_, foldM, foldM_, replicateM, replicateM_, guard, when, unless
  , liftM, liftM2, liftM3, liftM4, liftM5, ap, (<$!>)
  ) where

import Data.Foldable (foldlM, forM_, msum, sequenceA_)
import Data.Traversable (forM)
import Whnf.Base (Applicative (..), MonadPlus (..), ap, guard, join, liftM, liftM2, unless, void, when)

infixl 4 <$!>
infixr 1 >=>, <=<

(>=>) :: Monad m => (a -> m b) -> (b -> m c) -> a -> m c
f >=> g = \x -> f x >>= g

(<=<) :: Monad m => (b -> m c) -> (a -> m b) -> a -> m c
g <=< f = f >=> g

(<$!>) :: Monad m => (a -> b) -> m a -> m b
f <$!> m = m >>= \x -> return $! f x

forever :: Applicative f => f a -> f b
forever action = again
  where again = action *> again
{-# INLINE forever #-}

mfilter :: MonadPlus m => (a -> Bool) -> m a -> m a
mfilter p m = m >>= \x -> if p x then return x else mzero

filterM :: Applicative f => (a -> f Bool) -> [a] -> f [a]
filterM p xs = foldr (\x rest -> liftA2 (\keep kept -> if keep then x : kept else kept) (p x) rest) (pure []) xs
{-# INLINE filterM #-}

mapAndUnzipM :: Applicative f => (a -> f (b, c)) -> [a] -> f ([b], [c])
mapAndUnzipM f xs = fmap unzip (traverse f xs)

zipWithM :: Applicative f => (a -> b -> f c) -> [a] -> [b] -> f [c]
zipWithM f xs ys = traverse id (zipWith f xs ys)
{-# INLINE zipWithM #-}

zipWithM_ :: Applicative f => (a -> b -> f c) -> [a] -> [b] -> f ()
zipWithM_ f xs ys = sequenceA_ (zipWith f xs ys)
{-# INLINE zipWithM_ #-}

foldM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldM f start t = foldlM f start t
{-# INLINE foldM #-}

foldM_ :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m ()
foldM_ f start t = foldlM f start t >> return ()
{-# INLINE foldM_ #-}

replicateM :: Applicative f => Int -> f a -> f [a]
replicateM count action = go count
  where go left = if left <= 0 then pure [] else liftA2 (:) action (go (left - 1))
{-# INLINE replicateM #-}

replicateM_ :: Applicative f => Int -> f a -> f ()
replicateM_ count action = go count
  where go left = if left <= 0 then pure () else action *> go (left - 1)
{-# INLINE replicateM_ #-}

liftM3 :: Monad m => (a -> b -> c -> r) -> m a -> m b -> m c -> m r
liftM3 f a b c = a >>= \x -> liftM2 (f x) b c

liftM4 :: Monad m => (a -> b -> c -> d -> r) -> m a -> m b -> m c -> m d -> m r
liftM4 f a b c d = a >>= \x -> liftM3 (f x) b c d

liftM5 :: Monad m => (a -> b -> c -> d -> e -> r) -> m a -> m b -> m c -> m d -> m e -> m r
liftM5 f a b c d e = a >>= \x -> liftM4 (f x) b c d e
