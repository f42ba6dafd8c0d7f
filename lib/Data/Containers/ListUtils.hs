-- Dropping repeated elements from a list, lazily and in O(n log n).
module Data.Containers.ListUtils (nubOrd, nubOrdOn, nubInt, nubIntOn) where

import qualified Data.IntSet as IntSet
import qualified Data.Set as Set

nubOrd :: Ord a => [a] -> [a]
nubOrd = nubOrdOn id

nubOrdOn :: Ord b => (a -> b) -> [a] -> [a]
nubOrdOn = firstOfEach Set.member Set.insert Set.empty

nubInt :: [Int] -> [Int]
nubInt = nubIntOn id

nubIntOn :: (a -> Int) -> [a] -> [a]
nubIntOn = firstOfEach IntSet.member IntSet.insert IntSet.empty

firstOfEach :: (key -> set -> Bool) -> (key -> set -> set) -> set -> (a -> key) -> [a] -> [a]
firstOfEach member insert empty keyOf = go empty
  where
    go _ [] = []
    go seen (x : rest) | member key seen = go seen rest
                       | otherwise = x : go (insert key seen) rest
      where !key = keyOf x
