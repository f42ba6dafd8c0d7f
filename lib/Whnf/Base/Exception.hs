-- Exceptions: the class, throwing and catching, masking, and the exceptions that the language itself raises.

data SomeException = forall e. Exception e => SomeException e

class (Typeable e, Show e) => Exception e where
  toException :: e -> SomeException
  fromException :: SomeException -> Maybe e
  displayException :: e -> String
  toException e = SomeException e
  fromException (SomeException e) = cast e
  displayException e = show e

instance Show SomeException where
  showsPrec precedence (SomeException e) = showsPrec precedence e

instance Exception SomeException where
  toException e = e
  fromException e = Just e
  displayException (SomeException e) = displayException e

throw :: Exception e => e -> a
throw e = raise# (toException e)

throwIO :: Exception e => e -> IO a
throwIO e = IO (\s -> raiseIO# (toException e) s)

evaluate :: a -> IO a
evaluate x = IO (\s -> seq# x s)

-- The handler runs masked, as in GHC.
catch :: Exception e => IO a -> (e -> IO a) -> IO a
catch (IO action) handler = IO (\s -> case getMaskingState# s of (# s', outer #) -> catch# action (select outer) s')
  where
    select outer exception s = case fromException exception of
      Nothing -> case lastRaise# s of (# s', source #) -> raiseAgain# exception source s'
      Just e -> case outer of
        0# -> unIO (withMaskingState 1# 0# (handler e)) s
        _ -> unIO (handler e) s

try :: Exception e => IO a -> IO (Either e a)
try action = catch (fmap Right action) (\e -> pure (Left e))

onException :: IO a -> IO b -> IO a
onException action cleanup = catch action (\(e :: SomeException) -> IO (\s -> case lastRaise# s of
  (# s', source #) -> case unIO cleanup s' of (# s'', _ #) -> raiseAgain# e source s''))

bracket :: IO a -> (a -> IO b) -> (a -> IO c) -> IO c
bracket acquire release use = mask (\restore -> do
  resource <- acquire
  result <- restore (use resource) `onException` release resource
  _ <- release resource
  pure result)

finally :: IO a -> IO b -> IO a
finally action cleanup = bracket (pure ()) (\_ -> cleanup) (\_ -> action)

-- A masking state is 0# for unmasked, 1# for masked but interruptible, and 2# for uninterruptible.
-- Runs the action in the first state and returns in the second. After an exception, catch# restores the state.
withMaskingState :: Int# -> Int# -> IO a -> IO a
withMaskingState inner outer (IO action) = IO (\s -> case action (setMaskingState# inner s) of
  (# s', x #) -> case setMaskingState# outer s' of s'' -> (# s'', x #))

maskAtLeast :: Int# -> ((forall a. IO a -> IO a) -> IO b) -> IO b
maskAtLeast inner body = IO (\s -> case getMaskingState# s of
  (# s', outer #)
    | isTrue# (outer >=# inner) -> unIO (body id) s'
    | otherwise -> unIO (withMaskingState inner outer (body (withMaskingState outer inner))) s')

mask :: ((forall a. IO a -> IO a) -> IO b) -> IO b
mask body = maskAtLeast 1# body

-- The message, and where it was raised; the latter may be empty.
data ErrorCall = ErrorCallWithLocation String String
  deriving (Eq, Ord)

instance Show ErrorCall where
  showsPrec _ (ErrorCallWithLocation message []) rest = message ++ rest
  showsPrec _ (ErrorCallWithLocation message location) rest = message ++ '\n' : location ++ rest

instance Exception ErrorCall

errorWithoutStackTrace :: String -> a
errorWithoutStackTrace message = raise# (SomeException (ErrorCallWithLocation message []))

error :: String -> a
error message = errorWithoutStackTrace message

undefined :: a
undefined = errorWithoutStackTrace "Prelude.undefined"

-- What the compiler puts for `error` and `undefined` in a user's code. The first argument is FILE:LINE:COLUMN.
errorAt :: String -> String -> a
errorAt position message = errorCalledAt "error" position message

undefinedAt :: String -> a
undefinedAt position = errorCalledAt "undefined" position "Prelude.undefined"

errorCalledAt :: String -> String -> String -> a
errorCalledAt function position message = raisePlaced# (SomeException (ErrorCallWithLocation message location))
  where location = "CallStack (from HasCallStack):\n  " ++ function ++ ", called at " ++ position

data ArithException = Overflow | Underflow | LossOfPrecision | DivideByZero | Denormal | RatioZeroDenominator
  deriving (Eq, Ord)

instance Show ArithException where
  showsPrec _ e rest = unpackCString# text ++ rest
    where
      !text = case e of
        Overflow -> "arithmetic overflow"#
        Underflow -> "arithmetic underflow"#
        LossOfPrecision -> "loss of precision"#
        DivideByZero -> "divide by zero"#
        Denormal -> "denormal"#
        RatioZeroDenominator -> "Ratio has zero denominator"#

instance Exception ArithException

divZeroError, overflowError, underflowError, ratioZeroDenominatorError :: a
divZeroError = raise# (SomeException DivideByZero)
overflowError = raise# (SomeException Overflow)
underflowError = raise# (SomeException Underflow)
ratioZeroDenominatorError = raise# (SomeException RatioZeroDenominator)

newtype AssertionFailed = AssertionFailed String

instance Show AssertionFailed where showsPrec _ (AssertionFailed message) = (message ++)
instance Exception AssertionFailed

assert :: Bool -> a -> a
assert holds x = if holds then x else throw (AssertionFailed "Assertion failed")

assertAt :: String -> Bool -> a -> a
assertAt position holds x = if holds then x else throw (AssertionFailed message)
  where message = "Assertion failed\nCallStack (from HasCallStack):\n  assert, called at " ++ position

data ArrayException = IndexOutOfBounds String | UndefinedElement String
  deriving (Eq, Ord)

instance Show ArrayException where
  showsPrec _ e rest = case e of
    IndexOutOfBounds detail -> "array index out of range" ++ explained detail
    UndefinedElement detail -> "undefined array element" ++ explained detail
    where explained detail = if listNull detail then rest else ": " ++ detail ++ rest

instance Exception ArrayException

newtype PatternMatchFail = PatternMatchFail String
newtype RecSelError = RecSelError String
newtype RecUpdError = RecUpdError String
newtype RecConError = RecConError String
newtype NoMethodError = NoMethodError String

instance Show PatternMatchFail where showsPrec _ (PatternMatchFail message) = (message ++)
instance Show RecSelError where showsPrec _ (RecSelError message) = (message ++)
instance Show RecUpdError where showsPrec _ (RecUpdError message) = (message ++)
instance Show RecConError where showsPrec _ (RecConError message) = (message ++)
instance Show NoMethodError where showsPrec _ (NoMethodError message) = (message ++)

instance Exception PatternMatchFail
instance Exception RecSelError
instance Exception RecUpdError
instance Exception RecConError
instance Exception NoMethodError

-- The compiler passes each of these its whole message.
patternFailure, recordSelectorFailure, recordUpdateFailure, missingFieldFailure, missingMethodFailure :: Addr# -> a
patternFailure message = raisePlaced# (SomeException (PatternMatchFail (unpackCStringUtf8# message)))
recordSelectorFailure message = raise# (SomeException (RecSelError (unpackCStringUtf8# message)))
recordUpdateFailure message = raisePlaced# (SomeException (RecUpdError (unpackCStringUtf8# message)))
missingFieldFailure message = raisePlaced# (SomeException (RecConError (unpackCStringUtf8# message)))
missingMethodFailure message = raisePlaced# (SomeException (NoMethodError (unpackCStringUtf8# message)))

data NonTermination = NonTermination

instance Show NonTermination where
  showsPrec _ _ rest = "<<loop>>" ++ rest

instance Exception NonTermination

data SomeAsyncException = forall e. Exception e => SomeAsyncException e

instance Show SomeAsyncException where
  showsPrec precedence (SomeAsyncException e) = showsPrec precedence e

instance Exception SomeAsyncException

asyncExceptionToException :: Exception e => e -> SomeException
asyncExceptionToException e = SomeException (SomeAsyncException e)

asyncExceptionFromException :: Exception e => SomeException -> Maybe e
asyncExceptionFromException (SomeException outer) = case cast outer of
  Just (SomeAsyncException e) -> cast e
  Nothing -> Nothing

data AsyncException = StackOverflow | HeapOverflow | ThreadKilled | UserInterrupt
  deriving (Eq, Ord)

instance Show AsyncException where
  showsPrec _ e rest = unpackCString# text ++ rest
    where
      !text = case e of
        StackOverflow -> "stack overflow"#
        HeapOverflow -> "heap overflow"#
        ThreadKilled -> "thread killed"#
        UserInterrupt -> "user interrupt"#

instance Exception AsyncException where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

data ExitCode = ExitSuccess | ExitFailure Int
  deriving (Eq, Ord, Show, Read)

instance Exception ExitCode
