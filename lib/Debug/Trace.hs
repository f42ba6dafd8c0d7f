module Debug.Trace (trace, traceId, traceShow, traceShowId, traceStack, traceIO, traceM, traceShowM) where

import Whnf.Base (traceLine, unsafePerformIO)

traceIO :: String -> IO ()
traceIO = traceLine

trace, traceStack :: String -> a -> a
trace message x = unsafePerformIO (traceIO message >> pure x)
{-# NOINLINE trace #-}
traceStack = trace

traceId :: String -> String
traceId message = trace message message

traceShow :: Show a => a -> b -> b
traceShow shown x = trace (show shown) x

traceShowId :: Show a => a -> a
traceShowId x = traceShow x x

traceM :: Applicative f => String -> f ()
traceM message = trace message (pure ())

traceShowM :: (Show a, Applicative f) => a -> f ()
traceShowM shown = traceM (show shown)
