-- An accumulating argument that nothing forces.
-- leaks: thunks; cure: accumulator
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = print (go 0 n)

go :: Int -> Int -> Int
go acc 0 = acc
go acc k = go (acc + k) (k - 1) -- blame
