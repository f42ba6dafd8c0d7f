-- `meter` can be one object, since its functions keep nothing longer than they would apart. `drain` cannot: its
-- variable is written after the list has been consumed, and would keep the list's head meanwhile.
-- skip: stress interpreted-stress
-- figure: max_live_bytes < 100_000 with -O1
-- figure: max_live_bytes > 1_000_000 with -O1 --conv closures=shared
import Control.Exception
import Control.Monad
import Data.IORef
import System.Mem

{-# NOINLINE meter #-}
meter :: Int -> IO (Int -> IO (), Int -> IO Int)
meter rate = do
  used <- newIORef 0
  return (\n -> modifyIORef' used (+ n * rate), \n -> readIORef used >>= \u -> return $! u + n * rate)

{-# NOINLINE drain #-}
drain :: ([Int] -> IO Int) -> [Int] -> IO (Int -> IO Int)
drain consume xs = do
  latest <- newIORef 0
  return (\extra -> consume xs >>= \n -> readIORef latest >>= \old -> (writeIORef latest $! n + extra) >> return old)

main :: IO ()
main = do
  rate <- newIORef 1 >>= \r -> modifyIORef r (+ 2) >> evaluate r >>= readIORef
  total <- foldM (\sofar i -> meter rate >>= \(use, bill) -> use i >> (sofar +) <$!> bill 1) 0 [1 .. 1000]
  print total
  run <- drain (\xs -> evaluate (length xs) <* performGC) (replicate (total `div` 20) 0)
  run 1 >>= print
