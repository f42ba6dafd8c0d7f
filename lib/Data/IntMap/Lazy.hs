-- Finite maps from Int, whose values are stored unevaluated.
module Data.IntMap.Lazy (module Data.IntMap.Lazy, module Whnf.IntMap.Common) where

import Prelude hiding (map)
import Whnf.Containers (lazily)
import Whnf.IntMap.Common
import Whnf.IntMap.Set (IntSet)
import qualified Whnf.IntMap.Values as Values

adjust :: (a -> a) -> Key -> IntMap a -> IntMap a
adjust = Values.adjust lazily

adjustWithKey :: (Key -> a -> a) -> Key -> IntMap a -> IntMap a
adjustWithKey = Values.adjustWithKey lazily

alter :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter = Values.alter lazily

alterF :: Functor f => (Maybe a -> f (Maybe a)) -> Key -> IntMap a -> f (IntMap a)
alterF = Values.alterF lazily

differenceWith :: (a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWith = Values.differenceWith lazily

differenceWithKey :: (Key -> a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWithKey = Values.differenceWithKey lazily

fromAscList, fromDistinctAscList :: [(Key, a)] -> IntMap a
fromAscList = Values.fromAscList lazily
fromDistinctAscList = Values.fromDistinctAscList lazily

fromList :: [(Key, a)] -> IntMap a
fromList = Values.fromList lazily

fromListWith, fromAscListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWith = Values.fromListWith lazily
fromAscListWith = Values.fromAscListWith lazily

fromListWithKey, fromAscListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWithKey = Values.fromListWithKey lazily
fromAscListWithKey = Values.fromAscListWithKey lazily

fromSet :: (Key -> a) -> IntSet -> IntMap a
fromSet = Values.fromSet lazily

insert :: Key -> a -> IntMap a -> IntMap a
insert = Values.insert lazily

insertLookupWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> (Maybe a, IntMap a)
insertLookupWithKey = Values.insertLookupWithKey lazily

insertWith :: (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWith = Values.insertWith lazily

insertWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWithKey = Values.insertWithKey lazily

intersectionWith :: (a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWith = Values.intersectionWith lazily

intersectionWithKey :: (Key -> a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWithKey = Values.intersectionWithKey lazily

map :: (a -> b) -> IntMap a -> IntMap b
map = Values.map lazily

mapAccum :: (s -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccum = Values.mapAccum lazily

mapAccumWithKey, mapAccumRWithKey :: (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccumWithKey = Values.mapAccumWithKey lazily
mapAccumRWithKey = Values.mapAccumRWithKey lazily

mapEither :: (a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEither = Values.mapEither lazily

mapEitherWithKey :: (Key -> a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEitherWithKey = Values.mapEitherWithKey lazily

mapKeysWith :: (a -> a -> a) -> (Key -> Key) -> IntMap a -> IntMap a
mapKeysWith = Values.mapKeysWith lazily

mapMaybe :: (a -> Maybe b) -> IntMap a -> IntMap b
mapMaybe = Values.mapMaybe lazily

mapMaybeWithKey :: (Key -> a -> Maybe b) -> IntMap a -> IntMap b
mapMaybeWithKey = Values.mapMaybeWithKey lazily

mapWithKey :: (Key -> a -> b) -> IntMap a -> IntMap b
mapWithKey = Values.mapWithKey lazily

mergeWithKey :: (Key -> a -> b -> Maybe c) -> (IntMap a -> IntMap c) -> (IntMap b -> IntMap c)
             -> IntMap a -> IntMap b -> IntMap c
mergeWithKey = Values.mergeWithKey lazily

singleton :: Key -> a -> IntMap a
singleton = Values.singleton lazily

traverseMaybeWithKey :: Applicative t => (Key -> a -> t (Maybe b)) -> IntMap a -> t (IntMap b)
traverseMaybeWithKey = Values.traverseMaybeWithKey lazily

traverseWithKey :: Applicative t => (Key -> a -> t b) -> IntMap a -> t (IntMap b)
traverseWithKey = Values.traverseWithKey lazily

unionWith :: (a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWith = Values.unionWith lazily

unionWithKey :: (Key -> a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWithKey = Values.unionWithKey lazily

unionsWith :: Foldable f => (a -> a -> a) -> f (IntMap a) -> IntMap a
unionsWith = Values.unionsWith lazily

update :: (a -> Maybe a) -> Key -> IntMap a -> IntMap a
update = Values.update lazily

updateLookupWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> (Maybe a, IntMap a)
updateLookupWithKey = Values.updateLookupWithKey lazily

updateMin, updateMax :: (a -> Maybe a) -> IntMap a -> IntMap a
updateMin = Values.updateMin lazily
updateMax = Values.updateMax lazily

updateMinWithKey, updateMaxWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMinWithKey = Values.updateMinWithKey lazily
updateMaxWithKey = Values.updateMaxWithKey lazily

updateWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> IntMap a
updateWithKey = Values.updateWithKey lazily
