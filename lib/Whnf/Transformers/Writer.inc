-- Control.Monad.Trans.Writer.Lazy and .Strict.

import Whnf.Transformers

newtype WriterT w m a = WriterT {runWriterT :: m (a, w)}
type Writer w = WriterT w Identity

instance Functor m => Functor (WriterT w m) where
  {-# INLINE fmap #-}
  fmap f m = WriterT (fmap (match2 (\a w -> (f a, w))) (runWriterT m))

instance (Monoid w, Applicative m) => Applicative (WriterT w m) where
  pure a = WriterT (pure (a, mempty))
  {-# INLINE (<*>) #-}
  function <*> argument = WriterT (liftA2 combine (runWriterT function) (runWriterT argument))
    where combine first second = match2 (\f w -> match2 (\a w' -> (f a, w `mappend` w')) second) first

instance (Monoid w, Monad m) => Monad (WriterT w m) where
  {-# INLINE (>>=) #-}
  m >>= next = WriterT $
    runWriterT m >>= match2 (\a w -> runWriterT (next a) >>= match2 (\b w' -> return (b, w `mappend` w')))

instance (Monoid w, Alternative m) => Alternative (WriterT w m) where
  empty = WriterT empty
  WriterT a <|> WriterT b = WriterT (a <|> b)

instance Monoid w => MonadTrans (WriterT w) where
  {-# INLINE lift #-}
  lift action = WriterT (action >>= \a -> return (a, mempty))

instance Eq (m (a, w)) => Eq (WriterT w m a) where WriterT a == WriterT b = a == b
instance Ord (m (a, w)) => Ord (WriterT w m a) where compare (WriterT a) (WriterT b) = compare a b
instance Show (m (a, w)) => Show (WriterT w m a) where showsPrec d (WriterT m) = showsWrapped "WriterT" d m
instance Foldable m => Foldable (WriterT w m) where foldMap f (WriterT m) = foldMap (f . fst) m
instance Traversable m => Traversable (WriterT w m) where
  traverse f (WriterT m) = WriterT <$> traverse (\(a, w) -> fmap (, w) (f a)) m
instance (Monoid w, MonadFail m) => MonadFail (WriterT w m) where fail = WriterT . fail
instance (Monoid w, MonadPlus m) => MonadPlus (WriterT w m)
instance (Monoid w, MonadFix m) => MonadFix (WriterT w m) where mfix f = WriterT (mfix (\ ~(a, _) -> runWriterT (f a)))
instance (Monoid w, MonadIO m) => MonadIO (WriterT w m) where liftIO = lift . liftIO

runWriter :: Writer w a -> (a, w)
runWriter m = runIdentity (runWriterT m)

execWriter :: Writer w a -> w
execWriter m = snd (runWriter m)

execWriterT :: Monad m => WriterT w m a -> m w
execWriterT m = runWriterT m >>= match2 (\_ w -> return w)

mapWriter :: ((a, w) -> (b, w')) -> Writer w a -> Writer w' b
mapWriter f = mapWriterT (fmap f)

mapWriterT :: (m (a, w) -> n (b, w')) -> WriterT w m a -> WriterT w' n b
mapWriterT f m = WriterT (f (runWriterT m))

writer :: Monad m => (a, w) -> WriterT w m a
writer result = WriterT (return result)

tell :: Monad m => w -> WriterT w m ()
tell w = writer ((), w)

listen :: Monad m => WriterT w m a -> WriterT w m (a, w)
listen = listens id

listens :: Monad m => (w -> b) -> WriterT w m a -> WriterT w m (a, b)
listens f m = WriterT (runWriterT m >>= match2 (\a w -> return ((a, f w), w)))

pass :: Monad m => WriterT w m (a, w -> w) -> WriterT w m a
pass m = WriterT (runWriterT m >>= match2 (\result w -> match2 (\a f -> return (a, f w)) result))

censor :: Monad m => (w -> w) -> WriterT w m a -> WriterT w m a
censor f m = WriterT (runWriterT m >>= match2 (\a w -> return (a, f w)))

liftCallCC :: Monoid w => CallCC m (a, w) (b, w) -> CallCC (WriterT w m) a b
liftCallCC callCC f = WriterT (callCC (\escape -> runWriterT (f (\a -> WriterT (escape (a, mempty))))))

liftCatch :: Catch e m (a, w) -> Catch e (WriterT w m) a
liftCatch catch m handler = WriterT (runWriterT m `catch` \e -> runWriterT (handler e))
