-- The functions of Data.Map.Lazy and .Strict that store new values.

import Control.Applicative (liftA3)
import qualified Data.Foldable as Foldable
import Prelude hiding (lookup, null)
import Whnf.Containers
import Whnf.Map.Common
import Whnf.Map.Set (Set (..))
import Whnf.Map.Tree (Map (..), append, edit, editAt, fromAscending, fromDescending, fromItems, link, linkMaybe,
                      locate, merge, refill, single, withMin)
import qualified Whnf.Map.Tree as Tree

singleton :: k -> a -> Map k a
singleton k x = force x (single k x)

-- One key

insert :: Ord k => k -> a -> Map k a -> Map k a
insert !key x tree = force x (Tree.insert key x tree)

{-# INLINE insertWith #-}
insertWith :: Ord k => (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWith f key x tree = edit (\k -> singleton k x) combine key tree
  where combine n _ old l r = let new = f x old in force new (Node n key new l r)

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey f key x tree = insertWith (f key) key x tree

insertLookupWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey f key x tree = strictPair (lookup key tree) (insertWithKey f key x tree)

adjust :: Ord k => (a -> a) -> k -> Map k a -> Map k a
adjust f key tree = update (\x -> Just (f x)) key tree

adjustWithKey :: Ord k => (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey f key tree = updateWithKey (\k x -> Just (f k x)) key tree

update :: Ord k => (a -> Maybe a) -> k -> Map k a -> Map k a
update f key tree = updateWithKey (\_ x -> f x) key tree

{-# INLINE updateWithKey #-}
updateWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> Map k a
updateWithKey f key tree = edit (\_ -> Leaf) (\n k x -> refill force n k (f k x)) key tree

-- Returns the new value, or the old one if the entry was deleted.
updateLookupWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey f key tree = case locate key tree of
  Leaf -> (Nothing, tree)
  Node _ k x _ _ -> let !new = f k x in strictPair (maybe (Just x) Just new) (update (const new) key tree)

{-# INLINE alter #-}
alter :: Ord k => (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter f key tree =
  edit (\k -> refill force 1 k (f Nothing) Leaf Leaf) (\n k x -> refill force n k (f (Just x))) key tree

alterF :: (Ord k, Functor f) => (Maybe a -> f (Maybe a)) -> k -> Map k a -> f (Map k a)
alterF f !key tree = fmap (\new -> alter (const new) key tree) (f $! lookup key tree)

-- One position

updateAt :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt f = editAt "Map.updateAt: index out of range" (\k x -> linkMaybe force k (f k x))

updateMin, updateMax :: (a -> Maybe a) -> Map k a -> Map k a
updateMin f = updateMinWithKey (\_ x -> f x)
updateMax f = updateMaxWithKey (\_ x -> f x)

updateMinWithKey, updateMaxWithKey :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateMinWithKey f tree = if null tree then Leaf else updateAt f 0 tree
updateMaxWithKey f tree = if null tree then Leaf else updateAt f (size tree - 1) tree

-- Two maps

unionWith :: Ord k => (a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWith f = unionWithKey (\_ x y -> f x y)

{-# INLINE unionWithKey #-}
unionWithKey :: Ord k => (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWithKey f tree (Node 1 key y _ _) = edit (`single` y) (\n k x -> refill force n k (Just (f k x y))) key tree
unionWithKey f tree other = merge (\k x y -> linkMaybe force k (Just (f k x y))) link id id tree other

unionsWith :: (Foldable f, Ord k) => (a -> a -> a) -> f (Map k a) -> Map k a
unionsWith f = Foldable.foldl' (unionWith f) Leaf

differenceWith :: Ord k => (a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWith f = differenceWithKey (\_ x y -> f x y)

differenceWithKey :: Ord k => (k -> a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWithKey f = merge (\k x y -> linkMaybe force k (f k x y)) link id (const Leaf)

intersectionWith :: Ord k => (a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWith f = intersectionWithKey (\_ x y -> f x y)

{-# INLINE intersectionWithKey #-}
intersectionWithKey :: Ord k => (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWithKey f =
  merge (\k x y -> linkMaybe force k (Just (f k x y))) (\_ _ -> append) (const Leaf) (const Leaf)

mergeWithKey :: Ord k => (k -> a -> b -> Maybe c) -> (Map k a -> Map k c) -> (Map k b -> Map k c)
             -> Map k a -> Map k b -> Map k c
mergeWithKey f onlyFirst onlySecond = merge (\k x y -> linkMaybe force k (f k x y)) alone onlyFirst onlySecond
  where alone k x = linkMaybe lazily k (withMin Nothing (\_ z -> Just z) (onlyFirst (single k x)))

-- Whole maps

mapWithKey :: (k -> a -> b) -> Map k a -> Map k b
mapWithKey = Tree.mapWithKey force

mapMaybeWithKey :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey = Tree.mapMaybeWithKey force

mapEitherWithKey :: (k -> a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEitherWithKey = Tree.mapEitherWithKey force

traverseWithKey :: Applicative t => (k -> a -> t b) -> Map k a -> t (Map k b)
traverseWithKey = Tree.traverseWithKey force

map :: (a -> b) -> Map k a -> Map k b
map f = mapWithKey (\_ x -> f x)

mapMaybe :: (a -> Maybe b) -> Map k a -> Map k b
mapMaybe f = mapMaybeWithKey (\_ x -> f x)

mapEither :: (a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEither f = mapEitherWithKey (\_ x -> f x)

traverseMaybeWithKey :: Applicative t => (k -> a -> t (Maybe b)) -> Map k a -> t (Map k b)
traverseMaybeWithKey f = go
  where
    go Leaf = pure Leaf
    go (Node _ k x l r) = liftA3 (\l' entry r' -> linkMaybe force k entry l' r') (go l) (f k x) (go r)

mapAccum :: (s -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccum f = mapAccumWithKey (\s _ x -> f s x)

mapAccumWithKey, mapAccumRWithKey :: (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumWithKey _ s Leaf = (s, Leaf)
mapAccumWithKey f s (Node n k x l r) = force y (s3, Node n k y l' r')
  where
    (s1, l') = mapAccumWithKey f s l
    (s2, y) = f s1 k x
    (s3, r') = mapAccumWithKey f s2 r
mapAccumRWithKey _ s Leaf = (s, Leaf)
mapAccumRWithKey f s (Node n k x l r) = force y (s3, Node n k y l' r')
  where
    (s1, r') = mapAccumRWithKey f s r
    (s2, y) = f s1 k x
    (s3, l') = mapAccumRWithKey f s2 l

mapKeysWith :: Ord k' => (a -> a -> a) -> (k -> k') -> Map k a -> Map k' a
mapKeysWith combine f = foldlWithKey' (\tree k x -> insertWith combine (f k) x tree) Leaf

-- From lists and sets

fromSet :: (k -> a) -> Set k -> Map k a
fromSet f (Set tree) = mapWithKey (\k _ -> f k) tree

fromList :: Ord k => [(k, a)] -> Map k a
fromList entries = fromItems (forceEntry force) entries

{-# INLINE fromListWith #-}
fromListWith :: Ord k => (a -> a -> a) -> [(k, a)] -> Map k a
fromListWith f entries = Foldable.foldl' (\tree (k, x) -> insertWith f k x tree) Leaf entries

{-# INLINE fromListWithKey #-}
fromListWithKey :: Ord k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromListWithKey f entries = Foldable.foldl' (\tree (k, x) -> insertWithKey f k x tree) Leaf entries

fromAscList, fromDescList :: Eq k => [(k, a)] -> Map k a
fromAscList = fromAscListWithKey (\_ new _ -> new)
fromDescList = fromDescListWithKey (\_ new _ -> new)

fromAscListWith, fromDescListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWith f = fromAscListWithKey (\_ new old -> f new old)
fromDescListWith f = fromDescListWithKey (\_ new old -> f new old)

fromAscListWithKey, fromDescListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWithKey f entries = fromDistinctAscList (combineAdjacent force f entries)
fromDescListWithKey f entries = fromDistinctDescList (combineAdjacent force f entries)

fromDistinctAscList, fromDistinctDescList :: [(k, a)] -> Map k a
fromDistinctAscList entries = fromAscending (forceEntry force) entries
fromDistinctDescList entries = fromDescending (forceEntry force) entries
