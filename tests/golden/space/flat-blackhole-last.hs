-- A thunk that takes the last element of a long list must drop its own reference to the list while it runs.
module Main (main) where

import Data.IORef
import System.Environment (getArgs)

trail :: Int -> Int -> [Int]
trail 0 p = [p]
trail k p = p `seq` (p : trail (k - 1) ((p * 43 + 19) `mod` 20011))

park :: IORef [Int] -> IORef Int -> IO ()
park source slot = do
  steps <- readIORef source
  writeIORef source []
  writeIORef slot (last steps)

main :: IO ()
main = do
  [arg] <- getArgs
  source <- newIORef (trail (read arg) 2)
  slot <- newIORef 0
  park source slot
  readIORef slot >>= print
  readIORef slot >>= print . negate

-- figure: max_live_bytes < 1_000_000 with -O0
-- figure: max_live_bytes < 1_000_000 with -O1
