-- lines streams one huge line in constant space only if the selector for the remaining lines lets go of it.
module Main (main) where

import Data.Char (chr, ord)
import Data.List (foldl')
import System.Environment (getArgs)

scroll :: Int -> String
scroll 0 = "\nshort line\nend\n"
scroll k = chr (ord 'a' + k `mod` 26) : scroll (k - 1)

digest :: String -> Int
digest = foldl' (\h c -> (h * 33 + ord c) `mod` 65521) 0

main :: IO ()
main = do
  [arg] <- getArgs
  mapM_ (print . digest) (lines (scroll (read arg)))

-- figure: max_live_bytes < 1_000_000 with -O0
-- figure: max_live_bytes < 1_000_000 with -O1
