-- The maybe transformer: actions that may stop without a result.
module Control.Monad.Trans.Maybe where

import Control.Monad.Trans.Except (ExceptT (..))
import Data.Maybe (fromMaybe)
import Whnf.Transformers

newtype MaybeT m a = MaybeT {runMaybeT :: m (Maybe a)}

instance Eq (m (Maybe a)) => Eq (MaybeT m a) where MaybeT a == MaybeT b = a == b
instance Ord (m (Maybe a)) => Ord (MaybeT m a) where compare (MaybeT a) (MaybeT b) = compare a b
instance Show (m (Maybe a)) => Show (MaybeT m a) where showsPrec d (MaybeT m) = showsWrapped "MaybeT" d m
instance Functor m => Functor (MaybeT m) where fmap f = mapMaybeT (fmap (fmap f))
instance Foldable m => Foldable (MaybeT m) where foldMap f (MaybeT m) = foldMap (foldMap f) m
instance Traversable m => Traversable (MaybeT m) where traverse f (MaybeT m) = MaybeT <$> traverse (traverse f) m

instance Monad m => Applicative (MaybeT m) where
  pure a = MaybeT (return (Just a))
  function <*> argument = function >>= \f -> argument >>= \a -> pure (f a)
  first *> second = first >>= \_ -> second

instance Monad m => Monad (MaybeT m) where
  {-# INLINE (>>=) #-}
  MaybeT m >>= next = MaybeT $ m >>= \case
    Nothing -> return Nothing
    Just a -> runMaybeT (next a)

instance Monad m => Alternative (MaybeT m) where
  empty = MaybeT (return Nothing)
  MaybeT first <|> second = MaybeT $ first >>= \case
    Nothing -> runMaybeT second
    found -> return found

instance MonadFix m => MonadFix (MaybeT m) where
  mfix f = MaybeT (mfix (runMaybeT . f . fromMaybe (error "mfix (MaybeT): inner computation returned Nothing")))

instance Monad m => MonadPlus (MaybeT m)
instance Monad m => MonadFail (MaybeT m) where fail _ = empty
instance MonadTrans MaybeT where lift action = MaybeT (action >>= \a -> return (Just a))
instance MonadIO m => MonadIO (MaybeT m) where liftIO = lift . liftIO

mapMaybeT :: (m (Maybe a) -> n (Maybe b)) -> MaybeT m a -> MaybeT n b
mapMaybeT f (MaybeT m) = MaybeT (f m)

maybeToExceptT :: Functor m => e -> MaybeT m a -> ExceptT e m a
maybeToExceptT e (MaybeT m) = ExceptT (fmap (maybe (Left e) Right) m)

exceptToMaybeT :: Functor m => ExceptT e m a -> MaybeT m a
exceptToMaybeT (ExceptT m) = MaybeT (fmap (either (const Nothing) Just) m)

liftCallCC :: CallCC m (Maybe a) (Maybe b) -> CallCC (MaybeT m) a b
liftCallCC callCC f = MaybeT (callCC (\escape -> runMaybeT (f (MaybeT . escape . Just))))

liftCatch :: Catch e m (Maybe a) -> Catch e (MaybeT m) a
liftCatch catch (MaybeT m) handler = MaybeT (m `catch` (runMaybeT . handler))

liftListen :: Monad m => Listen w m (Maybe a) -> Listen w (MaybeT m) a
liftListen listen = mapMaybeT (listenThrough listen)

liftPass :: Monad m => Pass w m (Maybe a) -> Pass w (MaybeT m) a
liftPass pass = mapMaybeT $ \m -> pass $ m >>= \outcome -> return $ case outcome of
  Nothing -> (Nothing, id)
  Just (a, f) -> (Just a, f)
