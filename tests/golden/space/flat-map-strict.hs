-- The strict insertWith evaluates each combined value, so a Map with eight keys stays small.
module Main (main) where

import Data.List (foldl')
import qualified Data.Map.Strict as Map
import System.Environment (getArgs)

blend :: Int -> Int -> Int
blend new old = (old * 13 + 5) `mod` (new + 59)

pour :: Map.Map Int Int -> Int -> Map.Map Int Int
pour vats batch = Map.insertWith blend (batch `mod` 8) batch vats

main :: IO ()
main = do
  [arg] <- getArgs
  let vats = foldl' pour Map.empty [1 .. read arg]
  print (Map.size vats)
  mapM_ print (Map.toList vats)

-- figure: max_live_bytes < 1_000_000 with -O0
-- figure: max_live_bytes < 1_000_000 with -O1
