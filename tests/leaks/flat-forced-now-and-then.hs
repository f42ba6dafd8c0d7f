-- A chain of thunks that is forced every few thousand steps.
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = print (go 0 n)

go :: Int -> Int -> Int
go acc 0 = acc
go acc k | k `mod` 3000 == 0 = acc `seq` go acc (k - 1)
  | otherwise = go (acc + k) (k - 1)
