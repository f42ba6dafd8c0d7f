-- A log that gains a cell only now and then.
-- leaks: data; cure: reference
import Data.IORef
import Control.Monad
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = do
  r <- newIORef []
  forM_ [1 .. n] $ \i -> when (i `mod` 50 == 0) $
    modifyIORef' r (i:) -- blame
  readIORef r >>= print . head
