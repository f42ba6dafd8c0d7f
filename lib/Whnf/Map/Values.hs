-- The functions of Data.Map that store new values, each written once over a Force.
module Whnf.Map.Values
  ( module Whnf.Map.Values, mapWithKey, mapMaybeWithKey, mapEitherWithKey, traverseWithKey
  ) where

import Control.Applicative (liftA3)
import Data.Foldable (foldl')
import Prelude hiding (lookup)
import Whnf.Containers
import Whnf.Map.Common (lookup)
import Whnf.Map.Set (Set (..))
import Whnf.Map.Tree hiding (insert)
import qualified Whnf.Map.Tree as Tree

singleton :: Force -> k -> a -> Map k a
singleton force k x = force x (single k x)

-- One key

insert :: Ord k => Force -> k -> a -> Map k a -> Map k a
insert force !key x tree = force x (Tree.insert key x tree)

{-# INLINE insertWith #-}
insertWith :: Ord k => Force -> (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWith force f key x tree = edit (\k -> singleton force k x) combine key tree
  where combine n _ old l r = let new = f x old in force new (Node n key new l r)

insertWithKey :: Ord k => Force -> (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey force f key x tree = insertWith force (f key) key x tree

insertLookupWithKey :: Ord k => Force -> (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey force f key x tree = strictPair (lookup key tree) (insertWithKey force f key x tree)

adjust :: Ord k => Force -> (a -> a) -> k -> Map k a -> Map k a
adjust force f key tree = update force (\x -> Just (f x)) key tree

adjustWithKey :: Ord k => Force -> (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey force f key tree = updateWithKey force (\k x -> Just (f k x)) key tree

update :: Ord k => Force -> (a -> Maybe a) -> k -> Map k a -> Map k a
update force f key tree = updateWithKey force (\_ x -> f x) key tree

{-# INLINE updateWithKey #-}
updateWithKey :: Ord k => Force -> (k -> a -> Maybe a) -> k -> Map k a -> Map k a
updateWithKey force f key tree = edit (\_ -> Leaf) (\n k x -> refill force n k (f k x)) key tree

-- Returns the new value, or the old one if the entry was deleted.
updateLookupWithKey :: Ord k => Force -> (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey force f key tree = case locate key tree of
  Leaf -> (Nothing, tree)
  Node _ k x _ _ -> let !new = f k x in strictPair (maybe (Just x) Just new) (update force (const new) key tree)

{-# INLINE alter #-}
alter :: Ord k => Force -> (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter force f key tree =
  edit (\k -> refill force 1 k (f Nothing) Leaf Leaf) (\n k x -> refill force n k (f (Just x))) key tree

alterF :: (Ord k, Functor f) => Force -> (Maybe a -> f (Maybe a)) -> k -> Map k a -> f (Map k a)
alterF force f !key tree = fmap (\new -> alter force (const new) key tree) (f $! lookup key tree)

-- A node of known size with a new value, or its two sides joined.
{-# INLINE refill #-}
refill :: Force -> Int -> k -> Maybe a -> Map k a -> Map k a -> Map k a
refill force n k (Just x) l r = force x (Node n k x l r)
refill _ _ _ Nothing l r = append l r

-- One position

updateAt :: Force -> (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt force f = editAt "Map.updateAt: index out of range" (\k x -> linkMaybe force k (f k x))

updateMin, updateMax :: Force -> (a -> Maybe a) -> Map k a -> Map k a
updateMin force f = updateMinWithKey force (\_ x -> f x)
updateMax force f = updateMaxWithKey force (\_ x -> f x)

updateMinWithKey, updateMaxWithKey :: Force -> (k -> a -> Maybe a) -> Map k a -> Map k a
updateMinWithKey force f tree = if null tree then Leaf else updateAt force f 0 tree
updateMaxWithKey force f tree = if null tree then Leaf else updateAt force f (size tree - 1) tree

-- Two maps

unionWith :: Ord k => Force -> (a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWith force f = unionWithKey force (\_ x y -> f x y)

{-# INLINE unionWithKey #-}
unionWithKey :: Ord k => Force -> (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWithKey force f tree (Node 1 key y _ _) = edit (`single` y) (\n k x -> refill force n k (Just (f k x y))) key tree
unionWithKey force f tree other = merge (\k x y -> linkMaybe force k (Just (f k x y))) link id id tree other

unionsWith :: (Foldable f, Ord k) => Force -> (a -> a -> a) -> f (Map k a) -> Map k a
unionsWith force f = foldl' (unionWith force f) Leaf

differenceWith :: Ord k => Force -> (a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWith force f = differenceWithKey force (\_ x y -> f x y)

differenceWithKey :: Ord k => Force -> (k -> a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWithKey force f = merge (\k x y -> linkMaybe force k (f k x y)) link id (const Leaf)

intersectionWith :: Ord k => Force -> (a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWith force f = intersectionWithKey force (\_ x y -> f x y)

{-# INLINE intersectionWithKey #-}
intersectionWithKey :: Ord k => Force -> (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWithKey force f =
  merge (\k x y -> linkMaybe force k (Just (f k x y))) (\_ _ -> append) (const Leaf) (const Leaf)

mergeWithKey :: Ord k => Force -> (k -> a -> b -> Maybe c) -> (Map k a -> Map k c) -> (Map k b -> Map k c)
             -> Map k a -> Map k b -> Map k c
mergeWithKey force f onlyFirst onlySecond = merge (\k x y -> linkMaybe force k (f k x y)) alone onlyFirst onlySecond
  where alone k x = linkMaybe lazily k (withMin Nothing (\_ z -> Just z) (onlyFirst (single k x)))

-- Whole maps

map :: Force -> (a -> b) -> Map k a -> Map k b
map force f = mapWithKey force (\_ x -> f x)

mapMaybe :: Force -> (a -> Maybe b) -> Map k a -> Map k b
mapMaybe force f = mapMaybeWithKey force (\_ x -> f x)

mapEither :: Force -> (a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEither force f = mapEitherWithKey force (\_ x -> f x)

traverseMaybeWithKey :: Applicative t => Force -> (k -> a -> t (Maybe b)) -> Map k a -> t (Map k b)
traverseMaybeWithKey force f = go
  where
    go Leaf = pure Leaf
    go (Node _ k x l r) = liftA3 (\l' entry r' -> linkMaybe force k entry l' r') (go l) (f k x) (go r)

mapAccum :: Force -> (s -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccum force f = mapAccumWithKey force (\s _ x -> f s x)

mapAccumWithKey, mapAccumRWithKey :: Force -> (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumWithKey _ _ s Leaf = (s, Leaf)
mapAccumWithKey force f s (Node n k x l r) = force y (s3, Node n k y l' r')
  where
    (s1, l') = mapAccumWithKey force f s l
    (s2, y) = f s1 k x
    (s3, r') = mapAccumWithKey force f s2 r
mapAccumRWithKey _ _ s Leaf = (s, Leaf)
mapAccumRWithKey force f s (Node n k x l r) = force y (s3, Node n k y l' r')
  where
    (s1, r') = mapAccumRWithKey force f s r
    (s2, y) = f s1 k x
    (s3, l') = mapAccumRWithKey force f s2 l

mapKeysWith :: Ord k' => Force -> (a -> a -> a) -> (k -> k') -> Map k a -> Map k' a
mapKeysWith force combine f = foldlWithKey' (\tree k x -> insertWith force combine (f k) x tree) Leaf

-- From lists and sets

fromSet :: Force -> (k -> a) -> Set k -> Map k a
fromSet force f (Set tree) = mapWithKey force (\k _ -> f k) tree

fromList :: Ord k => Force -> [(k, a)] -> Map k a
fromList force entries = fromItems (forceEntry force) entries

{-# INLINE fromListWith #-}
fromListWith :: Ord k => Force -> (a -> a -> a) -> [(k, a)] -> Map k a
fromListWith force f entries = foldl' (\tree (k, x) -> insertWith force f k x tree) Leaf entries

{-# INLINE fromListWithKey #-}
fromListWithKey :: Ord k => Force -> (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromListWithKey force f entries = foldl' (\tree (k, x) -> insertWithKey force f k x tree) Leaf entries

fromAscList, fromDescList :: Eq k => Force -> [(k, a)] -> Map k a
fromAscList force = fromAscListWithKey force (\_ new _ -> new)
fromDescList force = fromDescListWithKey force (\_ new _ -> new)

fromAscListWith, fromDescListWith :: Eq k => Force -> (a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWith force f = fromAscListWithKey force (\_ new old -> f new old)
fromDescListWith force f = fromDescListWithKey force (\_ new old -> f new old)

fromAscListWithKey, fromDescListWithKey :: Eq k => Force -> (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWithKey force f entries = fromDistinctAscList force (combineAdjacent force f entries)
fromDescListWithKey force f entries = fromDistinctDescList force (combineAdjacent force f entries)

fromDistinctAscList, fromDistinctDescList :: Force -> [(k, a)] -> Map k a
fromDistinctAscList force entries = fromAscending (forceEntry force) entries
fromDistinctDescList force entries = fromDescending (forceEntry force) entries
