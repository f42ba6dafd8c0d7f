-- Stresses polymorphic comparison: four ways to sort, and a queue of two lists.
module Main (main) where

import Data.List (foldl', partition, sortBy, unfoldr)
import Data.Ord (comparing)
import System.Environment (getArgs)

data Heap a = Empty | Heap a [Heap a]

meld :: Ord a => Heap a -> Heap a -> Heap a
meld Empty h = h
meld h Empty = h
meld a@(Heap x xs) b@(Heap y ys) = if x <= y then Heap x (b : xs) else Heap y (a : ys)

heapsort, quicksort, mergesort :: Ord a => [a] -> [a]
heapsort = unfoldr pop . foldl' (\h x -> meld (Heap x []) h) Empty
  where pop Empty = Nothing
        pop (Heap x hs) = Just (x, pairs hs)
        pairs (a : b : rest) = meld (meld a b) (pairs rest)
        pairs hs = foldr meld Empty hs
quicksort [] = []
quicksort (x : xs) = quicksort low ++ x : quicksort high where (low, high) = partition (< x) xs
mergesort xs | null (drop 1 xs) = xs
             | otherwise = let (a, b) = splitAt (length xs `div` 2) xs in merge (mergesort a) (mergesort b)
  where merge (a : as) (b : bs) = if a <= b then a : merge as (b : bs) else b : merge (a : as) bs
        merge as bs = as ++ bs

data Queue a = Queue [a] [a]

josephus :: Int -> Int -> Queue a -> a
josephus _ _ (Queue [x] []) = x
josephus k i (Queue [] back) = josephus k i (Queue (reverse back) [])
josephus k i (Queue (x : front) back) = if i == k then josephus k 1 (Queue front back) else josephus k (i + 1) (Queue front (x : back))

checksum :: [Int] -> Int
checksum = foldl' (\h x -> (h * 31 + x) `rem` 1000000007) 0

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let numbers seed = take n (iterate (\s -> s * 48271 `rem` 2147483647) seed)
  print (checksum (heapsort (numbers 1)), checksum (quicksort (numbers 2)), checksum (mergesort (numbers 3)))
  print (checksum (map snd (sortBy (comparing fst) [(show x, x) | x <- take (n `div` 4) (numbers 4)])))
  print (josephus 7 1 (Queue [1 .. n] []) :: Int)
