-- A set is a map whose values are all ().
module Whnf.Map.Set where

import Data.Foldable (Foldable (foldl', foldr', toList))
import Whnf.Containers
import Whnf.Map.Tree

newtype Set a = Set (Map a ())

fromList :: Ord a => [a] -> Set a
fromList elements = Set (fromItems (, ()) elements)

findMin, findMax :: Set a -> a
findMin (Set tree) = withMin (error "Set.findMin: empty set has no minimal element") const tree
findMax (Set tree) = withMax (error "Set.findMax: empty set has no maximal element") const tree

{-# INLINE sets #-}
sets :: (Map a (), Map a ()) -> (Set a, Set a)
sets (a, b) = (Set a, Set b)

instance Eq a => Eq (Set a) where Set a == Set b = size a == size b && keys a == keys b
instance Ord a => Ord (Set a) where compare (Set a) (Set b) = compare (keys a) (keys b)
instance Show a => Show (Set a) where showsPrec precedence = showsFromList precedence . toList
instance (Ord a, Read a) => Read (Set a) where readsPrec = readsFromList fromList
instance Ord a => Semigroup (Set a) where Set a <> Set b = Set (union a b)
instance Ord a => Monoid (Set a) where { mempty = Set Leaf; mconcat = foldl' (<>) mempty }

instance Foldable Set where
  foldMap f (Set tree) = foldMapWithKey (\k _ -> f k) tree
  foldr f end (Set tree) = foldrWithKey (\k _ rest -> f k rest) end tree
  foldl f start (Set tree) = foldlWithKey (\before k _ -> f before k) start tree
  foldr' f end (Set tree) = foldrWithKey' (\k _ total -> f k total) end tree
  foldl' f start (Set tree) = foldlWithKey' (\total k _ -> f total k) start tree
  toList (Set tree) = keys tree
  length (Set tree) = size tree
  null (Set tree) = null tree
  sum = foldl' (+) 0
  product = foldl' (*) 1
  minimum = findMin
  maximum = findMax
