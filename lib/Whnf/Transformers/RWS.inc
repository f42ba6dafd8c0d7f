-- Control.Monad.Trans.RWS.Lazy and .Strict.

import Whnf.Transformers

newtype RWST r w s m a = RWST {runRWST :: r -> s -> m (a, s, w)}
type RWS r w s = RWST r w s Identity

instance Functor m => Functor (RWST r w s m) where
  {-# INLINE fmap #-}
  fmap f m = RWST (\r s -> fmap (match3 (\a s' w -> (f a, s', w))) (runRWST m r s))

instance (Monoid w, Monad m) => Applicative (RWST r w s m) where
  pure a = RWST (\_ s -> return (a, s, mempty))
  {-# INLINE (<*>) #-}
  function <*> argument = function >>= \f -> mapRWST (>>= match3 (\a s w -> return (f a, s, w))) argument

instance (Monoid w, Monad m) => Monad (RWST r w s m) where
  {-# INLINE (>>=) #-}
  m >>= next = RWST $ \r s ->
    runRWST m r s >>= match3 (\a s' w -> runRWST (next a) r s' >>= match3 (\b s'' w' -> return (b, s'', w `mappend` w')))

instance (Monoid w, MonadPlus m) => Alternative (RWST r w s m) where
  empty = RWST (\_ _ -> mzero)
  first <|> second = RWST (\r s -> runRWST first r s `mplus` runRWST second r s)

instance Monoid w => MonadTrans (RWST r w s) where
  {-# INLINE lift #-}
  lift action = RWST (\_ s -> action >>= \a -> return (a, s, mempty))

instance (Monoid w, MonadFix m) => MonadFix (RWST r w s m) where
  mfix f = RWST (\r s -> mfix (\ ~(a, _, _) -> runRWST (f a) r s))

instance (Monoid w, MonadPlus m) => MonadPlus (RWST r w s m)
instance (Monoid w, MonadFail m) => MonadFail (RWST r w s m) where fail message = RWST (\_ _ -> fail message)
instance (Monoid w, MonadIO m) => MonadIO (RWST r w s m) where liftIO = lift . liftIO

rws :: (r -> s -> (a, s, w)) -> RWS r w s a
rws f = RWST (\r s -> Identity (f r s))

runRWS :: RWS r w s a -> r -> s -> (a, s, w)
runRWS m r s = runIdentity (runRWST m r s)

evalRWS :: RWS r w s a -> r -> s -> (a, w)
evalRWS m r s = case runRWS m r s of (a, _, w) -> (a, w)

execRWS :: RWS r w s a -> r -> s -> (s, w)
execRWS m r s = case runRWS m r s of (_, s', w) -> (s', w)

evalRWST :: Monad m => RWST r w s m a -> r -> s -> m (a, w)
evalRWST m r s = runRWST m r s >>= match3 (\a _ w -> return (a, w))

execRWST :: Monad m => RWST r w s m a -> r -> s -> m (s, w)
execRWST m r s = runRWST m r s >>= match3 (\_ s' w -> return (s', w))

mapRWS :: ((a, s, w) -> (b, s, w')) -> RWS r w s a -> RWS r w' s b
mapRWS f = mapRWST (fmap f)

mapRWST :: (m (a, s, w) -> n (b, s, w')) -> RWST r w s m a -> RWST r w' s n b
mapRWST f m = RWST (\r s -> f (runRWST m r s))

withRWS :: (r' -> s -> (r, s)) -> RWS r w s a -> RWS r' w s a
withRWS = withRWST

withRWST :: (r' -> s -> (r, s)) -> RWST r w s m a -> RWST r' w s m a
withRWST f m = RWST (\r s -> uncurry (runRWST m) (f r s))

reader, asks :: (Monoid w, Monad m) => (r -> a) -> RWST r w s m a
reader f = RWST (\r s -> return (f r, s, mempty))
asks = reader

ask :: (Monoid w, Monad m) => RWST r w s m r
ask = RWST (\r s -> return (r, s, mempty))

local :: (r -> r) -> RWST r w s m a -> RWST r w s m a
local f m = RWST (runRWST m . f)

writer :: Monad m => (a, w) -> RWST r w s m a
writer (a, w) = RWST (\_ s -> return (a, s, w))

tell :: Monad m => w -> RWST r w s m ()
tell w = writer ((), w)

listen :: Monad m => RWST r w s m a -> RWST r w s m (a, w)
listen = listens id

listens :: Monad m => (w -> b) -> RWST r w s m a -> RWST r w s m (a, b)
listens f = mapRWST (>>= match3 (\a s w -> return ((a, f w), s, w)))

pass :: Monad m => RWST r w s m (a, w -> w) -> RWST r w s m a
pass = mapRWST (>>= match3 (\result s w -> match2 (\a f -> return (a, s, f w)) result))

censor :: Monad m => (w -> w) -> RWST r w s m a -> RWST r w s m a
censor f = mapRWST (>>= match3 (\a s w -> return (a, s, f w)))

{-# INLINE state #-}
state :: (Monoid w, Monad m) => (s -> (a, s)) -> RWST r w s m a
state f = RWST (\_ s -> match2 (\a s' -> return (a, s', mempty)) (f s))

get :: (Monoid w, Monad m) => RWST r w s m s
get = RWST (\_ s -> return (s, s, mempty))

gets :: (Monoid w, Monad m) => (s -> a) -> RWST r w s m a
gets f = RWST (\_ s -> return (f s, s, mempty))

put :: (Monoid w, Monad m) => s -> RWST r w s m ()
put s = RWST (\_ _ -> return ((), s, mempty))

modify :: (Monoid w, Monad m) => (s -> s) -> RWST r w s m ()
modify f = RWST (\_ s -> return ((), f s, mempty))

liftCallCC, liftCallCC' :: Monoid w => CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC callCC f = RWST (\r s -> callCC (\escape -> runRWST (f (\a -> RWST (\_ _ -> escape (a, s, mempty)))) r s))
liftCallCC' callCC f =
  RWST (\r s -> callCC (\escape -> runRWST (f (\a -> RWST (\_ s' -> escape (a, s', mempty)))) r s))

liftCatch :: Catch e m (a, s, w) -> Catch e (RWST r w s m) a
liftCatch catch m handler = RWST (\r s -> runRWST m r s `catch` \e -> runRWST (handler e) r s)
