-- Each closure holds the one before.
-- leaks: data; cure: wraps
{-# LANGUAGE BangPatterns #-}
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = print (go n id 0)

go :: Int -> (Int -> Int) -> Int -> Int
go 0 f = f
go k !f = go (k - 1) (\x -> f $! (x + 1)) -- blame
