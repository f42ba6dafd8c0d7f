-- The lazy writer transformer: an action's result pair is taken apart only when one of its parts is needed.
module Control.Monad.Trans.Writer.Lazy where

import Whnf.Transformers
import qualified Whnf.Transformers.Writer as Shared

newtype WriterT w m a = WriterT {runWriterT :: m (a, w)}
type Writer w = WriterT w Identity

instance Shared.WriterTransformer WriterT where { wrap f = WriterT (f Lazily); run = runWriterT }
instance Eq (m (a, w)) => Eq (WriterT w m a) where WriterT a == WriterT b = a == b
instance Ord (m (a, w)) => Ord (WriterT w m a) where compare (WriterT a) (WriterT b) = compare a b
instance Show (m (a, w)) => Show (WriterT w m a) where showsPrec d (WriterT m) = showsWrapped "WriterT" d m
instance Functor m => Functor (WriterT w m) where fmap = Shared.mapResult
instance (Monoid w, Applicative m) => Applicative (WriterT w m) where
  pure a = WriterT (pure (a, mempty))
  (<*>) = Shared.apply
instance (Monoid w, Monad m) => Monad (WriterT w m) where (>>=) = Shared.bind
instance (Monoid w, MonadFail m) => MonadFail (WriterT w m) where fail = WriterT . fail
instance (Monoid w, Alternative m) => Alternative (WriterT w m) where
  empty = WriterT empty
  WriterT a <|> WriterT b = WriterT (a <|> b)
instance (Monoid w, MonadPlus m) => MonadPlus (WriterT w m)
instance (Monoid w, MonadFix m) => MonadFix (WriterT w m) where mfix = Shared.fixpoint
instance Monoid w => MonadTrans (WriterT w) where lift = Shared.liftAction
instance (Monoid w, MonadIO m) => MonadIO (WriterT w m) where liftIO = lift . liftIO

runWriter :: Writer w a -> (a, w)
runWriter m = runIdentity (runWriterT m)

execWriter :: Writer w a -> w
execWriter m = snd (runWriter m)

execWriterT :: Monad m => WriterT w m a -> m w
execWriterT m = runWriterT m >>= \ ~(_, w) -> return w

mapWriter :: ((a, w) -> (b, w')) -> Writer w a -> Writer w' b
mapWriter f = mapWriterT (fmap f)

mapWriterT :: (m (a, w) -> n (b, w')) -> WriterT w m a -> WriterT w' n b
mapWriterT f m = WriterT (f (runWriterT m))

writer :: Monad m => (a, w) -> WriterT w m a
writer result = WriterT (return result)

tell :: Monad m => w -> WriterT w m ()
tell w = writer ((), w)

listen :: Monad m => WriterT w m a -> WriterT w m (a, w)
listen = Shared.listens id

listens :: Monad m => (w -> b) -> WriterT w m a -> WriterT w m (a, b)
listens = Shared.listens

pass :: Monad m => WriterT w m (a, w -> w) -> WriterT w m a
pass = Shared.pass

censor :: Monad m => (w -> w) -> WriterT w m a -> WriterT w m a
censor = Shared.censor

liftCallCC :: Monoid w => CallCC m (a, w) (b, w) -> CallCC (WriterT w m) a b
liftCallCC = Shared.liftCallCC

liftCatch :: Catch e m (a, w) -> Catch e (WriterT w m) a
liftCatch = Shared.liftCatch
