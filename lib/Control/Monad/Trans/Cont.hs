-- The continuation transformer: actions that are given the rest of the computation.
module Control.Monad.Trans.Cont where

import Whnf.Transformers

newtype ContT r m a = ContT {runContT :: (a -> m r) -> m r}
type Cont r = ContT r Identity

instance Functor (ContT r m) where fmap f m = ContT (\rest -> runContT m (rest . f))

instance Applicative (ContT r m) where
  pure a = ContT (\rest -> rest a)
  function <*> argument = function >>= \f -> fmap f argument
  first *> second = first >>= \_ -> second

instance Monad (ContT r m) where m >>= next = ContT (\rest -> runContT m (\a -> runContT (next a) rest))
instance MonadFail m => MonadFail (ContT r m) where fail message = ContT (\_ -> fail message)
instance MonadTrans (ContT r) where lift action = ContT (action >>=)
instance MonadIO m => MonadIO (ContT r m) where liftIO = lift . liftIO

cont :: ((a -> r) -> r) -> Cont r a
cont f = ContT (\rest -> Identity (f (runIdentity . rest)))

runCont :: Cont r a -> (a -> r) -> r
runCont m rest = runIdentity (runContT m (Identity . rest))

evalCont :: Cont r r -> r
evalCont m = runIdentity (evalContT m)

evalContT :: Monad m => ContT r m r -> m r
evalContT m = runContT m return

mapCont :: (r -> r) -> Cont r a -> Cont r a
mapCont f = mapContT (fmap f)

mapContT :: (m r -> m r) -> ContT r m a -> ContT r m a
mapContT f m = ContT (f . runContT m)

withCont :: ((b -> r) -> (a -> r)) -> Cont r a -> Cont r b
withCont f m = cont (runCont m . f)

withContT :: ((b -> m r) -> (a -> m r)) -> ContT r m a -> ContT r m b
withContT f m = ContT (runContT m . f)

callCC :: ((a -> ContT r m b) -> ContT r m a) -> ContT r m a
callCC f = ContT (\rest -> runContT (f (\a -> ContT (\_ -> rest a))) rest)

reset :: Cont r r -> Cont r' r
reset = resetT

resetT :: Monad m => ContT r m r -> ContT r' m r
resetT = lift . evalContT

shift :: ((a -> r) -> Cont r r) -> Cont r a
shift f = cont (evalCont . f)

shiftT :: Monad m => ((a -> m r) -> ContT r m r) -> ContT r m a
shiftT f = ContT (evalContT . f)

-- The rest of the computation runs in the environment from before the change.
liftLocal :: Monad m => m r' -> ((r' -> r') -> m r -> m r) -> (r' -> r') -> ContT r m a -> ContT r m a
liftLocal ask local f m = ContT (\rest -> ask >>= \outer -> local f (runContT m (local (const outer) . rest)))
