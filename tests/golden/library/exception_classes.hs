-- The text and hierarchy of the standard exceptions, and the masking state in and after each kind of scope.
{-# LANGUAGE ScopedTypeVariables #-}
import Control.Exception
import System.Exit

state :: String -> IO ()
state place = getMaskingState >>= \s -> putStrLn (place ++ ": " ++ show s)

main :: IO ()
main = do
  mapM_ print [Overflow, Underflow, LossOfPrecision, DivideByZero, Denormal, RatioZeroDenominator]
  mapM_ print [StackOverflow, HeapOverflow, ThreadKilled, UserInterrupt]
  mapM_ print [IndexOutOfBounds "", UndefinedElement "here"]
  mapM_ (putStrLn . displayException)
    [toException NonTermination, toException (ExitFailure 2), toException (ErrorCall "e")]
  let killed = toException ThreadKilled
  print (fromException killed :: Maybe SomeAsyncException, fromException killed :: Maybe AsyncException)
  print (fromException killed :: Maybe ArithException, fromException (toException Overflow) :: Maybe AsyncException)
  try (evaluate (error "a" :: ())) >>= print . (== Left (ErrorCall "a"))
  try (exitWith (ExitFailure 0)) >>= \(r :: Either IOException ()) -> print r
  try exitFailure >>= \(r :: Either ExitCode ()) -> print r
  bracket (state "acquire") (\_ -> state "release") (\_ -> state "use")
  throwIO Overflow `catch` \(_ :: ArithException) -> state "handler"
  mask_ (throwIO Overflow) `catch` \(_ :: ArithException) -> pure ()
  state "after an exception"
  uninterruptibleMask (\restore -> mask_ (state "nested") >> restore (state "restored") >> state "again")
  mask_ (interruptible (state "interruptible"))
  state "end"
