-- A list argument is dead once it has been passed on, so the frame waiting for that long call must not keep it.
{-# LANGUAGE BangPatterns #-}
module Main (main) where

import System.Environment (getArgs)

crates :: Int -> Int -> [Int]
crates 0 _ = []
crates k !w = w : crates (k - 1) ((w * 53 + 29) `mod` 10007)

load :: Int -> [Int] -> Int
load !total [] = total
load !total (w : ws) = load ((total * 3 + w) `mod` 999983) ws

audit :: Int -> [Int] -> Int
audit _ [] = 0
audit depth cargo@(first : rest)
  | depth == 0 = case load 0 cargo of !total -> total + first
  | otherwise = case audit (depth - 1) rest of !inner -> inner * 2 + first

main :: IO ()
main = do
  [arg] <- getArgs
  let n = read arg
  print (audit (n `mod` 4 + 2) (crates n 7))

-- figure: max_live_bytes < 1_000_000 with -O0
-- figure: max_live_bytes < 1_000_000 with -O1
