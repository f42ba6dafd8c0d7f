module Control.Monad.ST (ST, runST, fixST, RealWorld, stToIO) where

import Whnf.Base (NonTermination (..), RealWorld, ST, newSTRef, readSTRef, runST, stToIO, throw, unsafeInterleaveST,
                  writeSTRef)

-- The action runs once. Looking at its result too early raises NonTermination.
fixST :: (a -> ST s a) -> ST s a
fixST f = do
  slot <- newSTRef (throw NonTermination)
  promised <- unsafeInterleaveST (readSTRef slot)
  result <- f promised
  writeSTRef slot result
  pure result
