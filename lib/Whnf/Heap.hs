-- Lets a test assert what a program keeps in memory. See docs/profiling.md.
module Whnf.Heap (liveBytes, isEvaluated, thunksIn) where

import Whnf.Base (IO (..), Int (..), isEvaluatedNow#, isTrue#, liveBytes#, thunksIn#, unpackText)

-- The bytes of heap and stack that the running task can still reach, after a full collection.
liveBytes :: IO Int
liveBytes = IO (\s -> case liveBytes# s of (# s', bytes #) -> (# s', I# bytes #))

-- Whether the value is in weak head normal form. Asking does not evaluate it.
isEvaluated :: a -> IO Bool
isEvaluated value = IO (\s -> case isEvaluatedNow# value s of (# s', answer #) -> case isTrue# answer of !known -> (# s', known #))

-- "FILE:LINE:COLUMN" for each thunk that the value reaches, through other thunks too. It forces none.
thunksIn :: a -> IO [String]
thunksIn value = IO (\s -> case thunksIn# value s of (# s', text #) -> (# s', init (lines (unpackText text [])) #))
