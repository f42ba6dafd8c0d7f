-- Copying at each level would take 500 * 500 * 40 / 2 cells.
-- figure: constructors_allocated < 300_000 with -O1
import Control.Exception
import Debug.Trace

{-# NOINLINE leftNested #-}
leftNested :: [[Int]] -> [Int]
leftNested = foldl (++) []

main :: IO ()
main = do
  let piece n = [n .. n + 39]
      shared = leftNested [piece 1, [], piece 2, trace "evaluated once" (piece 3), []]
  print (sum (zipWith (*) [1 ..] (leftNested (map piece [1 .. 500]))))
  print (length (leftNested [shared, shared, [], shared]), sum shared)
  print (take 45 (leftNested [piece 1, piece 100, undefined, undefined]))
  outcome <- try (evaluate (length (leftNested [piece 1, piece 2, error "third", piece 4])))
  putStrLn (either (\(ErrorCall message) -> message) show outcome)
