-- A forever loop left by an exception, then a long mapM_, both run without growing the stack or the heap.
module Main (main) where

import Control.Exception
import Control.Monad (forever, when)
import Data.IORef
import System.Environment (getArgs)

beat :: Int -> IORef Int -> IO ()
beat n pulses = do
  p <- readIORef pulses
  when (p >= n) (throwIO Overflow)
  writeIORef pulses $! p + 1

halted :: ArithException -> IO ()
halted e = putStrLn ("halted: " ++ show e)

main :: IO ()
main = do
  [arg] <- getArgs
  n <- evaluate (read arg)
  pulses <- newIORef 0
  forever (beat n pulses) `catch` halted
  count <- readIORef pulses
  print count
  mapM_ (\i -> modifyIORef' pulses (\p -> (p * 3 + i) `mod` 6007)) [1 .. count]
  readIORef pulses >>= print

-- figure: max_live_bytes < 1_000_000 with -O0
-- figure: max_live_bytes < 1_000_000 with -O1
