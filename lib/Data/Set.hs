-- Finite sets of ordered elements.
module Data.Set (module Data.Set, Set, findMax, findMin, fromList) where

import qualified Data.Foldable as Foldable
import qualified Data.List as List
import Data.Maybe (fromMaybe)
import Prelude hiding (drop, filter, foldl, foldr, map, null, splitAt, take)
import Whnf.Containers (keyOf, strictPair)
import qualified Whnf.Map.Common as Map
import Whnf.Map.Set
import Whnf.Map.Tree (Map (..))
import qualified Whnf.Map.Tree as Tree

infixl 9 \\

empty :: Set a
empty = Set Leaf

singleton :: a -> Set a
singleton x = Set (Tree.single x ())

null :: Set a -> Bool
null (Set tree) = Map.null tree

size :: Set a -> Int
size (Set tree) = Map.size tree

valid :: Ord a => Set a -> Bool
valid (Set tree) = Map.valid tree

-- One element

member, notMember :: Ord a => a -> Set a -> Bool
member x (Set tree) = Map.member x tree
notMember x (Set tree) = Map.notMember x tree

lookupLT, lookupLE, lookupGT, lookupGE :: Ord a => a -> Set a -> Maybe a
lookupLT x (Set tree) = keyOf (Map.lookupLT x tree)
lookupLE x (Set tree) = keyOf (Map.lookupLE x tree)
lookupGT x (Set tree) = keyOf (Map.lookupGT x tree)
lookupGE x (Set tree) = keyOf (Map.lookupGE x tree)

insert, delete :: Ord a => a -> Set a -> Set a
insert x (Set tree) = Set (Tree.insertKey x tree)
delete x (Set tree) = Set (Map.delete x tree)

alterF :: (Ord a, Functor f) => (Bool -> f Bool) -> a -> Set a -> f (Set a)
alterF f x set = fmap settle (f isMember)
  where
    isMember = member x set
    settle isWanted | isWanted == isMember = set
                    | otherwise = if isWanted then insert x set else delete x set

-- The ends

lookupMin, lookupMax :: Set a -> Maybe a
lookupMin (Set tree) = keyOf (Map.lookupMin tree)
lookupMax (Set tree) = keyOf (Map.lookupMax tree)

deleteMin, deleteMax :: Set a -> Set a
deleteMin (Set tree) = Set (Map.deleteMin tree)
deleteMax (Set tree) = Set (Map.deleteMax tree)

minView, maxView :: Set a -> Maybe (a, Set a)
minView set@(Set tree) = Tree.withMin Nothing (\x _ -> Just $! strictPair x (deleteMin set)) tree
maxView set@(Set tree) = Tree.withMax Nothing (\x _ -> Just $! strictPair x (deleteMax set)) tree

deleteFindMin, deleteFindMax :: Set a -> (a, Set a)
deleteFindMin =
  fromMaybe (error "Set.deleteFindMin: can not return the minimal element of an empty set", empty) . minView
deleteFindMax =
  fromMaybe (error "Set.deleteFindMax: can not return the maximal element of an empty set", empty) . maxView

-- Positions

lookupIndex :: Ord a => a -> Set a -> Maybe Int
lookupIndex x (Set tree) = Map.lookupIndex x tree

findIndex :: Ord a => a -> Set a -> Int
findIndex x set = fromMaybe (error "Set.findIndex: element is not in the set") (lookupIndex x set)

elemAt :: Int -> Set a -> a
elemAt position (Set tree) = case Tree.locateAt position tree of
  Node _ x _ _ _ -> x
  Leaf -> error "Set.elemAt: index out of range"

deleteAt, take, drop :: Int -> Set a -> Set a
deleteAt position (Set tree) = Set (Tree.editAt "Set.deleteAt: index out of range" (\_ _ -> Tree.append) position tree)
take count (Set tree) = Set (Map.take count tree)
drop count (Set tree) = Set (Map.drop count tree)

splitAt :: Int -> Set a -> (Set a, Set a)
splitAt count (Set tree) = sets (Map.splitAt count tree)

-- Parts

filter, takeWhileAntitone, dropWhileAntitone :: (a -> Bool) -> Set a -> Set a
filter keep (Set tree) = Set (Map.filterWithKey (\x _ -> keep x) tree)
takeWhileAntitone test (Set tree) = Set (Map.takeWhileAntitone test tree)
dropWhileAntitone test (Set tree) = Set (Map.dropWhileAntitone test tree)

partition, spanAntitone :: (a -> Bool) -> Set a -> (Set a, Set a)
partition test (Set tree) = sets (Map.partitionWithKey (\x _ -> test x) tree)
spanAntitone test (Set tree) = sets (Map.spanAntitone test tree)

split :: Ord a => a -> Set a -> (Set a, Set a)
split x (Set tree) = sets (Map.split x tree)

splitMember :: Ord a => a -> Set a -> (Set a, Bool, Set a)
splitMember x (Set tree) = case Tree.divide x tree of
  (# below, found, above #) -> let !isMember = not (Map.null found) in (Set below, isMember, Set above)

splitRoot :: Set a -> [Set a]
splitRoot (Set tree) = fmap Set (Map.splitRoot tree)

-- Several sets

union, difference, (\\), intersection :: Ord a => Set a -> Set a -> Set a
union = (<>)
difference (Set a) (Set b) = Set (Map.difference a b)
(\\) = difference
intersection (Set a) (Set b) = Set (Map.intersection a b)

unions :: (Foldable f, Ord a) => f (Set a) -> Set a
unions = Foldable.foldl' union empty

isSubsetOf, isProperSubsetOf, disjoint :: Ord a => Set a -> Set a -> Bool
isSubsetOf (Set a) (Set b) = Map.isSubmapOfBy (\_ _ -> True) a b
isProperSubsetOf a b = size a < size b && isSubsetOf a b
disjoint (Set a) (Set b) = Map.disjoint a b

cartesianProduct :: Set a -> Set b -> Set (a, b)
cartesianProduct as !bs = fromDistinctAscList [(a, b) | a <- toList as, b <- toList bs]

disjointUnion :: Set a -> Set b -> Set (Either a b)
disjointUnion (Set a) (Set b) = Set (Tree.append (Map.mapKeysMonotonic Left a) (Map.mapKeysMonotonic Right b))

powerSet :: Set a -> Set (Set a)
powerSet set = fromDistinctAscList (empty : foldr' add [] set)
  where
    -- From the non-empty subsets of the larger elements, in order, to those that may also hold x.
    add x larger = [Set (Tree.link x () Leaf rest) | Set rest <- empty : larger] ++ larger

-- Whole sets

map :: Ord b => (a -> b) -> Set a -> Set b
map f set = Set (Tree.fromItems (\x -> (f x, ())) (toList set))

mapMonotonic :: (a -> b) -> Set a -> Set b
mapMonotonic f (Set tree) = Set (Map.mapKeysMonotonic f tree)

foldr, foldr', fold :: (a -> b -> b) -> b -> Set a -> b
foldr = Foldable.foldr
foldr' = Foldable.foldr'
fold = Foldable.foldr

foldl, foldl' :: (b -> a -> b) -> b -> Set a -> b
foldl = Foldable.foldl
foldl' = Foldable.foldl'

{-# INLINE toList #-}
{-# INLINE elems #-}
{-# INLINE toAscList #-}
toList, elems, toAscList, toDescList :: Set a -> [a]
toList (Set tree) = Map.keys tree
elems set = toList set
toAscList set = toList set
toDescList = foldl (flip (:)) []

fromAscList, fromDescList :: Eq a => [a] -> Set a
fromAscList elements = fromDistinctAscList (fmap head (List.group elements))
fromDescList elements = fromDistinctDescList (fmap head (List.group elements))

fromDistinctAscList, fromDistinctDescList :: [a] -> Set a
fromDistinctAscList elements = Set (Tree.fromAscending (, ()) elements)
fromDistinctDescList elements = Set (Tree.fromDescending (, ()) elements)
