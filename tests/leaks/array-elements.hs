-- A boxed array whose elements are updated lazily.
-- leaks: thunks; cure: elements
import Control.Monad
import Data.Array.ST
import Data.Array
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = print (runSTArray (do
  a <- newArray (0,99::Int) 0
  forM_ [1 .. n] $ \i -> do
    v <- readArray a (i `mod` 100)
    writeArray a (i `mod` 100) (v + i) -- blame
  return a) ! 3)
