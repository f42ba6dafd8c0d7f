-- The exception transformer: actions that may stop with an error value.
module Control.Monad.Trans.Except where

import Whnf.Transformers

newtype ExceptT e m a = ExceptT (m (Either e a))
type Except e = ExceptT e Identity

instance Eq (m (Either e a)) => Eq (ExceptT e m a) where ExceptT a == ExceptT b = a == b
instance Ord (m (Either e a)) => Ord (ExceptT e m a) where compare (ExceptT a) (ExceptT b) = compare a b
instance Show (m (Either e a)) => Show (ExceptT e m a) where showsPrec d (ExceptT m) = showsWrapped "ExceptT" d m
instance Functor m => Functor (ExceptT e m) where fmap f = mapExceptT (fmap (fmap f))
instance Foldable m => Foldable (ExceptT e m) where foldMap f (ExceptT m) = foldMap (foldMap f) m
instance Traversable m => Traversable (ExceptT e m) where traverse f (ExceptT m) = ExceptT <$> traverse (traverse f) m

instance Monad m => Applicative (ExceptT e m) where
  pure a = ExceptT (return (Right a))
  function <*> argument = function >>= \f -> argument >>= \a -> pure (f a)
  first *> second = first >>= \_ -> second

instance Monad m => Monad (ExceptT e m) where
  {-# INLINE (>>=) #-}
  ExceptT m >>= next = ExceptT $ m >>= \case
    Left e -> return (Left e)
    Right a -> runExceptT (next a)

instance (Monad m, Monoid e) => Alternative (ExceptT e m) where
  empty = throwE mempty
  first <|> second = first `catchE` \e -> second `catchE` \e' -> throwE (e `mappend` e')

instance MonadFix m => MonadFix (ExceptT e m) where
  mfix f = ExceptT (mfix (runExceptT . f . either stopped id))
    where stopped _ = error "mfix (ExceptT): inner computation returned Left value"

instance (Monad m, Monoid e) => MonadPlus (ExceptT e m)
instance MonadFail m => MonadFail (ExceptT e m) where fail = ExceptT . fail
instance MonadTrans (ExceptT e) where lift action = ExceptT (action >>= \a -> return (Right a))
instance MonadIO m => MonadIO (ExceptT e m) where liftIO = lift . liftIO

runExcept :: Except e a -> Either e a
runExcept m = runIdentity (runExceptT m)

runExceptT :: ExceptT e m a -> m (Either e a)
runExceptT (ExceptT m) = m

mapExcept :: (Either e a -> Either e' b) -> Except e a -> Except e' b
mapExcept f = mapExceptT (fmap f)

mapExceptT :: (m (Either e a) -> n (Either e' b)) -> ExceptT e m a -> ExceptT e' n b
mapExceptT f (ExceptT m) = ExceptT (f m)

withExcept :: (e -> e') -> Except e a -> Except e' a
withExcept = withExceptT

withExceptT :: Functor m => (e -> e') -> ExceptT e m a -> ExceptT e' m a
withExceptT f = mapExceptT (fmap (either (Left . f) Right))

except :: Monad m => Either e a -> ExceptT e m a
except outcome = ExceptT (return outcome)

throwE :: Monad m => e -> ExceptT e m a
throwE e = except (Left e)

catchE :: Monad m => ExceptT e m a -> (e -> ExceptT e' m a) -> ExceptT e' m a
catchE (ExceptT m) handler = ExceptT $ m >>= \case
  Left e -> runExceptT (handler e)
  Right a -> return (Right a)

liftCallCC :: CallCC m (Either e a) (Either e b) -> CallCC (ExceptT e m) a b
liftCallCC callCC f = ExceptT (callCC (\escape -> runExceptT (f (ExceptT . escape . Right))))

liftListen :: Monad m => Listen w m (Either e a) -> Listen w (ExceptT e m) a
liftListen listen = mapExceptT (listenThrough listen)

liftPass :: Monad m => Pass w m (Either e a) -> Pass w (ExceptT e m) a
liftPass pass = mapExceptT $ \m -> pass $ m >>= \outcome -> return $ case outcome of
  Left e -> (Left e, id)
  Right (a, f) -> (Right a, f)
