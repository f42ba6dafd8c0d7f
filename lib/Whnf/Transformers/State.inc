-- Control.Monad.Trans.State.Lazy and .Strict.

import Whnf.Transformers

newtype StateT s m a = StateT {runStateT :: s -> m (a, s)}
type State s = StateT s Identity

instance Functor m => Functor (StateT s m) where
  {-# INLINE fmap #-}
  fmap f m = StateT (\s -> fmap (match2 (\a s' -> (f a, s'))) (runStateT m s))

instance Monad m => Applicative (StateT s m) where
  {-# INLINE pure #-}
  pure a = StateT (\s -> return (a, s))
  {-# INLINE (<*>) #-}
  function <*> argument = function >>= \f -> argument >>= \a -> pure (f a)
  {-# INLINE (*>) #-}
  m *> next = StateT (\s -> runStateT m s >>= match2 (\_ s' -> runStateT next s'))

instance Monad m => Monad (StateT s m) where
  {-# INLINE (>>=) #-}
  m >>= next = StateT (\s -> runStateT m s >>= match2 (\a s' -> runStateT (next a) s'))
  (>>) = (*>)

instance MonadPlus m => Alternative (StateT s m) where
  empty = StateT (\_ -> mzero)
  {-# INLINE (<|>) #-}
  first <|> second = StateT (\s -> runStateT first s `mplus` runStateT second s)

instance MonadTrans (StateT s) where
  {-# INLINE lift #-}
  lift action = StateT (\s -> action >>= \a -> return (a, s))

instance MonadPlus m => MonadPlus (StateT s m)
instance MonadFail m => MonadFail (StateT s m) where fail message = StateT (\_ -> fail message)
instance MonadFix m => MonadFix (StateT s m) where mfix f = StateT (\s -> mfix (\ ~(a, _) -> runStateT (f a) s))
instance MonadIO m => MonadIO (StateT s m) where liftIO = lift . liftIO

runState :: State s a -> s -> (a, s)
runState m s = runIdentity (runStateT m s)

evalState :: State s a -> s -> a
evalState m s = fst (runState m s)

execState :: State s a -> s -> s
execState m s = snd (runState m s)

evalStateT :: Monad m => StateT s m a -> s -> m a
evalStateT m s = runStateT m s >>= match2 (\a _ -> return a)

execStateT :: Monad m => StateT s m a -> s -> m s
execStateT m s = runStateT m s >>= match2 (\_ s' -> return s')

mapState :: ((a, s) -> (b, s)) -> State s a -> State s b
mapState f = mapStateT (fmap f)

mapStateT :: (m (a, s) -> n (b, s)) -> StateT s m a -> StateT s n b
mapStateT f m = StateT (f . runStateT m)

withState :: (s -> s) -> State s a -> State s a
withState = withStateT

withStateT :: (s -> s) -> StateT s m a -> StateT s m a
withStateT f m = StateT (runStateT m . f)

{-# INLINE state #-}
state :: Monad m => (s -> (a, s)) -> StateT s m a
state f = StateT (\s -> return (f s))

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
liftCallCC callCC f = StateT (\s -> callCC (\escape -> runStateT (f (\a -> StateT (\_ -> escape (a, s)))) s))
liftCallCC' callCC f = StateT (\s -> callCC (\escape -> runStateT (f (\a -> StateT (curry escape a))) s))

liftCatch :: Catch e m (a, s) -> Catch e (StateT s m) a
liftCatch catch m handler = StateT (\s -> runStateT m s `catch` \e -> runStateT (handler e) s)

liftListen :: Monad m => Listen w m (a, s) -> Listen w (StateT s m) a
liftListen listen m = StateT $ \s ->
  listen (runStateT m s) >>= match2 (\result w -> match2 (\a s' -> return ((a, w), s')) result)

liftPass :: Monad m => Pass w m (a, s) -> Pass w (StateT s m) a
liftPass pass m = StateT $ \s ->
  pass (runStateT m s >>= match2 (\result s' -> match2 (\a f -> return ((a, s'), f)) result))
