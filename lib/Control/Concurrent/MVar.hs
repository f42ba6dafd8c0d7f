-- An MVar belongs to one task, as any variable does. So no other could end a wait for it, and waiting is an exception.
module Control.Concurrent.MVar
  ( MVar, newMVar, newEmptyMVar, takeMVar, putMVar, readMVar, swapMVar, tryTakeMVar, tryPutMVar, tryReadMVar, isEmptyMVar
  , withMVar, modifyMVar, modifyMVar_
  ) where

import Control.Exception
import Control.Monad (unless)
import Data.IORef
import Data.Maybe (isNothing)

newtype MVar a = MVar (IORef (Maybe a)) deriving Eq

newMVar :: a -> IO (MVar a)
newMVar x = MVar <$> newIORef (Just x)

newEmptyMVar :: IO (MVar a)
newEmptyMVar = MVar <$> newIORef Nothing

tryReadMVar, tryTakeMVar :: MVar a -> IO (Maybe a)
tryReadMVar (MVar cell) = readIORef cell
tryTakeMVar (MVar cell) = readIORef cell <* writeIORef cell Nothing

isEmptyMVar :: MVar a -> IO Bool
isEmptyMVar box = isNothing <$> tryReadMVar box

tryPutMVar :: MVar a -> a -> IO Bool
tryPutMVar (MVar cell) x = readIORef cell >>= maybe (True <$ writeIORef cell (Just x)) (\_ -> pure False)

takeMVar, readMVar :: MVar a -> IO a
takeMVar box = tryTakeMVar box >>= maybe (throwIO BlockedIndefinitelyOnMVar) pure
readMVar box = tryReadMVar box >>= maybe (throwIO BlockedIndefinitelyOnMVar) pure

putMVar :: MVar a -> a -> IO ()
putMVar box x = tryPutMVar box x >>= (`unless` throwIO BlockedIndefinitelyOnMVar)

swapMVar :: MVar a -> a -> IO a
swapMVar box new = modifyMVar box (\old -> pure (new, old))

withMVar :: MVar a -> (a -> IO b) -> IO b
withMVar box = bracket (takeMVar box) (putMVar box)

modifyMVar_ :: MVar a -> (a -> IO a) -> IO ()
modifyMVar_ box change = modifyMVar box (fmap (, ()) . change)

modifyMVar :: MVar a -> (a -> IO (a, b)) -> IO b
modifyMVar box change = mask $ \restore -> do
  old <- takeMVar box
  (new, result) <- restore (change old >>= evaluate) `onException` putMVar box old
  result <$ putMVar box new
