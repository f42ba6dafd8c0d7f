-- Stresses list processing in a wholemeal style: Sudoku by pruning lists of candidates.
module Main (main) where

import Data.Char (digitToInt)
import Data.List
import Data.Ord (comparing)
import System.Environment (getArgs)

type Grid = [[[Int]]]

chunks :: Int -> [a] -> [[a]]
chunks n = takeWhile (not . null) . map (take n) . iterate (drop n)

boxes :: [[a]] -> [[a]]
boxes = map concat . concatMap transpose . chunks 3 . map (chunks 3)

prune :: Grid -> Grid
prune = by boxes . by transpose . by id
  where by view = view . map reduce . view
        reduce row = [if single cell then cell else filter (`notElem` fixed) cell | cell <- row]
          where fixed = concat (filter single row)

single :: [a] -> Bool
single [_] = True
single _ = False

solve :: Grid -> [[[Int]]]
solve grid
  | any (any null) pruned || any clashes (pruned ++ transpose pruned ++ boxes pruned) = []
  | pruned /= grid = solve pruned
  | null open = [map concat grid]
  | otherwise = [answer | digit <- cells !! i, answer <- solve (chunks 9 (take i cells ++ [digit] : drop (i + 1) cells))]
  where
    pruned = prune grid
    clashes row = let fixed = concat (filter single row) in nub fixed /= fixed
    cells = concat grid
    open = [(j, length cell) | (j, cell) <- zip [0 ..] cells, not (single cell)]
    i = fst (minimumBy (comparing snd) open)

-- A full grid made by formula, with most of its cells blanked.
puzzle :: Int -> Grid
puzzle seed = chunks 9 (zipWith cell [(r, c) | r <- [0 .. 8], c <- [0 .. 8]] (iterate (\s -> s * 48271 `rem` 2147483647) seed))
  where cell (r, c) s = if s `quot` 5 `rem` 100 < 30 then [(3 * r + r `div` 3 + c + seed) `mod` 9 + 1] else [1 .. 9]

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (sum [digitToInt (last (concatMap show (concat answer))) | seed <- [1 .. n], answer <- take 3 (solve (puzzle seed))])
