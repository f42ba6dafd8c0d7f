-- The exception that regions, isolates and tasks raise.
module Whnf.Fault.Type (Fault (..), checkFault) where

import Control.Exception
import GHC.Exts

data Fault = DanglingRef | BorrowConflict | UseAfterMove | NotSendable | HeapLimit | Deadlock | TaskFailed String
  deriving (Eq, Show)

instance Exception Fault

-- Raises the fault that a primop returned, if any. They are numbered in rts/fault.h.
checkFault :: Int# -> IO ()
checkFault 0# = pure ()
checkFault code = raiseFault (I# code)
{-# INLINE checkFault #-}

raiseFault :: Int -> IO a
raiseFault 1 = throwIO DanglingRef
raiseFault 2 = throwIO BorrowConflict
raiseFault 3 = throwIO UseAfterMove
raiseFault _ = throwIO NotSendable
{-# NOINLINE raiseFault #-}
