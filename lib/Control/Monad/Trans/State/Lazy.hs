-- The lazy state transformer: an action's result pair is taken apart only when one of its parts is needed.
module Control.Monad.Trans.State.Lazy where

import Whnf.Transformers
import qualified Whnf.Transformers.State as Shared

newtype StateT s m a = StateT {runStateT :: s -> m (a, s)}
type State s = StateT s Identity

instance Shared.StateTransformer StateT where { wrap f = StateT (f Lazily); run = runStateT }
instance Functor m => Functor (StateT s m) where fmap = Shared.mapResult
instance Monad m => Applicative (StateT s m) where { pure = Shared.unit; (<*>) = Shared.apply; (*>) = Shared.andThen }
instance Monad m => Monad (StateT s m) where { (>>=) = Shared.bind; (>>) = Shared.andThen }
instance MonadFail m => MonadFail (StateT s m) where fail message = StateT (\_ -> fail message)
instance MonadPlus m => Alternative (StateT s m) where { empty = StateT (\_ -> mzero); (<|>) = Shared.orElse }
instance MonadPlus m => MonadPlus (StateT s m)
instance MonadFix m => MonadFix (StateT s m) where mfix = Shared.fixpoint
instance MonadTrans (StateT s) where lift = Shared.liftAction
instance MonadIO m => MonadIO (StateT s m) where liftIO = lift . liftIO

runState :: State s a -> s -> (a, s)
runState m s = runIdentity (runStateT m s)

evalState :: State s a -> s -> a
evalState m s = fst (runState m s)

execState :: State s a -> s -> s
execState m s = snd (runState m s)

evalStateT :: Monad m => StateT s m a -> s -> m a
evalStateT m s = runStateT m s >>= \ ~(a, _) -> return a

execStateT :: Monad m => StateT s m a -> s -> m s
execStateT m s = runStateT m s >>= \ ~(_, s') -> return s'

mapState :: ((a, s) -> (b, s)) -> State s a -> State s b
mapState f = mapStateT (fmap f)

mapStateT :: (m (a, s) -> n (b, s)) -> StateT s m a -> StateT s n b
mapStateT f m = StateT (f . runStateT m)

withState :: (s -> s) -> State s a -> State s a
withState = withStateT

withStateT :: (s -> s) -> StateT s m a -> StateT s m a
withStateT f m = StateT (runStateT m . f)

state :: Monad m => (s -> (a, s)) -> StateT s m a
state = Shared.state

get :: Monad m => StateT s m s
get = state (\s -> (s, s))

gets :: Monad m => (s -> a) -> StateT s m a
gets f = state (\s -> (f s, s))

put :: Monad m => s -> StateT s m ()
put s = state (\_ -> ((), s))

modify, modify' :: Monad m => (s -> s) -> StateT s m ()
modify f = state (\s -> ((), f s))
modify' f = get >>= \s -> put $! f s

liftCallCC, liftCallCC' :: CallCC m (a, s) (b, s) -> CallCC (StateT s m) a b
liftCallCC = Shared.liftCallCC const
liftCallCC' = Shared.liftCallCC (const id)

liftCatch :: Catch e m (a, s) -> Catch e (StateT s m) a
liftCatch = Shared.liftCatch

liftListen :: Monad m => Listen w m (a, s) -> Listen w (StateT s m) a
liftListen = Shared.liftListen

liftPass :: Monad m => Pass w m (a, s) -> Pass w (StateT s m) a
liftPass = Shared.liftPass
