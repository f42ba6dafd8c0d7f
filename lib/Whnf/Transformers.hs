-- What every monad transformer needs: the classes it has instances of, and the shapes of liftable operations.
--
-- Note [Lazy and strict transformers]
-- The lazy and the strict StateT differ only in when they take a result pair apart, and so do WriterT and RWST.
-- Programs must see two types, so each public module declares its newtype, and its logic is written once under
-- Whnf.Transformers, over a class whose `wrap` supplies the Matching of that type.
module Whnf.Transformers
  ( Matching (..), match2, match3
  , CallCC, Catch, Listen, Pass, listenThrough, showsWrapped
  , Alternative (..), MonadPlus (..), MonadFix (..), MonadIO (..), MonadTrans (..), Identity (..), liftA2
  ) where

import Control.Applicative (Alternative (..), liftA2)
import Control.Monad (MonadPlus (..))
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Data.Functor.Identity (Identity (..))

data Matching = Lazily | Strictly

{-# INLINE match2 #-}
match2 :: Matching -> (a -> b -> r) -> (a, b) -> r
match2 Lazily f ~(a, b) = f a b
match2 Strictly f (a, b) = f a b

{-# INLINE match3 #-}
match3 :: Matching -> (a -> b -> c -> r) -> (a, b, c) -> r
match3 Lazily f ~(a, b, c) = f a b c
match3 Strictly f (a, b, c) = f a b c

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
