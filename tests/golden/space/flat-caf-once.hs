-- A top-level list that is walked once can be collected behind its consumer, as no later code refers to it.
module Main (main) where

import Data.List (foldl')
import System.Environment (getArgs)

tides :: [Int]
tides = from 3
  where
    from h = h `seq` (h : from ((h * 171 + 11) `mod` 30269))
{-# NOINLINE tides #-}

checksum :: Int -> Int
checksum n = foldl' (\c h -> (c * 3 + h) `mod` 99991) 0 (take n tides)

main :: IO ()
main = do
  [arg] <- getArgs
  let c = checksum (read arg)
  print c
  print (c `mod` 10)

-- figure: max_live_bytes < 1_000_000 with -O0
-- figure: max_live_bytes < 1_000_000 with -O1
