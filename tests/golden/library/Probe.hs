-- Repeatable random inputs, and ways to report a property, a failure and how lazy a value is.
module Probe (samples, holds, outcome, defined, bottom) where

import Control.Exception
import Data.Bits

-- Lists of up to 60 keys: dense, sparse, ascending, and at both ends of Int.
samples :: [[Int]]
samples = [shape n (take (n `mod` 61) (stream n)) | n <- [0 .. 79]]
  where
    stream n = map (`shiftR` 20) (tail (iterate (\s -> s * 6364136223846793005 + 1442695040888963407) n))
    shape n = case n `mod` 5 of
      0 -> map (`rem` 12)
      1 -> map (`rem` 200)
      2 -> scanl (\total r -> total + r `mod` 9) (-70)
      3 -> map (\r -> r `mod` 5 + [minBound, -2, maxBound - 4] !! (r `mod` 3))
      _ -> map (\r -> r `shiftL` (r `mod` 40))

-- Checks a property of a key and two lists, and prints the first counterexample.
holds :: String -> (Int -> [Int] -> [Int] -> Bool) -> IO ()
holds name property = putStrLn (name ++ ": " ++ head (map show failures ++ ["holds"]))
  where
    failures = [(key, xs, ys) | (xs, others) <- zip samples (drop 5 samples), let ys = take 3 (drop 2 xs) ++ others
                              , key <- take 1 (drop 7 xs) ++ take 1 (reverse others), not (property key xs ys)]

-- A value, or the first line of its failure.
outcome :: Show a => a -> IO ()
outcome x = try (evaluate (length (show x))) >>= putStrLn . either firstLine (const (show x))
  where firstLine e = "fails: " ++ takeWhile (/= '\n') (show (e :: SomeException))

-- One mark for each value: + if it has a weak head normal form, and _ if not.
defined :: String -> [()] -> IO ()
defined name probes = mapM (try . evaluate) probes >>= \results -> putStrLn (name ++ ": " ++ map mark results)
  where mark = either (\e -> const '_' (e :: SomeException)) (const '+')

bottom :: a
bottom = errorWithoutStackTrace "bottom"
