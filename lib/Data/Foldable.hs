module Data.Foldable
  ( Foldable (..), foldrM, foldlM, traverse_, for_, sequenceA_, asum, mapM_, forM_, sequence_, msum
  , concat, concatMap, and, or, any, all, maximumBy, minimumBy, notElem, find
  ) where

import Whnf.Base (Alternative (..), Foldable (..), MonadPlus, for_, forM_, strictFold1, traverse_)

foldlM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldlM f start t = foldr (\x next total -> f total x >>= next) return t start
{-# INLINE foldlM #-}

foldrM :: (Foldable t, Monad m) => (a -> b -> m b) -> b -> t a -> m b
foldrM f end t = foldl (\next x total -> f x total >>= next) return t end

sequenceA_ :: (Foldable t, Applicative f) => t (f a) -> f ()
sequenceA_ t = traverse_ id t
{-# INLINE sequenceA_ #-}

asum :: (Foldable t, Alternative f) => t (f a) -> f a
asum t = foldr (<|>) empty t
{-# INLINE asum #-}

msum :: (Foldable t, MonadPlus m) => t (m a) -> m a
msum t = asum t
{-# INLINE msum #-}

maximumBy, minimumBy :: Foldable t => (a -> a -> Ordering) -> t a -> a
maximumBy order t = strictFold1 "maximumBy" (\best x -> case order best x of { GT -> best; _ -> x }) t
minimumBy order t = strictFold1 "minimumBy" (\best x -> case order best x of { GT -> x; _ -> best }) t

find :: Foldable t => (a -> Bool) -> t a -> Maybe a
find p t = foldr (\x rest -> if p x then Just x else rest) Nothing t
{-# INLINE find #-}
