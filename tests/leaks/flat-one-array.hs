-- One large array, made at once.
import Control.Monad
import Data.Array.ST
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = print (runSTUArray (do { a <- newArray (0,n) (0::Int); forM_ [0 .. n] (\i -> writeArray a i i); return a }) `seq` 1)
