-- What every monad transformer needs: the classes it has instances of, and the shapes of liftable operations.
module Whnf.Transformers
  ( CallCC, Catch, Listen, Pass, listenThrough, showsWrapped
  , Alternative (..), MonadPlus (..), MonadFix (..), MonadIO (..), MonadTrans (..), Identity (..), liftA2
  ) where

import Control.Applicative (Alternative (..), liftA2)
import Control.Monad (MonadPlus (..))
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Data.Functor.Identity (Identity (..))

type CallCC m a b = ((a -> m b) -> m a) -> m a
type Catch e m a = m a -> (e -> m a) -> m a
type Listen w m a = m a -> m (a, w)
type Pass w m a = m (a, w -> w) -> m a

-- Shows a transformer as its constructor applied to the inner action.
showsWrapped :: Show a => String -> Int -> a -> ShowS
showsWrapped name precedence inner = showParen (precedence > 10) (showString name . showChar ' ' . showsPrec 11 inner)

-- Listens to an action that may stop early, and pairs the output with its result if it has one.
listenThrough :: (Monad m, Functor f) => Listen w m (f a) -> m (f a) -> m (f (a, w))
listenThrough listen m = listen m >>= \(outcome, w) -> return (fmap (\a -> (a, w)) outcome)
