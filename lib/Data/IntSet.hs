-- Finite sets of Int.
module Data.IntSet (module Data.IntSet, IntSet, Key, fromList, insert, member, toList, union, unions) where

import Data.Bits
import qualified Data.Foldable as Foldable
import Data.Maybe (fromMaybe)
import Prelude hiding (filter, foldl, foldr, map, null)
import Whnf.Containers (strictPair)
import Whnf.IntMap.Set
import Whnf.IntMap.Trie hiding (elems, fromList, singleton, size, union, unions)

infixl 9 \\

empty :: IntSet
empty = IntSet Nil

singleton :: Key -> IntSet
singleton key = IntSet (blockEntry (blockOf key) (bitOf key))

null :: IntSet -> Bool
null (IntSet trie) = Foldable.null trie

size :: IntSet -> Int
size (IntSet trie) = Foldable.foldl' (\count bits -> count + popCount bits) 0 trie

-- One element

notMember :: Key -> IntSet -> Bool
notMember key set = not (member key set)

delete :: Key -> IntSet -> IntSet
delete key (IntSet trie) =
  IntSet (edit (const Nil) (\block bits -> blockEntry block (bits .&. complement (bitOf key))) (blockOf key) trie)

alterF :: Functor f => (Bool -> f Bool) -> Key -> IntSet -> f IntSet
alterF f key set = fmap (\isWanted -> if isWanted then insert key set else delete key set) (f (member key set))

lookupLT, lookupLE, lookupGT, lookupGE :: Key -> IntSet -> Maybe Key
lookupLT key set@(IntSet trie) = case bitsAround key set .&. bitsBelow key of
  0 -> withEntry Nothing (\block bits -> Just $! highest block bits) (lastUpTo (blockOf key - 1) trie)
  bits -> Just $! highest (blockOf key) bits
lookupLE key set = if member key set then Just key else lookupLT key set
lookupGT key set@(IntSet trie) = case bitsAround key set .&. bitsAbove key of
  0 -> withEntry Nothing (\block bits -> Just $! lowest block bits) (firstFrom (blockOf key + 1) trie)
  bits -> Just $! lowest (blockOf key) bits
lookupGE key set = if member key set then Just key else lookupGT key set

-- The ends

findMin, findMax :: IntSet -> Key
findMin (IntSet trie) = withEntry (error "findMin: empty set has no minimal element") lowest (leftmost trie)
findMax (IntSet trie) = withEntry (error "findMax: empty set has no maximal element") highest (rightmost trie)

deleteMin, deleteMax :: IntSet -> IntSet
deleteMin (IntSet trie) = IntSet (editMin (\block bits -> blockEntry block (bits .&. (bits - 1))) trie)
deleteMax (IntSet trie) =
  IntSet (editMax (\block bits -> blockEntry block (bits `xor` bitOf (highest block bits))) trie)

minView, maxView :: IntSet -> Maybe (Key, IntSet)
minView set = if null set then Nothing else Just $! strictPair (findMin set) (deleteMin set)
maxView set = if null set then Nothing else Just $! strictPair (findMax set) (deleteMax set)

deleteFindMin, deleteFindMax :: IntSet -> (Key, IntSet)
deleteFindMin set = fromMaybe (error "deleteFindMin: empty set has no minimal element") (minView set)
deleteFindMax set = fromMaybe (error "deleteFindMax: empty set has no maximal element") (maxView set)

-- Parts

filter :: (Key -> Bool) -> IntSet -> IntSet
filter keep (IntSet trie) = IntSet (editAll (\block bits -> blockEntry block (foldlBlock' add 0 block bits)) trie)
  where add bits key = if keep key then bits .|. bitOf key else bits

partition :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
partition test set = let !passed = filter test set in strictPair passed (difference set passed)

split :: Key -> IntSet -> (IntSet, IntSet)
split key set@(IntSet trie) =
  strictPair (with bitsBelow (upTo (block - 1) trie)) (with bitsAbove (from (block + 1) trie))
  where
    block = blockOf key
    with side others = IntSet others `union` IntSet (blockEntry block (bitsAround key set .&. side key))

splitMember :: Key -> IntSet -> (IntSet, Bool, IntSet)
splitMember key set | (below, above) <- split key set, !isMember <- member key set = (below, isMember, above)

splitRoot :: IntSet -> [IntSet]
splitRoot (IntSet (Branch _ l r)) = [IntSet l, IntSet r]
splitRoot set = [set | not (null set)]

-- Two sets

difference, (\\), intersection :: IntSet -> IntSet -> IntSet
difference (IntSet a) (IntSet b) =
  IntSet (merge (\block x y -> blockEntry block (x .&. complement y)) id (const Nil) a b)
(\\) = difference
intersection (IntSet a) (IntSet b) =
  IntSet (merge (\block x y -> blockEntry block (x .&. y)) (const Nil) (const Nil) a b)

isSubsetOf, isProperSubsetOf, disjoint :: IntSet -> IntSet -> Bool
isSubsetOf (IntSet a) (IntSet b) = allShared (\x y -> x .&. y == x) False a b
isProperSubsetOf a b = isSubsetOf a b && a /= b
disjoint (IntSet a) (IntSet b) = allShared (\x y -> x .&. y == 0) True a b

-- Whole sets

map, mapMonotonic :: (Key -> Key) -> IntSet -> IntSet
map f set = fromList (fmap f (toList set))
mapMonotonic = map

foldr, foldr', fold :: (Key -> b -> b) -> b -> IntSet -> b
foldr f end (IntSet trie) = foldrWithKey (foldrBlock f) end trie
foldr' f end set = Foldable.foldl' (flip f) end (toDescList set)
fold = foldr

foldl, foldl' :: (b -> Key -> b) -> b -> IntSet -> b
foldl f start (IntSet trie) = foldlWithKey (foldlBlock f) start trie
foldl' f start (IntSet trie) = foldlWithKey' (foldlBlock' f) start trie

{-# INLINE elems #-}
{-# INLINE toAscList #-}
elems, toAscList, toDescList :: IntSet -> [Key]
elems set = toList set
toAscList set = toList set
toDescList = foldl (flip (:)) []

fromAscList, fromDistinctAscList :: [Key] -> IntSet
fromAscList = fromList
fromDistinctAscList = fromList
