-- There is no forkIO, since threads would share a heap. Whnf.Task has what takes its place.
module Control.Concurrent (threadDelay, yield, module Control.Concurrent.MVar) where

import Control.Concurrent.MVar
import Whnf.Task (sleep, yield)

threadDelay :: Int -> IO ()
threadDelay = sleep
