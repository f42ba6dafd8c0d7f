-- The leak is over long before the program is.
-- leaks: thunks; cure: accumulator
import Data.List
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = do
  print (go 0 (n `div` 2))
  print (foldl' (+) 0 [1 .. 8 * n])

go :: Int -> Int -> Int
go acc 0 = acc
go acc k = go (acc + k) (k - 1) -- blame
