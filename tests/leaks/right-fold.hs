-- A right fold with a strict operator.
-- leaks: stack; cure: foldl'
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = print (foldr (+) 0 [1 .. n]) -- blame
