-- The functions that Data.IntMap.Lazy and Data.IntMap.Strict share: those that store no new value.
module Whnf.IntMap.Common
  ( module Whnf.IntMap.Common, IntMap, Key, size, union, unions, assocs, elems
  , foldrWithKey, foldlWithKey, foldrWithKey', foldlWithKey', foldMapWithKey
  ) where

import qualified Data.Foldable as Foldable
import Data.Maybe (fromMaybe)
import Prelude hiding (filter, foldl, foldr, lookup, null)
import Whnf.Base (build)
import Whnf.Containers
import Whnf.IntMap.Set (IntSet)
import qualified Whnf.IntMap.Set as Set
import Whnf.IntMap.Trie

infixl 9 !?, \\

empty :: IntMap a
empty = Nil

null :: IntMap a -> Bool
null = Foldable.null

-- One key

{-# INLINE lookup #-}
lookup :: Key -> IntMap a -> Maybe a
lookup key trie = lookupWith Nothing Just key trie

member, notMember :: Key -> IntMap a -> Bool
member key trie = lookupWith False (const True) key trie
notMember key trie = not (member key trie)

{-# INLINE findWithDefault #-}
findWithDefault :: a -> Key -> IntMap a -> a
findWithDefault fallback key trie = lookupWith fallback id key trie

(!) :: IntMap a -> Key -> a
trie ! key = fromMaybe (missingKey key) (lookup key trie)

(!?) :: IntMap a -> Key -> Maybe a
trie !? key = lookup key trie

lookupLT, lookupLE, lookupGT, lookupGE :: Key -> IntMap a -> Maybe (Key, a)
lookupLT key !trie = if key == minBound then Nothing else lookupLE (key - 1) trie
lookupLE key trie = entryOf (lastUpTo key trie)
lookupGT key !trie = if key == maxBound then Nothing else lookupGE (key + 1) trie
lookupGE key trie = entryOf (firstFrom key trie)

delete :: Key -> IntMap a -> IntMap a
delete key trie = edit (const Nil) (\_ _ -> Nil) key trie

-- The ends

lookupMin, lookupMax :: IntMap a -> Maybe (Key, a)
lookupMin trie = entryOf (leftmost trie)
lookupMax trie = entryOf (rightmost trie)

findMin, findMax :: IntMap a -> (Key, a)
findMin trie = fromMaybe (error "findMin: empty map has no minimal element") (lookupMin trie)
findMax trie = fromMaybe (error "findMax: empty map has no maximal element") (lookupMax trie)

deleteMin, deleteMax :: IntMap a -> IntMap a
deleteMin trie = editMin (\_ _ -> Nil) trie
deleteMax trie = editMax (\_ _ -> Nil) trie

minViewWithKey, maxViewWithKey :: IntMap a -> Maybe ((Key, a), IntMap a)
minViewWithKey trie = withEntry Nothing (\key x -> Just $! strictPair (key, x) (deleteMin trie)) (leftmost trie)
maxViewWithKey trie = withEntry Nothing (\key x -> Just $! strictPair (key, x) (deleteMax trie)) (rightmost trie)

minView, maxView :: IntMap a -> Maybe (a, IntMap a)
minView trie = withoutKey (minViewWithKey trie)
maxView trie = withoutKey (maxViewWithKey trie)

deleteFindMin, deleteFindMax :: IntMap a -> ((Key, a), IntMap a)
deleteFindMin trie = fromMaybe (error "deleteFindMin: empty map has no minimal element", Nil) (minViewWithKey trie)
deleteFindMax trie = fromMaybe (error "deleteFindMax: empty map has no maximal element", Nil) (maxViewWithKey trie)

-- Parts

filter :: (a -> Bool) -> IntMap a -> IntMap a
filter keep = filterWithKey (\_ x -> keep x)

filterWithKey :: (Key -> a -> Bool) -> IntMap a -> IntMap a
filterWithKey keep = editAll (\key x -> if keep key x then Entry key x else Nil)

partition :: (a -> Bool) -> IntMap a -> (IntMap a, IntMap a)
partition test = partitionWithKey (\_ x -> test x)

partitionWithKey :: (Key -> a -> Bool) -> IntMap a -> (IntMap a, IntMap a)
partitionWithKey test = distribute (\key x -> if test key x then (Entry key x, Nil) else (Nil, Entry key x))

split :: Key -> IntMap a -> (IntMap a, IntMap a)
split key trie =
  strictPair (if key == minBound then Nil else upTo (key - 1) trie)
             (if key == maxBound then Nil else from (key + 1) trie)

splitLookup :: Key -> IntMap a -> (IntMap a, Maybe a, IntMap a)
splitLookup key trie | (below, above) <- split key trie, !found <- lookup key trie = (below, found, above)

splitRoot :: IntMap a -> [IntMap a]
splitRoot (Branch _ l r) = [l, r]
splitRoot trie = [trie | not (null trie)]

-- Two maps

difference, (\\), intersection :: IntMap a -> IntMap b -> IntMap a
difference a b = merge (\_ _ _ -> Nil) id (const Nil) a b
(\\) = difference
intersection a b = merge (\key x _ -> Entry key x) (const Nil) (const Nil) a b

restrictKeys, withoutKeys :: IntMap a -> IntSet -> IntMap a
restrictKeys trie wanted = Set.select True wanted trie
withoutKeys trie unwanted = Set.select False unwanted trie

disjoint :: IntMap a -> IntMap b -> Bool
disjoint = allShared (\_ _ -> False) True

compose :: IntMap c -> IntMap Key -> IntMap c
compose Nil !_ = Nil
compose outer inner = editAll (\key via -> lookupWith Nil (Entry key) via outer) inner

isSubmapOf, isProperSubmapOf :: Eq a => IntMap a -> IntMap a -> Bool
isSubmapOf = isSubmapOfBy (==)
isProperSubmapOf = isProperSubmapOfBy (==)

isSubmapOfBy, isProperSubmapOfBy :: (a -> b -> Bool) -> IntMap a -> IntMap b -> Bool
isSubmapOfBy agree = allShared agree False
isProperSubmapOfBy agree a b = size a < size b && isSubmapOfBy agree a b

-- Whole maps

mapKeys, mapKeysMonotonic :: (Key -> Key) -> IntMap a -> IntMap a
mapKeys f trie = fromList lazily [(f key, x) | (key, x) <- assocs trie]
mapKeysMonotonic = mapKeys

keysSet :: IntMap a -> IntSet
keysSet trie = Set.fromList (keys trie)

foldr, foldr' :: (a -> b -> b) -> b -> IntMap a -> b
foldr = Foldable.foldr
foldr' = Foldable.foldr'

foldl, foldl' :: (b -> a -> b) -> b -> IntMap a -> b
foldl = Foldable.foldl
foldl' = Foldable.foldl'

{-# INLINE keys #-}
keys :: IntMap a -> [Key]
keys trie = build (\cons nil -> foldrWithKey (\key _ -> cons key) nil trie)

{-# INLINE toList #-}
{-# INLINE toAscList #-}
{-# INLINE toDescList #-}
toList, toAscList, toDescList :: IntMap a -> [(Key, a)]
toList trie = assocs trie
toAscList trie = assocs trie
toDescList trie = build (\cons nil -> foldlWithKey (\rest key x -> cons (key, x) rest) nil trie)
