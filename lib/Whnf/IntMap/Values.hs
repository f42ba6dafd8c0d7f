-- The functions of Data.IntMap that store new values, each written once over a Force.
module Whnf.IntMap.Values (module Whnf.IntMap.Values, singleton, fromList) where

import Data.Foldable (foldl')
import Prelude hiding (lookup)
import Whnf.Containers
import Whnf.IntMap.Common (lookup)
import Whnf.IntMap.Set (IntSet)
import qualified Whnf.IntMap.Set as Set
import Whnf.IntMap.Trie

-- One key

insert :: Force -> Key -> a -> IntMap a -> IntMap a
insert force !key x trie = force x (store key x trie)

{-# INLINE insertWith #-}
insertWith :: Force -> (a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWith force f key x trie = edit (\k -> singleton force k x) (\k old -> singleton force k (f x old)) key trie

insertWithKey :: Force -> (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWithKey force f key x trie = insertWith force (f key) key x trie

insertLookupWithKey :: Force -> (Key -> a -> a -> a) -> Key -> a -> IntMap a -> (Maybe a, IntMap a)
insertLookupWithKey force f key x trie = strictPair (lookup key trie) (insertWithKey force f key x trie)

adjust :: Force -> (a -> a) -> Key -> IntMap a -> IntMap a
adjust force f key trie = update force (\x -> Just (f x)) key trie

adjustWithKey :: Force -> (Key -> a -> a) -> Key -> IntMap a -> IntMap a
adjustWithKey force f key trie = updateWithKey force (\k x -> Just (f k x)) key trie

update :: Force -> (a -> Maybe a) -> Key -> IntMap a -> IntMap a
update force f key trie = updateWithKey force (\_ x -> f x) key trie

{-# INLINE updateWithKey #-}
updateWithKey :: Force -> (Key -> a -> Maybe a) -> Key -> IntMap a -> IntMap a
updateWithKey force f key trie = edit (const Nil) (\k x -> entryMaybe force k (f k x)) key trie

-- Unlike Data.Map's, this returns the old value.
updateLookupWithKey :: Force -> (Key -> a -> Maybe a) -> Key -> IntMap a -> (Maybe a, IntMap a)
updateLookupWithKey force f key trie = strictPair (lookup key trie) (updateWithKey force f key trie)

{-# INLINE alter #-}
alter :: Force -> (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter force f key trie = edit (\k -> entryMaybe force k (f Nothing)) (\k x -> entryMaybe force k (f (Just x))) key trie

alterF :: Functor f => Force -> (Maybe a -> f (Maybe a)) -> Key -> IntMap a -> f (IntMap a)
alterF force f key trie = fmap (\new -> alter force (const new) key trie) (f (lookup key trie))

updateMin, updateMax :: Force -> (a -> Maybe a) -> IntMap a -> IntMap a
updateMin force f = updateMinWithKey force (\_ x -> f x)
updateMax force f = updateMaxWithKey force (\_ x -> f x)

updateMinWithKey, updateMaxWithKey :: Force -> (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMinWithKey _ _ Nil = error "updateMinWithKey Nil"
updateMinWithKey force f trie = editMin (\key x -> entryMaybe force key (f key x)) trie
updateMaxWithKey _ _ Nil = error "updateMaxWithKey Nil"
updateMaxWithKey force f trie = editMax (\key x -> entryMaybe force key (f key x)) trie

-- Two maps

unionWith :: Force -> (a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWith force f = unionWithKey force (\_ x y -> f x y)

unionWithKey :: Force -> (Key -> a -> a -> a) -> IntMap a -> IntMap a -> IntMap a
unionWithKey force f = mergeWithKey force (\key x y -> Just (f key x y)) id id

unionsWith :: Foldable f => Force -> (a -> a -> a) -> f (IntMap a) -> IntMap a
unionsWith force f = foldl' (unionWith force f) Nil

differenceWith :: Force -> (a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWith force f = differenceWithKey force (\_ x y -> f x y)

differenceWithKey :: Force -> (Key -> a -> b -> Maybe a) -> IntMap a -> IntMap b -> IntMap a
differenceWithKey force f = mergeWithKey force f id (const Nil)

intersectionWith :: Force -> (a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWith force f = intersectionWithKey force (\_ x y -> f x y)

intersectionWithKey :: Force -> (Key -> a -> b -> c) -> IntMap a -> IntMap b -> IntMap c
intersectionWithKey force f = mergeWithKey force (\key x y -> Just (f key x y)) (const Nil) (const Nil)

{-# INLINE mergeWithKey #-}
mergeWithKey :: Force -> (Key -> a -> b -> Maybe c) -> (IntMap a -> IntMap c) -> (IntMap b -> IntMap c)
             -> IntMap a -> IntMap b -> IntMap c
mergeWithKey force f onlyFirst onlySecond = merge (\key x y -> entryMaybe force key (f key x y)) onlyFirst onlySecond

-- Whole maps

map :: Force -> (a -> b) -> IntMap a -> IntMap b
map force f = mapWithKey force (\_ x -> f x)

mapWithKey :: Force -> (Key -> a -> b) -> IntMap a -> IntMap b
mapWithKey force f = editAll (\key x -> singleton force key (f key x))

mapMaybe :: Force -> (a -> Maybe b) -> IntMap a -> IntMap b
mapMaybe force f = mapMaybeWithKey force (\_ x -> f x)

mapMaybeWithKey :: Force -> (Key -> a -> Maybe b) -> IntMap a -> IntMap b
mapMaybeWithKey force f = editAll (\key x -> entryMaybe force key (f key x))

mapEither :: Force -> (a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEither force f = mapEitherWithKey force (\_ x -> f x)

mapEitherWithKey :: Force -> (Key -> a -> Either b c) -> IntMap a -> (IntMap b, IntMap c)
mapEitherWithKey force f = distribute $ \key x -> case f key x of
  Left y -> (singleton force key y, Nil)
  Right z -> (Nil, singleton force key z)

traverseWithKey :: Applicative t => Force -> (Key -> a -> t b) -> IntMap a -> t (IntMap b)
traverseWithKey force f = traverseEntries (\key x -> fmap (singleton force key) (f key x))

traverseMaybeWithKey :: Applicative t => Force -> (Key -> a -> t (Maybe b)) -> IntMap a -> t (IntMap b)
traverseMaybeWithKey force f = traverseEntries (\key x -> fmap (entryMaybe force key) (f key x))

mapAccum :: Force -> (s -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccum force f = mapAccumWithKey force (\s _ x -> f s x)

mapAccumWithKey, mapAccumRWithKey :: Force -> (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
mapAccumWithKey force = accumulate force True
mapAccumRWithKey force = accumulate force False

accumulate :: Force -> Bool -> (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
accumulate force isAscending f = go
  where
    go s Nil = pair s Nil
    go s (Entry key x) = let (s', y) = f s key x in pair s' (singleton force key y)
    go s (Branch middle l r)
      | isAscending = let (s1, l') = go s l; (s2, r') = go s1 r in pair s2 (Branch middle l' r')
      | otherwise = let (s1, r') = go s r; (s2, l') = go s1 l in pair s2 (Branch middle l' r')
    pair s trie = force s (force trie (s, trie))

mapKeysWith :: Force -> (a -> a -> a) -> (Key -> Key) -> IntMap a -> IntMap a
mapKeysWith force combine f trie = fromListWith force combine [(f key, x) | (key, x) <- assocs trie]

-- From lists and sets

fromSet :: Force -> (Key -> a) -> IntSet -> IntMap a
fromSet force f set = fromList force [(key, f key) | key <- Set.toList set]

fromListWith, fromAscListWith :: Force -> (a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWith force f = fromListWithKey force (\_ new old -> f new old)
fromAscListWith force = fromListWith force

{-# INLINE fromListWithKey #-}
fromListWithKey, fromAscListWithKey :: Force -> (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWithKey force f = fromItems force id (\key new old -> singleton force key (f key new old))
fromAscListWithKey force = fromListWithKey force

fromAscList, fromDistinctAscList :: Force -> [(Key, a)] -> IntMap a
fromAscList force = fromList force
fromDistinctAscList force = fromList force
