-- State threads in which a step runs only when its result, or a later step's, is needed.
module Control.Monad.ST.Lazy (ST, runST, fixST, strictToLazyST, lazyToStrictST, RealWorld, stToIO) where

import Control.Monad.Fix (MonadFix (..))
import Whnf.Base (RealWorld, State#, ap, realWorld#)
import qualified Whnf.Base as Strict (ST (..), stToIO)

-- A boxed token, so that it can be a thunk. Forcing it runs every earlier step.
data Token s = Token (State# s)

newtype ST s a = ST { step :: Token s -> (a, Token s) }

instance Functor (ST s) where
  fmap f m = ST (\token -> let (x, token') = step m token in (f x, token'))

instance Applicative (ST s) where
  pure x = ST (\token -> (x, token))
  (<*>) = ap

instance Monad (ST s) where
  m >>= next = ST (\token -> let (x, token') = step m token in step (next x) token')

instance MonadFail (ST s) where
  fail = errorWithoutStackTrace

instance MonadFix (ST s) where
  mfix = fixST

runST :: (forall s. ST s a) -> a
runST m = fst (step m (Token realWorld#))
{-# NOINLINE runST #-}

fixST :: (a -> ST s a) -> ST s a
fixST f = ST (\token -> let result = step (f (fst result)) token in result)

strictToLazyST :: Strict.ST s a -> ST s a
strictToLazyST (Strict.ST m) = ST (\(Token s) -> case m s of (# s', x #) -> (x, Token s'))

lazyToStrictST :: ST s a -> Strict.ST s a
lazyToStrictST m = Strict.ST (\s -> case step m (Token s) of (x, Token s') -> (# s', x #))

stToIO :: ST RealWorld a -> IO a
stToIO = Strict.stToIO . lazyToStrictST
