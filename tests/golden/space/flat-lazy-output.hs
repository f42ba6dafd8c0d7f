-- A long text is rendered lazily with ShowS and thinned to a few characters as putStr demands them.
module Main (main) where

import System.Environment (getArgs)

render :: Int -> Int -> ShowS
render lo hi
  | lo > hi = id
  | otherwise = showChar '<' . shows (lo `mod` 97) . showChar '>' . render (lo + 1) hi

thin :: Int -> String -> String
thin _ [] = "\n"
thin gap (c : cs) = c : thin gap (drop gap cs)

main :: IO ()
main = do
  [arg] <- getArgs
  let n = read arg
  putStr ("sample: " ++ thin (n `div` 10) (render 1 n ""))

-- figure: max_live_bytes < 1_000_000 with -O0
-- figure: max_live_bytes < 1_000_000 with -O1
