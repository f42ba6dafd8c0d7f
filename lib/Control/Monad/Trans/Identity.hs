-- The transformer that adds nothing.
module Control.Monad.Trans.Identity where

import Whnf.Transformers

newtype IdentityT m a = IdentityT {runIdentityT :: m a}

instance Eq (m a) => Eq (IdentityT m a) where IdentityT a == IdentityT b = a == b
instance Ord (m a) => Ord (IdentityT m a) where compare (IdentityT a) (IdentityT b) = compare a b
instance Show (m a) => Show (IdentityT m a) where showsPrec d (IdentityT m) = showsWrapped "IdentityT" d m
instance Functor m => Functor (IdentityT m) where fmap f = mapIdentityT (fmap f)
instance Foldable m => Foldable (IdentityT m) where foldMap f (IdentityT m) = foldMap f m
instance Traversable m => Traversable (IdentityT m) where traverse f (IdentityT m) = IdentityT <$> traverse f m

instance Applicative m => Applicative (IdentityT m) where
  pure = IdentityT . pure
  IdentityT a <*> IdentityT b = IdentityT (a <*> b)
  IdentityT a *> IdentityT b = IdentityT (a *> b)

instance Alternative m => Alternative (IdentityT m) where
  empty = IdentityT empty
  IdentityT a <|> IdentityT b = IdentityT (a <|> b)

instance Monad m => Monad (IdentityT m) where IdentityT m >>= next = IdentityT (m >>= runIdentityT . next)
instance MonadFail m => MonadFail (IdentityT m) where fail = IdentityT . fail
instance MonadPlus m => MonadPlus (IdentityT m)
instance MonadFix m => MonadFix (IdentityT m) where mfix f = IdentityT (mfix (runIdentityT . f))
instance MonadTrans IdentityT where lift = IdentityT
instance MonadIO m => MonadIO (IdentityT m) where liftIO = IdentityT . liftIO

mapIdentityT :: (m a -> n b) -> IdentityT m a -> IdentityT n b
mapIdentityT f (IdentityT m) = IdentityT (f m)

liftCallCC :: CallCC m a b -> CallCC (IdentityT m) a b
liftCallCC callCC f = IdentityT (callCC (\escape -> runIdentityT (f (IdentityT . escape))))

liftCatch :: Catch e m a -> Catch e (IdentityT m) a
liftCatch catch (IdentityT m) handler = IdentityT (m `catch` (runIdentityT . handler))
