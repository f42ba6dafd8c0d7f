-- How a program starts and ends. Every program compiles all that this file reaches, so it passes the State# token
-- itself and tests exceptions with `cast`, which needs no Show or Exception instance.

runMain :: IO a -> IO ()
runMain (IO main) = IO (\s -> catch# program uncaught s)
  where
    program s = case main s of
      (# s', _ #) -> case unIO flushStandardOutput s' of (# s'', _ #) -> exit# 0# s''

-- Showing an exception may raise another, which is then the one reported.
uncaught :: SomeException -> State# RealWorld -> (# State# RealWorld, a #)
uncaught exception s0 = case lastRaise# s0 of
  (# s, source #) -> case catch# (unIO flushStandardOutput) (\_ s' -> (# s', () #)) s of
    (# s', _ #) -> catch# (\s'' -> endWith exception source s'') uncaught s'

endWith :: SomeException -> Word# -> State# RealWorld -> (# State# RealWorld, a #)
endWith exception@(SomeException e) source s
  | Just code <- cast e = case code of
      ExitSuccess -> exit# 0# s
      ExitFailure (I# status)
        | isTrue# (status ># 0#), isTrue# (status <# 256#) -> exit# status s
        | otherwise -> exit# 255# s
  | Just failure <- cast e, isClosedOutputPipe failure = exit# 0# s
  | otherwise = case asyncExceptionFromException exception of
      Just StackOverflow -> report 2# "stack overflow (--max-stack sets the limit)"
      Just HeapOverflow -> report 251# "heap exhausted (--max-heap sets the limit)"
      Just UserInterrupt -> exit# 130# s
      _ -> report 1# (showsPrec (I# 0#) e [])
  where
    report :: Int# -> String -> (# State# RealWorld, b #)
    report status message = case unIO (reportFatal message) s of (# s', _ #) -> exit# status (reportRaise# source s')

-- The exceptions that the runtime raises, by number.
-- A large number is the address of the message of a failed check, in a program read from a .stg file.
runtimeFailure :: Int# -> SomeException
runtimeFailure 0# = SomeException NonTermination
runtimeFailure number | I# number >= 256 = SomeException (ErrorCallWithLocation (unpackCStringUtf8# (int2Addr# number)) [])
runtimeFailure number = case failure of !e -> asyncExceptionToException e
  where
    failure = case number of
      1# -> StackOverflow
      2# -> HeapOverflow
      3# -> UserInterrupt
      _ -> ThreadKilled
