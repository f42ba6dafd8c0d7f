-- Each transformer orders its effects as usual, and only the strict ones take a result apart early.
{-# LANGUAGE FlexibleContexts #-}
import Control.Applicative
import Control.Monad.Cont
import Control.Monad.Except
import Control.Monad.Identity
import Control.Monad.RWS
import qualified Control.Monad.RWS.Strict as Strict
import Control.Monad.Reader
import Control.Monad.State
import qualified Control.Monad.State.Strict as Strict
import Control.Monad.Trans.Maybe
import Control.Monad.Writer
import qualified Control.Monad.Writer.Strict as Strict
import Probe

-- Uses every operation of the three classes.
script :: (MonadReader Int m, MonadWriter String m, MonadState Int m) => m (Int, Int)
script = do
  modify (+ 1) >> tell "a"
  (n, heard) <- listens length (local (* 2) (censor reverse (tell "bc" >> asks (+ 1))))
  pass (writer ((), "d") >> return ((), (++ "!")))
  modify' (* n)
  (,) <$> state (\s -> (s, s + heard)) <*> reader negate

recover :: (MonadError String m, MonadState Int m) => m Int
recover = (put 1 >> throwError "lost") `catchError` \e -> gets (+ length e)

escape :: (MonadCont m, MonadState Int m) => m Int
escape = callCC (\out -> put 1 >> out 2 >> put 3 >> return 4)

-- Whether running each of these actions needs a result that is undefined.
probes :: Monad m => (m () -> a) -> m () -> [()]
probes run broken = [run action `seq` () | action <- [broken >> return (), fmap id broken, pure id <*> broken, broken *> pure ()]]

main :: IO ()
main = do
  print (runRWS script 10 1, Strict.runRWS script 10 1, evalRWS script 10 1, Strict.execRWS script 10 1)
  print (runWriter (runStateT (runReaderT script 10) 1), Strict.runState (runReaderT (Strict.runWriterT script) 10) 1)
  print (Strict.runStateT (runMaybeT (runIdentityT (runExceptT script))) 1 `runReaderT` 10 :: (String, (Maybe (Either () (Int, Int)), Int)))
  print (runState (runExceptT recover) 0, runExcept (runStateT recover 0), Strict.runRWST recover () 0 :: Either String (Int, Int, ()))
  print (runCont (runStateT escape 0) id, runState (runContT escape return) 0, runCont (runRWST escape () 0) id :: (Int, Int, ()))
  print (runExcept (throwError "a" <|> throwError "b" :: Except String ()), withExcept length (throwError "abc") :: Except Int ())
  runMaybeT (msum [lift (putStr "x") >> fail "no", liftIO (putStr "y") >> return 1, return 2]) >>= print
  print (runStateT (do { Just x <- lift [Nothing, Just 1]; put x }) 0, writer (1, "w") :: Writer String Int, MaybeT [Just 1])
  print (take 3 (evalState (mfix (\xs -> gets (: xs))) 1), take 4 (execWriter (mapM_ (tell . show) [1 ..])))
  defined "lazy state" (probes (`runState` ()) (StateT (const bottom)))
  defined "strict state" (probes (`Strict.runState` ()) (Strict.StateT (const bottom)))
  defined "lazy writer" (probes runWriter (WriterT bottom :: Writer () ()))
  defined "strict writer" (probes Strict.runWriter (Strict.WriterT bottom :: Strict.Writer () ()))
  defined "lazy rws" (probes (\m -> runRWS m () ()) (rws bottom :: RWS () () () ()))
  defined "strict rws" (probes (\m -> Strict.runRWS m () ()) (Strict.rws bottom :: Strict.RWS () () () ()))
  defined "stored" [ Strict.evalState (modify bottom) (), Strict.evalState (modify' bottom) (), evalState (modify' bottom >> return ()) ()
                   , fst (Strict.runWriter (tell (bottom :: String) >> tell "")), runReader (local bottom (return ())) () ]
