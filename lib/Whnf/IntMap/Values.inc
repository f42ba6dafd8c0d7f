-- The functions of Data.IntMap.Lazy and .Strict that store new values.

import qualified Data.Foldable as Foldable
import Prelude hiding (lookup, null)
import Whnf.Containers
import Whnf.IntMap.Common
import Whnf.IntMap.Set (IntSet)
import qualified Whnf.IntMap.Set as Set
import Whnf.IntMap.Trie
import qualified Whnf.IntMap.Trie as Trie

singleton :: Key -> a -> IntMap a
singleton = Trie.singleton force

fromList :: [(Key, a)] -> IntMap a
fromList = Trie.fromList force

-- One key

insert :: Key -> a -> IntMap a -> IntMap a
insert !key x trie = force x (store key x trie)

{-# INLINE insertWith #-}
insertWith :: (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWith f key x trie = edit (\k -> singleton k x) (\k old -> singleton k (f x old)) key trie

insertWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWithKey f key x trie = insertWith (f key) key x trie

insertLookupWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> (Maybe a, IntMap a)
insertLookupWithKey f key x trie = strictPair (lookup key trie) (insertWithKey f key x trie)

adjust :: (a -> a) -> Key -> IntMap a -> IntMap a
adjust f key trie = update (\x -> Just (f x)) key trie

adjustWithKey :: (Key -> a -> a) -> Key -> IntMap a -> IntMap a
adjustWithKey f key trie = updateWithKey (\k x -> Just (f k x)) key trie

update :: (a -> Maybe a) -> Key -> IntMap a -> IntMap a
update f key trie = updateWithKey (\_ x -> f x) key trie

{-# INLINE updateWithKey #-}
updateWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> IntMap a
updateWithKey f key trie = edit (const Nil) (\k x -> entryMaybe force k (f k x)) key trie

-- Unlike Data.Map's, this returns the old value.
updateLookupWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> (Maybe a, IntMap a)
updateLookupWithKey f key trie = strictPair (lookup key trie) (updateWithKey f key trie)

{-# INLINE alter #-}
alter :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter f key trie = edit (\k -> entryMaybe force k (f Nothing)) (\k x -> entryMaybe force k (f (Just x))) key trie

alterF :: Functor f => (Maybe a -> f (Maybe a)) -> Key -> IntMap a -> f (IntMap a)
alterF f key trie = fmap (\new -> alter (const new) key trie) (f (lookup key trie))

updateMin, updateMax :: (a -> Maybe a) -> IntMap a -> IntMap a
updateMin f = updateMinWithKey (\_ x -> f x)
updateMax f = updateMaxWithKey (\_ x -> f x)

updateMinWithKey, updateMaxWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMinWithKey _ Nil = error "updateMinWithKey Nil"
updateMinWithKey f trie = editMin (\key x -> entryMaybe force key (f key x)) trie
updateMaxWithKey _ Nil = error "updateMaxWithKey Nil"
updateMaxWithKey f trie = editMax (\key x -> entryMaybe force key (f key x)) trie

-- Two maps

unionWith :: (a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWith f = unionWithKey (\_ x y -> f x y)

unionWithKey :: (Key -> a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWithKey f = mergeWithKey (\key x y -> Just (f key x y)) id id

unionsWith :: Foldable f => (a -> a -> a) -> f (IntMap a) -> IntMap a
unionsWith f = Foldable.foldl' (unionWith f) Nil

differenceWith :: (a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWith f = differenceWithKey (\_ x y -> f x y)

differenceWithKey :: (Key -> a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWithKey f = mergeWithKey f id (const Nil)

intersectionWith :: (a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWith f = intersectionWithKey (\_ x y -> f x y)

intersectionWithKey :: (Key -> a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWithKey f = mergeWithKey (\key x y -> Just (f key x y)) (const Nil) (const Nil)

{-# INLINE mergeWithKey #-}
mergeWithKey :: (Key -> a -> b -> Maybe c) -> (IntMap a -> IntMap c) -> (IntMap b -> IntMap c)
             -> IntMap a -> IntMap b -> IntMap c
mergeWithKey f onlyFirst onlySecond = merge (\key x y -> entryMaybe force key (f key x y)) onlyFirst onlySecond

-- Whole maps

map :: (a -> b) -> IntMap a -> IntMap b
map f = mapWithKey (\_ x -> f x)

mapWithKey :: (Key -> a -> b) -> IntMap a -> IntMap b
mapWithKey f = editAll (\key x -> singleton key (f key x))

mapMaybe :: (a -> Maybe b) -> IntMap a -> IntMap b
mapMaybe f = mapMaybeWithKey (\_ x -> f x)

mapMaybeWithKey :: (Key -> a -> Maybe b) -> IntMap a -> IntMap b
mapMaybeWithKey f = editAll (\key x -> entryMaybe force key (f key x))

mapEither :: (a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEither f = mapEitherWithKey (\_ x -> f x)

mapEitherWithKey :: (Key -> a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEitherWithKey f = distribute $ \key x -> case f key x of
  Left y -> (singleton key y, Nil)
  Right z -> (Nil, singleton key z)

traverseWithKey :: Applicative t => (Key -> a -> t b) -> IntMap a -> t (IntMap b)
traverseWithKey f = traverseEntries (\key x -> fmap (singleton key) (f key x))

traverseMaybeWithKey :: Applicative t => (Key -> a -> t (Maybe b)) -> IntMap a -> t (IntMap b)
traverseMaybeWithKey f = traverseEntries (\key x -> fmap (entryMaybe force key) (f key x))

mapAccum :: (s -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccum f = mapAccumWithKey (\s _ x -> f s x)

mapAccumWithKey, mapAccumRWithKey :: (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccumWithKey = accumulate force True
mapAccumRWithKey = accumulate force False

mapKeysWith :: (a -> a -> a) -> (Key -> Key) -> IntMap a -> IntMap a
mapKeysWith combine f trie = fromListWith combine [(f key, x) | (key, x) <- assocs trie]

-- From lists and sets

fromSet :: (Key -> a) -> IntSet -> IntMap a
fromSet f set = fromList [(key, f key) | key <- Set.toList set]

fromListWith, fromAscListWith :: (a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWith f = fromListWithKey (\_ new old -> f new old)
fromAscListWith = fromListWith

{-# INLINE fromListWithKey #-}
fromListWithKey, fromAscListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWithKey f = fromItems force id (\key new old -> singleton key (f key new old))
fromAscListWithKey = fromListWithKey

fromAscList, fromDistinctAscList :: [(Key, a)] -> IntMap a
fromAscList = fromList
fromDistinctAscList = fromList
