module System.Mem (performGC, performMajorGC, performMinorGC) where

import Whnf.Base (IO (..), collectGarbage#)

-- All three make a full collection.
performGC, performMajorGC, performMinorGC :: IO ()
performGC = IO (\s -> case collectGarbage# s of (# s', _ #) -> (# s', () #))
performMajorGC = performGC
performMinorGC = performGC
