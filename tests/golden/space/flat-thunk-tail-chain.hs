-- Each thunk ends by entering the next one, which must not pile up update frames or indirections.
module Main (main) where

import Data.Maybe (fromMaybe)
import System.Environment (getArgs)

data Link = Link (Maybe Int) Int

link :: Int -> Int -> Link
link 0 key = Link (Just key) 0
link k key = key `seq` Link Nothing (follow (link (k - 1) ((key * 47 + 3) `mod` 32749)))
{-# NOINLINE link #-}

follow :: Link -> Int
follow (Link found fallback) = fromMaybe fallback found

main :: IO ()
main = do
  [arg] <- getArgs
  let answer = follow (link (read arg) 1)
  print answer
  print (answer `mod` 10)

-- figure: max_live_bytes < 1_000_000 with -O0
-- figure: max_live_bytes < 1_000_000 with -O1
