-- Each batch takes megabytes, and is dropped before the next.
import Control.Monad
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = forM_ [1 .. 20] $ \i -> when (sum (reverse [i .. i + 50000]) == 0) (print i)
