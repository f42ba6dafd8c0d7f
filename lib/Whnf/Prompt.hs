-- What the code that `whnf repl` generates calls. rts/resident.c reads the types here.
module Whnf.Prompt (Kept (..), runLine, boundAtPrompt) where

import Whnf.Base

-- The variables that a statement binds, ending with ().
data Kept a rest = Kept a !rest

data Ending a = Raised | Stopped | Exhausted | Completed !a

-- The action is built only as it is run, so that no constant holds on to what it consumes.
runLine :: (() -> IO a) -> IO (Ending a)
runLine action = IO (\s -> unIO (catch (action () >>= evaluate . Completed) report) s)

-- Showing an exception may raise another, which is then the one reported.
report :: SomeException -> IO (Ending a)
report exception = catch describe report
  where
    describe = case asyncExceptionFromException exception of
      Just UserInterrupt -> say Stopped "Interrupted."
      Just StackOverflow -> say Stopped "*** Exception: stack overflow"
      Just HeapOverflow -> say Exhausted "*** Exception: heap overflow"
      _ -> say Raised ("*** Exception: " ++ show exception)

say :: Ending a -> String -> IO (Ending a)
say ending message = do
  _ <- evaluate (foldr seq () message)
  quietly (hFlush stdout)
  quietly (hPutStrLn stderr message)
  return ending

quietly :: IO () -> IO ()
quietly action = catch action (\(_ :: IOException) -> return ())

-- The definition of a variable that `<-` bound. The prompt's own task has its value in place of this.
boundAtPrompt :: String -> a
boundAtPrompt name =
  errorWithoutStackTrace (name ++ " was bound at the prompt, so another task can get it only as an argument")
