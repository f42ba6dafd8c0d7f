-- The functions that Data.Map.Lazy and Data.Map.Strict share: those that store no new value.
module Whnf.Map.Common
  ( module Whnf.Map.Common, Map, size, union, unions, deleteMin, deleteMax, assocs, keys, elems
  , foldrWithKey, foldlWithKey, foldrWithKey', foldlWithKey', foldMapWithKey
  ) where

import qualified Data.Foldable as Foldable
import Data.Maybe (fromMaybe)
import Prelude hiding (drop, filter, foldl, foldr, lookup, null, splitAt, take)
import Whnf.Base (build)
import Whnf.Containers
import Whnf.Map.Set (Set (..))
import Whnf.Map.Tree

infixl 9 !, !?, \\

empty :: Map k a
empty = Leaf

null :: Map k a -> Bool
null Leaf = True
null Node {} = False

-- One key

{-# INLINE lookup #-}
lookup :: Ord k => k -> Map k a -> Maybe a
lookup key tree = case locate key tree of
  Node _ _ x _ _ -> Just x
  Leaf -> Nothing

member, notMember :: Ord k => k -> Map k a -> Bool
member key tree = not (null (locate key tree))
notMember key tree = null (locate key tree)

{-# INLINE findWithDefault #-}
findWithDefault :: Ord k => a -> k -> Map k a -> a
findWithDefault fallback key tree = fromMaybe fallback (lookup key tree)

(!) :: Ord k => Map k a -> k -> a
tree ! key = findWithDefault (error "Map.!: given key is not an element in the map") key tree

(!?) :: Ord k => Map k a -> k -> Maybe a
tree !? key = lookup key tree

lookupLT, lookupLE, lookupGT, lookupGE :: Ord k => k -> Map k a -> Maybe (k, a)
lookupLT !key tree = lastWhere (< key) tree
lookupLE !key tree = lastWhere (<= key) tree
lookupGT !key tree = firstWhere (> key) tree
lookupGE !key tree = firstWhere (>= key) tree

delete :: Ord k => k -> Map k a -> Map k a
delete key tree = editSharing isSameObject (\_ -> Leaf) (\_ _ _ _ l r -> append l r) key tree

-- The ends

lookupMin, lookupMax :: Map k a -> Maybe (k, a)
lookupMin tree = rootEntry (leftmost tree)
lookupMax tree = rootEntry (rightmost tree)

findMin, findMax :: Map k a -> (k, a)
findMin tree = withMin (error "Map.findMin: empty map has no minimal element") (,) tree
findMax tree = withMax (error "Map.findMax: empty map has no maximal element") (,) tree

minViewWithKey, maxViewWithKey :: Map k a -> Maybe ((k, a), Map k a)
minViewWithKey tree = withMin Nothing (\k x -> Just $! strictPair (k, x) (deleteMin tree)) tree
maxViewWithKey tree = withMax Nothing (\k x -> Just $! strictPair (k, x) (deleteMax tree)) tree

minView, maxView :: Map k a -> Maybe (a, Map k a)
minView tree = withoutKey (minViewWithKey tree)
maxView tree = withoutKey (maxViewWithKey tree)

deleteFindMin, deleteFindMax :: Map k a -> ((k, a), Map k a)
deleteFindMin tree =
  fromMaybe (error "Map.deleteFindMin: can not return the minimal element of an empty map", Leaf) (minViewWithKey tree)
deleteFindMax tree =
  fromMaybe (error "Map.deleteFindMax: can not return the maximal element of an empty map", Leaf) (maxViewWithKey tree)

-- Positions

lookupIndex :: Ord k => k -> Map k a -> Maybe Int
lookupIndex !key = go 0
  where
    go !_ Leaf = Nothing
    go before (Node _ k _ l r) = case compare key k of
      LT -> go before l
      GT -> go (before + size l + 1) r
      EQ -> Just $! before + size l

findIndex :: Ord k => k -> Map k a -> Int
findIndex key tree = fromMaybe (error "Map.findIndex: element is not in the map") (lookupIndex key tree)

elemAt :: Int -> Map k a -> (k, a)
elemAt position tree = fromMaybe (error "Map.elemAt: index out of range") (rootEntry (locateAt position tree))

deleteAt :: Int -> Map k a -> Map k a
deleteAt = editAt "Map.deleteAt: index out of range" (\_ _ l r -> append l r)

take, drop :: Int -> Map k a -> Map k a
take !_ Leaf = Leaf
take count tree@(Node n k x l r)
  | count >= n = tree
  | count <= size l = take count l
  | otherwise = link k x l (take (count - size l - 1) r)
drop !_ Leaf = Leaf
drop count tree@(Node _ k x l r)
  | count <= 0 = tree
  | count <= size l = link k x (drop count l) r
  | otherwise = drop (count - size l - 1) r

splitAt :: Int -> Map k a -> (Map k a, Map k a)
splitAt count tree = strictPair (take count tree) (drop count tree)

-- Parts

filter :: (a -> Bool) -> Map k a -> Map k a
filter keep = filterWithKey (\_ x -> keep x)

filterWithKey :: (k -> a -> Bool) -> Map k a -> Map k a
filterWithKey keep = go
  where
    go Leaf = Leaf
    go tree@(Node n k x l r)
      | keep k x = let !l' = go l; !r' = go r in if size l' + size r' + 1 == n then tree else link k x l' r'
      | otherwise = append (go l) (go r)

partition :: (a -> Bool) -> Map k a -> (Map k a, Map k a)
partition test = partitionWithKey (\_ x -> test x)

partitionWithKey :: (k -> a -> Bool) -> Map k a -> (Map k a, Map k a)
partitionWithKey test = mapEitherWithKey lazily (\k x -> if test k x then Left x else Right x)

takeWhileAntitone, dropWhileAntitone :: (k -> Bool) -> Map k a -> Map k a
takeWhileAntitone _ Leaf = Leaf
takeWhileAntitone test (Node _ k x l r)
  | test k = link k x l (takeWhileAntitone test r)
  | otherwise = takeWhileAntitone test l
dropWhileAntitone _ Leaf = Leaf
dropWhileAntitone test (Node _ k x l r)
  | test k = dropWhileAntitone test r
  | otherwise = link k x (dropWhileAntitone test l) r

spanAntitone :: (k -> Bool) -> Map k a -> (Map k a, Map k a)
spanAntitone test tree = let !front = takeWhileAntitone test tree in strictPair front (drop (size front) tree)

split :: Ord k => k -> Map k a -> (Map k a, Map k a)
split key tree = case divide key tree of (# below, _, above #) -> (below, above)

splitLookup :: Ord k => k -> Map k a -> (Map k a, Maybe a, Map k a)
splitLookup key tree = case divide key tree of
  (# below, Node _ _ x _ _, above #) -> (below, Just x, above)
  (# below, Leaf, above #) -> (below, Nothing, above)

splitRoot :: Map k a -> [Map k a]
splitRoot Leaf = []
splitRoot (Node _ k x l r) = [l, single k x, r]

-- Two maps

difference, (\\), intersection :: Ord k => Map k a -> Map k b -> Map k a
difference tree other = merge (\_ _ _ -> append) link id (const Leaf) tree other
(\\) = difference
intersection tree other = merge (\k x _ -> link k x) (\_ _ -> append) (const Leaf) (const Leaf) tree other

restrictKeys, withoutKeys :: Ord k => Map k a -> Set k -> Map k a
restrictKeys tree (Set wanted) = intersection tree wanted
withoutKeys tree (Set unwanted) = difference tree unwanted

disjoint :: Ord k => Map k a -> Map k b -> Bool
disjoint Leaf _ = True
disjoint _ Leaf = True
disjoint (Node 1 k _ _ _) other = notMember k other
disjoint (Node _ k _ l r) other = case divide k other of
  (# below, found, above #) -> null found && disjoint l below && disjoint r above

compose :: Ord b => Map b c -> Map a b -> Map a c
compose Leaf !_ = Leaf
compose outer inner = mapMaybeWithKey lazily (\_ key -> lookup key outer) inner

isSubmapOf, isProperSubmapOf :: (Ord k, Eq a) => Map k a -> Map k a -> Bool
isSubmapOf = isSubmapOfBy (==)
isProperSubmapOf = isProperSubmapOfBy (==)

isSubmapOfBy, isProperSubmapOfBy :: Ord k => (a -> b -> Bool) -> Map k a -> Map k b -> Bool
isSubmapOfBy _ Leaf !_ = True
isSubmapOfBy agree (Node 1 k x _ _) other = maybe False (agree x) (lookup k other)
isSubmapOfBy agree (Node n k x l r) other = n <= size other && case divide k other of
  (# below, Node _ _ y _ _, above #) -> agree x y && isSubmapOfBy agree l below && isSubmapOfBy agree r above
  (# _, Leaf, _ #) -> False
isProperSubmapOfBy agree tree other = size tree < size other && isSubmapOfBy agree tree other

-- Whole maps

mapKeys :: Ord k' => (k -> k') -> Map k a -> Map k' a
mapKeys f tree = fromItems (\(k, x) -> (f k, x)) (assocs tree)

mapKeysMonotonic :: (k -> k') -> Map k a -> Map k' a
mapKeysMonotonic _ Leaf = Leaf
mapKeysMonotonic f (Node n k x l r) = Node n (f k) x (mapKeysMonotonic f l) (mapKeysMonotonic f r)

keysSet :: Map k a -> Set k
keysSet tree = Set (() <$ tree)

foldr, foldr' :: (a -> b -> b) -> b -> Map k a -> b
foldr = Foldable.foldr
foldr' = Foldable.foldr'

foldl, foldl' :: (b -> a -> b) -> b -> Map k a -> b
foldl = Foldable.foldl
foldl' = Foldable.foldl'

{-# INLINE toList #-}
{-# INLINE toAscList #-}
{-# INLINE toDescList #-}
toList, toAscList, toDescList :: Map k a -> [(k, a)]
toList tree = assocs tree
toAscList tree = assocs tree
toDescList tree = build (\cons nil -> foldlWithKey (\rest k x -> cons (k, x) rest) nil tree)

-- Whether the keys ascend, and every node is balanced and knows its size.
valid :: Ord k => Map k a -> Bool
valid tree = and (zipWith (<) (keys tree) (tail (keys tree))) && isSound tree
  where
    isSound Leaf = True
    isSound (Node n _ _ l r) = n == size l + size r + 1 && areBalanced (size l) (size r) && isSound l && isSound r
