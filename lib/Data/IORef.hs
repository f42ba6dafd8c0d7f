module Data.IORef
  ( IORef, newIORef, readIORef, writeIORef, modifyIORef, modifyIORef'
  , atomicModifyIORef, atomicModifyIORef', atomicWriteIORef
  ) where

import Whnf.Base (IORef, modifyIORef, modifyIORef', newIORef, readIORef, writeIORef)

-- A reference belongs to one task, so nothing can come between the read and the write.
atomicModifyIORef, atomicModifyIORef' :: IORef a -> (a -> (a, b)) -> IO b
atomicModifyIORef ref f = do
  old <- readIORef ref
  let pair = f old
      (new, _) = pair
  writeIORef ref new
  case pair of (_, result) -> pure result
atomicModifyIORef' ref f = do
  !result <- atomicModifyIORef ref (\old -> case f old of pair@(!_, _) -> pair)
  pure result

atomicWriteIORef :: IORef a -> a -> IO ()
atomicWriteIORef = writeIORef
