-- Stresses the containers: Dijkstra's algorithm on a Set, a flood fill on an IntSet, and Life on a Map of pairs.
module Main (main) where

import qualified Data.IntMap.Strict as IntMap
import qualified Data.IntSet as IntSet
import Data.List (foldl')
import qualified Data.Map.Strict as Map
import qualified Data.Set as Set
import System.Environment (getArgs)

edges :: Int -> Int -> [(Int, Int)]
edges size v = [((v * k + k * k) `mod` size, 1 + (v * 31 + k) `mod` 17) | k <- [1, 2, 7, 11]]

dijkstra :: Int -> IntMap.IntMap Int
dijkstra size = go (Set.singleton (0, 0)) IntMap.empty
  where
    go queue done = case Set.minView queue of
      Nothing -> done
      Just ((distance, v), rest)
        | v `IntMap.member` done -> go rest done
        | otherwise -> go (foldl' (flip Set.insert) rest [(distance + w, u) | (u, w) <- edges size v, IntMap.notMember u done])
                          (IntMap.insert v distance done)

flood :: Int -> [Int]
flood size = go (IntSet.singleton 0) [0]
  where go _ [] = []
        go seen front = length front : go (IntSet.union seen new) (IntSet.toList new)
          where new = IntSet.fromList [u | v <- front, (u, _) <- edges size v] `IntSet.difference` seen

life :: Set.Set (Int, Int) -> Set.Set (Int, Int)
life cells = Map.keysSet (Map.filterWithKey (\cell n -> n == 3 || n == 2 && cell `Set.member` cells) counts)
  where counts = Map.fromListWith (+) [((x + i, y + j), 1 :: Int) | (x, y) <- Set.toList cells,
                                       i <- [-1, 0, 1], j <- [-1, 0, 1], (i, j) /= (0, 0)]

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (sum (dijkstra n), flood n)
  print (Set.size (iterate life (Set.fromList [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)]) !! (n `div` 100)))
