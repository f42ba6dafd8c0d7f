-- Finite maps from ordered keys, whose values are stored unevaluated.
module Data.Map.Lazy (module Data.Map.Lazy, module Whnf.Map.Common) where

import Prelude hiding (map)
import Whnf.Containers (lazily)
import Whnf.Map.Common
import Whnf.Map.Set (Set)
import qualified Whnf.Map.Values as Values

adjust :: Ord k => (a -> a) -> k -> Map k a -> Map k a
adjust = Values.adjust lazily

adjustWithKey :: Ord k => (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey = Values.adjustWithKey lazily

alter :: Ord k => (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter = Values.alter lazily

alterF :: (Ord k, Functor f) => (Maybe a -> f (Maybe a)) -> k -> Map k a -> f (Map k a)
alterF = Values.alterF lazily

differenceWith :: Ord k => (a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWith = Values.differenceWith lazily

differenceWithKey :: Ord k => (k -> a -> b -> Maybe a) -> Map k a -> Map k b -> Map k a
differenceWithKey = Values.differenceWithKey lazily

fromAscList, fromDescList :: Eq k => [(k, a)] -> Map k a
fromAscList = Values.fromAscList lazily
fromDescList = Values.fromDescList lazily

fromAscListWith, fromDescListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWith = Values.fromAscListWith lazily
fromDescListWith = Values.fromDescListWith lazily

fromAscListWithKey, fromDescListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromAscListWithKey = Values.fromAscListWithKey lazily
fromDescListWithKey = Values.fromDescListWithKey lazily

fromDistinctAscList, fromDistinctDescList :: [(k, a)] -> Map k a
fromDistinctAscList = Values.fromDistinctAscList lazily
fromDistinctDescList = Values.fromDistinctDescList lazily

fromList :: Ord k => [(k, a)] -> Map k a
fromList = Values.fromList lazily

fromListWith :: Ord k => (a -> a -> a) -> [(k, a)] -> Map k a
fromListWith = Values.fromListWith lazily

fromListWithKey :: Ord k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromListWithKey = Values.fromListWithKey lazily

fromSet :: (k -> a) -> Set k -> Map k a
fromSet = Values.fromSet lazily

insert :: Ord k => k -> a -> Map k a -> Map k a
insert = Values.insert lazily

insertLookupWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> (Maybe a, Map k a)
insertLookupWithKey = Values.insertLookupWithKey lazily

insertWith :: Ord k => (a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWith = Values.insertWith lazily

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey = Values.insertWithKey lazily

intersectionWith :: Ord k => (a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWith = Values.intersectionWith lazily

intersectionWithKey :: Ord k => (k -> a -> b -> c) -> Map k a -> Map k b -> Map k c
intersectionWithKey = Values.intersectionWithKey lazily

map :: (a -> b) -> Map k a -> Map k b
map = Values.map lazily

mapAccum :: (s -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccum = Values.mapAccum lazily

mapAccumWithKey, mapAccumRWithKey :: (s -> k -> a -> (s, b)) -> s -> Map k a -> (s, Map k b)
mapAccumWithKey = Values.mapAccumWithKey lazily
mapAccumRWithKey = Values.mapAccumRWithKey lazily

mapEither :: (a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEither = Values.mapEither lazily

mapEitherWithKey :: (k -> a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEitherWithKey = Values.mapEitherWithKey lazily

mapKeysWith :: Ord k' => (a -> a -> a) -> (k -> k') -> Map k a -> Map k' a
mapKeysWith = Values.mapKeysWith lazily

mapMaybe :: (a -> Maybe b) -> Map k a -> Map k b
mapMaybe = Values.mapMaybe lazily

mapMaybeWithKey :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey = Values.mapMaybeWithKey lazily

mapWithKey :: (k -> a -> b) -> Map k a -> Map k b
mapWithKey = Values.mapWithKey lazily

mergeWithKey :: Ord k => (k -> a -> b -> Maybe c) -> (Map k a -> Map k c) -> (Map k b -> Map k c)
             -> Map k a -> Map k b -> Map k c
mergeWithKey = Values.mergeWithKey lazily

singleton :: k -> a -> Map k a
singleton = Values.singleton lazily

traverseMaybeWithKey :: Applicative t => (k -> a -> t (Maybe b)) -> Map k a -> t (Map k b)
traverseMaybeWithKey = Values.traverseMaybeWithKey lazily

traverseWithKey :: Applicative t => (k -> a -> t b) -> Map k a -> t (Map k b)
traverseWithKey = Values.traverseWithKey lazily

unionWith :: Ord k => (a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWith = Values.unionWith lazily

unionWithKey :: Ord k => (k -> a -> a -> a) -> Map k a -> Map k a -> Map k a
unionWithKey = Values.unionWithKey lazily

unionsWith :: (Foldable f, Ord k) => (a -> a -> a) -> f (Map k a) -> Map k a
unionsWith = Values.unionsWith lazily

update :: Ord k => (a -> Maybe a) -> k -> Map k a -> Map k a
update = Values.update lazily

updateAt :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt = Values.updateAt lazily

updateLookupWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey = Values.updateLookupWithKey lazily

updateMin, updateMax :: (a -> Maybe a) -> Map k a -> Map k a
updateMin = Values.updateMin lazily
updateMax = Values.updateMax lazily

updateMinWithKey, updateMaxWithKey :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateMinWithKey = Values.updateMinWithKey lazily
updateMaxWithKey = Values.updateMaxWithKey lazily

updateWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> Map k a
updateWithKey = Values.updateWithKey lazily
