-- Finite maps from Int, whose values are evaluated before they are stored.
module Data.IntMap.Strict (module Data.IntMap.Strict, module Whnf.IntMap.Common) where

import Prelude hiding (map)
import Whnf.Containers (strictly)
import Whnf.IntMap.Common
import Whnf.IntMap.Set (IntSet)
import qualified Whnf.IntMap.Values as Values

adjust :: (a -> a) -> Key -> IntMap a -> IntMap a
adjust = Values.adjust strictly

adjustWithKey :: (Key -> a -> a) -> Key -> IntMap a -> IntMap a
adjustWithKey = Values.adjustWithKey strictly

alter :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter = Values.alter strictly

alterF :: Functor f => (Maybe a -> f (Maybe a)) -> Key -> IntMap a -> f (IntMap a)
alterF = Values.alterF strictly

differenceWith :: (a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWith = Values.differenceWith strictly

differenceWithKey :: (Key -> a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWithKey = Values.differenceWithKey strictly

fromAscList, fromDistinctAscList :: [(Key, a)] -> IntMap a
fromAscList = Values.fromAscList strictly
fromDistinctAscList = Values.fromDistinctAscList strictly

fromList :: [(Key, a)] -> IntMap a
fromList = Values.fromList strictly

fromListWith, fromAscListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWith = Values.fromListWith strictly
fromAscListWith = Values.fromAscListWith strictly

fromListWithKey, fromAscListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWithKey = Values.fromListWithKey strictly
fromAscListWithKey = Values.fromAscListWithKey strictly

fromSet :: (Key -> a) -> IntSet -> IntMap a
fromSet = Values.fromSet strictly

insert :: Key -> a -> IntMap a -> IntMap a
insert = Values.insert strictly

insertLookupWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> (Maybe a, IntMap a)
insertLookupWithKey = Values.insertLookupWithKey strictly

insertWith :: (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWith = Values.insertWith strictly

insertWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWithKey = Values.insertWithKey strictly

intersectionWith :: (a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWith = Values.intersectionWith strictly

intersectionWithKey :: (Key -> a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWithKey = Values.intersectionWithKey strictly

map :: (a -> b) -> IntMap a -> IntMap b
map = Values.map strictly

mapAccum :: (s -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccum = Values.mapAccum strictly

mapAccumWithKey, mapAccumRWithKey :: (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccumWithKey = Values.mapAccumWithKey strictly
mapAccumRWithKey = Values.mapAccumRWithKey strictly

mapEither :: (a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEither = Values.mapEither strictly

mapEitherWithKey :: (Key -> a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEitherWithKey = Values.mapEitherWithKey strictly

mapKeysWith :: (a -> a -> a) -> (Key -> Key) -> IntMap a -> IntMap a
mapKeysWith = Values.mapKeysWith strictly

mapMaybe :: (a -> Maybe b) -> IntMap a -> IntMap b
mapMaybe = Values.mapMaybe strictly

mapMaybeWithKey :: (Key -> a -> Maybe b) -> IntMap a -> IntMap b
mapMaybeWithKey = Values.mapMaybeWithKey strictly

mapWithKey :: (Key -> a -> b) -> IntMap a -> IntMap b
mapWithKey = Values.mapWithKey strictly

mergeWithKey :: (Key -> a -> b -> Maybe c) -> (IntMap a -> IntMap c) -> (IntMap b -> IntMap c)
             -> IntMap a -> IntMap b -> IntMap c
mergeWithKey = Values.mergeWithKey strictly

singleton :: Key -> a -> IntMap a
singleton = Values.singleton strictly

traverseMaybeWithKey :: Applicative t => (Key -> a -> t (Maybe b)) -> IntMap a -> t (IntMap b)
traverseMaybeWithKey = Values.traverseMaybeWithKey strictly

traverseWithKey :: Applicative t => (Key -> a -> t b) -> IntMap a -> t (IntMap b)
traverseWithKey = Values.traverseWithKey strictly

unionWith :: (a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWith = Values.unionWith strictly

unionWithKey :: (Key -> a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWithKey = Values.unionWithKey strictly

unionsWith :: Foldable f => (a -> a -> a) -> f (IntMap a) -> IntMap a
unionsWith = Values.unionsWith strictly

update :: (a -> Maybe a) -> Key -> IntMap a -> IntMap a
update = Values.update strictly

updateLookupWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> (Maybe a, IntMap a)
updateLookupWithKey = Values.updateLookupWithKey strictly

updateMin, updateMax :: (a -> Maybe a) -> IntMap a -> IntMap a
updateMin = Values.updateMin strictly
updateMax = Values.updateMax strictly

updateMinWithKey, updateMaxWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMinWithKey = Values.updateMinWithKey strictly
updateMaxWithKey = Values.updateMaxWithKey strictly

updateWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> IntMap a
updateWithKey = Values.updateWithKey strictly
