-- The reader transformer: actions that share a read-only environment.
module Control.Monad.Trans.Reader
  ( Reader, ReaderT (..), runReader, mapReader, mapReaderT, withReader, withReaderT
  , reader, ask, asks, local, liftCallCC, liftCatch
  ) where

import Whnf.Transformers

newtype ReaderT r m a = ReaderT {runReaderT :: r -> m a}
type Reader r = ReaderT r Identity

instance Functor m => Functor (ReaderT r m) where
  fmap f = mapReaderT (fmap f)
  a <$ m = mapReaderT (a <$) m

instance Applicative m => Applicative (ReaderT r m) where
  pure a = ReaderT (\_ -> pure a)
  (<*>) = both (<*>)
  (*>) = both (*>)
  (<*) = both (<*)
  liftA2 f = both (liftA2 f)

instance Monad m => Monad (ReaderT r m) where
  m >>= next = ReaderT (\r -> runReaderT m r >>= \a -> runReaderT (next a) r)
  (>>) = (*>)

instance MonadFail m => MonadFail (ReaderT r m) where fail = lift . fail
instance Alternative m => Alternative (ReaderT r m) where { empty = ReaderT (\_ -> empty); (<|>) = both (<|>) }
instance MonadPlus m => MonadPlus (ReaderT r m)
instance MonadFix m => MonadFix (ReaderT r m) where mfix f = ReaderT (\r -> mfix (\a -> runReaderT (f a) r))
instance MonadTrans (ReaderT r) where lift action = ReaderT (\_ -> action)
instance MonadIO m => MonadIO (ReaderT r m) where liftIO = lift . liftIO

{-# INLINE both #-}
both :: (m a -> m b -> m c) -> ReaderT r m a -> ReaderT r m b -> ReaderT r m c
both combine first second = ReaderT (\r -> combine (runReaderT first r) (runReaderT second r))

runReader :: Reader r a -> r -> a
runReader m r = runIdentity (runReaderT m r)

mapReader :: (a -> b) -> Reader r a -> Reader r b
mapReader = fmap

mapReaderT :: (m a -> n b) -> ReaderT r m a -> ReaderT r n b
mapReaderT f m = ReaderT (\r -> f (runReaderT m r))

withReader :: (r' -> r) -> Reader r a -> Reader r' a
withReader = withReaderT

withReaderT :: (r' -> r) -> ReaderT r m a -> ReaderT r' m a
withReaderT f m = ReaderT (\r -> runReaderT m (f r))

reader, asks :: Monad m => (r -> a) -> ReaderT r m a
reader f = ReaderT (\r -> return (f r))
asks = reader

ask :: Monad m => ReaderT r m r
ask = ReaderT return

local :: (r -> r) -> ReaderT r m a -> ReaderT r m a
local = withReaderT

liftCallCC :: CallCC m a b -> CallCC (ReaderT r m) a b
liftCallCC callCC f = ReaderT (\r -> callCC (\escape -> runReaderT (f (\a -> ReaderT (\_ -> escape a))) r))

liftCatch :: Catch e m a -> Catch e (ReaderT r m) a
liftCatch catch m handler = ReaderT (\r -> runReaderT m r `catch` \e -> runReaderT (handler e) r)
