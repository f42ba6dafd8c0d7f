module Control.Exception
  ( -- Kinds of exception
    SomeException (..), Exception (..), IOException, ArithException (..), ArrayException (..), AssertionFailed (..)
  , BlockedIndefinitelyOnMVar (..)
  , SomeAsyncException (..), AsyncException (..), asyncExceptionToException, asyncExceptionFromException
  , NonTermination (..), NoMethodError (..), PatternMatchFail (..), RecConError (..), RecSelError (..), RecUpdError (..)
  , ErrorCall (ErrorCall, ErrorCallWithLocation)
    -- Throwing and catching
  , throw, throwIO, ioError, assert, evaluate, mapException
  , catch, catches, Handler (..), catchJust, handle, handleJust, try, tryJust
  , bracket, bracket_, bracketOnError, finally, onException
    -- Masking
  , MaskingState (..), getMaskingState, mask, mask_, uninterruptibleMask, uninterruptibleMask_, interruptible
  , allowInterrupt
  ) where

import Whnf.Base

pattern ErrorCall :: String -> ErrorCall
pattern ErrorCall message <- ErrorCallWithLocation message _
  where ErrorCall message = ErrorCallWithLocation message []

mapException :: (Exception e, Exception e') => (e -> e') -> a -> a
mapException f x = unsafePerformIO (evaluate x `catch` \e -> throwIO (f e))

data Handler a = forall e. Exception e => Handler (e -> IO a)

instance Functor Handler where
  fmap f (Handler handler) = Handler (fmap f . handler)

catches :: IO a -> [Handler a] -> IO a
catches action handlers = action `catch` \exception ->
  foldr (\(Handler handler) others -> maybe others handler (fromException exception)) (throwIO exception) handlers

catchJust :: Exception e => (e -> Maybe b) -> IO a -> (b -> IO a) -> IO a
catchJust select action handler = action `catch` \e -> maybe (throwIO e) handler (select e)

handle :: Exception e => (e -> IO a) -> IO a -> IO a
handle handler action = catch action handler

handleJust :: Exception e => (e -> Maybe b) -> (b -> IO a) -> IO a -> IO a
handleJust select handler action = catchJust select action handler

tryJust :: Exception e => (e -> Maybe b) -> IO a -> IO (Either b a)
tryJust select action = catchJust select (fmap Right action) (pure . Left)

bracket_ :: IO a -> IO b -> IO c -> IO c
bracket_ acquire release use = bracket acquire (const release) (const use)

bracketOnError :: IO a -> (a -> IO b) -> (a -> IO c) -> IO c
bracketOnError acquire release use = mask $ \restore -> do
  resource <- acquire
  restore (use resource) `onException` release resource

data MaskingState = Unmasked | MaskedInterruptible | MaskedUninterruptible
  deriving (Eq, Show)

getMaskingState :: IO MaskingState
getMaskingState = IO $ \s -> case getMaskingState# s of
  (# s', 0# #) -> (# s', Unmasked #)
  (# s', 1# #) -> (# s', MaskedInterruptible #)
  (# s', _ #) -> (# s', MaskedUninterruptible #)

uninterruptibleMask :: ((forall a. IO a -> IO a) -> IO b) -> IO b
uninterruptibleMask body = maskAtLeast 2# body

mask_, uninterruptibleMask_, interruptible :: IO a -> IO a
mask_ action = mask (\_ -> action)
uninterruptibleMask_ action = uninterruptibleMask (\_ -> action)
interruptible action = getMaskingState >>= \case
  MaskedInterruptible -> withMaskingState 0# 1# action
  _ -> action

allowInterrupt :: IO ()
allowInterrupt = interruptible (pure ())

data BlockedIndefinitelyOnMVar = BlockedIndefinitelyOnMVar

instance Show BlockedIndefinitelyOnMVar where showsPrec _ _ = showString "thread blocked indefinitely in an MVar operation"
instance Exception BlockedIndefinitelyOnMVar
