-- Catch-all handlers that are not told what failed. See docs/regions.md.
module Whnf.Fault (Fault (..), Recovery (..), supervise, superviseWithin, rescue) where

import Control.Exception
import Data.IORef
import Data.Maybe
import GHC.Clock (getMonotonicTime)
import System.Exit
import System.IO.Unsafe (unsafePerformIO)
import Whnf.Fault.Type
import Whnf.Region.Capability

data Recovery a = Halt Int | Rethrow | Restart | Return a
  deriving (Eq, Show, Functor)

-- The handler runs once the attempt has been unwound, with its regions freed and its borrows returned.
supervise :: Scope p => p a -> p (Recovery a) -> p a
supervise body handler = withRunInIO (\inIO -> recover (inIO body) (inIO handler))
{-# INLINE supervise #-}

-- Allows that many restarts in any period of that many seconds. A Restart beyond them is a Rethrow.
superviseWithin :: Scope p => Int -> Double -> p a -> p (Recovery a) -> p a
superviseWithin count period body handler = withRunInIO $ \inIO -> do
  restarts <- newIORef (Restarts 0 [] [])
  recover (inIO body) $ inIO handler >>= \case
    Restart -> do
      now <- getMonotonicTime
      Restarts recent older newer <- since (now - period) <$> readIORef restarts
      writeIORef restarts $! Restarts (recent + 1) older (now : newer)
      pure (if recent < count then Restart else Rethrow)
    recovery -> pure recovery

-- A queue of the times of restarts, with its length.
data Restarts = Restarts !Int [Double] [Double]

since :: Double -> Restarts -> Restarts
since start (Restarts n (time : older) newer) | time <= start = since start (Restarts (n - 1) older newer)
since start (Restarts n [] newer@(_ : _)) = since start (Restarts n (reverse newer) [])
since _ restarts = restarts

recover :: IO a -> IO (Recovery a) -> IO a
recover body handler = tryUnless isOrder body >>= \case
  Right x -> pure x
  Left failure -> handler >>= \case
    Halt 0 -> exitSuccess
    Halt status -> exitWith (ExitFailure status)
    Rethrow -> throwIO failure
    Restart -> recover body handler
    Return x -> pure x
{-# NOINLINE recover #-}

-- The first value, or the second if evaluating the first to weak head normal form fails.
rescue :: a -> a -> a
rescue body fallback = case unsafePerformIO (tryUnless isCircumstance (evaluate body)) of
  Right x -> x
  Left _ -> fallback
{-# NOINLINE rescue #-}

tryUnless :: (SomeException -> Bool) -> IO a -> IO (Either SomeException a)
tryUnless passes action = tryJust (\failure -> if passes failure then Nothing else Just failure) action

-- Somebody wants the program or the task to end.
isOrder :: SomeException -> Bool
isOrder failure = isJust (fromException failure :: Maybe ExitCode) || case fromException failure of
  Just ThreadKilled -> True
  Just UserInterrupt -> True
  _ -> False

-- It says nothing about the value, so pure code may not depend on it.
isCircumstance :: SomeException -> Bool
isCircumstance failure =
  isOrder failure
    || isJust (fromException failure :: Maybe SomeAsyncException)
    || isJust (fromException failure :: Maybe NonTermination)
    || fromException failure == Just HeapLimit
