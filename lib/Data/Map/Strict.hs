-- Finite maps from ordered keys, whose values are evaluated before they are stored.
module Data.Map.Strict (module Data.Map.Strict, module Whnf.Map.Common) where

import Prelude hiding (map)
import Whnf.Containers (strictly)
import Whnf.Map.Common
import Whnf.Map.Set (Set)
import qualified Whnf.Map.Values as Values

adjust :: Ord k => (a -> a) -> k -> Map k a -> Map k a
adjust = Values.adjust strictly

adjustWithKey :: Ord k => (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey = Values.adjustWithKey strictly

alter :: Ord k => (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter = Values.alter strictly

alterF :: (Ord k, Functor f) => (Maybe a -> f (Maybe a)) -> k -> Map k a -> f (Map k a)
alterF = Values.alterF strictly

differenceWith :: Ord k => (a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWith = Values.differenceWith strictly

differenceWithKey :: Ord k => (k -> a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWithKey = Values.differenceWithKey strictly

fromAscList, fromDescList :: Eq k => [(k, a)] -> Map k a
fromAscList = Values.fromAscList strictly
fromDescList = Values.fromDescList strictly

fromAscListWith, fromDescListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWith = Values.fromAscListWith strictly
fromDescListWith = Values.fromDescListWith strictly

fromAscListWithKey, fromDescListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWithKey = Values.fromAscListWithKey strictly
fromDescListWithKey = Values.fromDescListWithKey strictly

fromDistinctAscList, fromDistinctDescList :: [(k, a)] -> Map k a
fromDistinctAscList = Values.fromDistinctAscList strictly
fromDistinctDescList = Values.fromDistinctDescList strictly

fromList :: Ord k => [(k, a)] -> Map k a
fromList = Values.fromList strictly

fromListWith :: Ord k => (a -> a -> a) -> [(k, a)] -> Map k a
fromListWith = Values.fromListWith strictly

fromListWithKey :: Ord k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromListWithKey = Values.fromListWithKey strictly

fromSet :: (k -> a) -> Set k -> Map k a
fromSet = Values.fromSet strictly

insert :: Ord k => k -> a -> Map k a -> Map k a
insert = Values.insert strictly

insertLookupWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey = Values.insertLookupWithKey strictly

insertWith :: Ord k => (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWith = Values.insertWith strictly

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey = Values.insertWithKey strictly

intersectionWith :: Ord k => (a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWith = Values.intersectionWith strictly

intersectionWithKey :: Ord k => (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWithKey = Values.intersectionWithKey strictly

map :: (a -> b) -> Map k a -> Map k b
map = Values.map strictly

mapAccum :: (s -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccum = Values.mapAccum strictly

mapAccumWithKey, mapAccumRWithKey :: (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumWithKey = Values.mapAccumWithKey strictly
mapAccumRWithKey = Values.mapAccumRWithKey strictly

mapEither :: (a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEither = Values.mapEither strictly

mapEitherWithKey :: (k -> a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEitherWithKey = Values.mapEitherWithKey strictly

mapKeysWith :: Ord k' => (a -> a -> a) -> (k -> k') -> Map k a -> Map k' a
mapKeysWith = Values.mapKeysWith strictly

mapMaybe :: (a -> Maybe b) -> Map k a -> Map k b
mapMaybe = Values.mapMaybe strictly

mapMaybeWithKey :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey = Values.mapMaybeWithKey strictly

mapWithKey :: (k -> a -> b) -> Map k a -> Map k b
mapWithKey = Values.mapWithKey strictly

mergeWithKey :: Ord k => (k -> a -> b -> Maybe c) -> (Map k a -> Map k c) -> (Map k b -> Map k c)
             -> Map k a -> Map k b -> Map k c
mergeWithKey = Values.mergeWithKey strictly

singleton :: k -> a -> Map k a
singleton = Values.singleton strictly

traverseMaybeWithKey :: Applicative t => (k -> a -> t (Maybe b)) -> Map k a -> t (Map k b)
traverseMaybeWithKey = Values.traverseMaybeWithKey strictly

traverseWithKey :: Applicative t => (k -> a -> t b) -> Map k a -> t (Map k b)
traverseWithKey = Values.traverseWithKey strictly

unionWith :: Ord k => (a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWith = Values.unionWith strictly

unionWithKey :: Ord k => (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWithKey = Values.unionWithKey strictly

unionsWith :: (Foldable f, Ord k) => (a -> a -> a) -> f (Map k a) -> Map k a
unionsWith = Values.unionsWith strictly

update :: Ord k => (a -> Maybe a) -> k -> Map k a -> Map k a
update = Values.update strictly

updateAt :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt = Values.updateAt strictly

updateLookupWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey = Values.updateLookupWithKey strictly

updateMin, updateMax :: (a -> Maybe a) -> Map k a -> Map k a
updateMin = Values.updateMin strictly
updateMax = Values.updateMax strictly

updateMinWithKey, updateMaxWithKey :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateMinWithKey = Values.updateMinWithKey strictly
updateMaxWithKey = Values.updateMaxWithKey strictly

updateWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> Map k a
updateWithKey = Values.updateWithKey strictly
