module Data.Functor.Compose (Compose (..)) where

import Whnf.Base (Alternative (..), Applicative (..))
import Whnf.Wrapper

infixr 9 `Compose`

newtype Compose f g a = Compose { getCompose :: f (g a) }

instance Eq (f (g a)) => Eq (Compose f g a) where
  Compose x == Compose y = x == y

instance Ord (f (g a)) => Ord (Compose f g a) where
  compare (Compose x) (Compose y) = compare x y

instance Show (f (g a)) => Show (Compose f g a) where
  showsPrec precedence (Compose x) = showsWrapper "Compose" precedence x

instance Read (f (g a)) => Read (Compose f g a) where
  readsPrec = readsWrapper "Compose" Compose

instance (Functor f, Functor g) => Functor (Compose f g) where
  fmap f (Compose m) = Compose (fmap (fmap f) m)

instance (Foldable f, Foldable g) => Foldable (Compose f g) where
  foldMap f (Compose t) = foldMap (foldMap f) t

instance (Traversable f, Traversable g) => Traversable (Compose f g) where
  traverse f (Compose t) = Compose <$> traverse (traverse f) t

instance (Applicative f, Applicative g) => Applicative (Compose f g) where
  pure x = Compose (pure (pure x))
  liftA2 f (Compose m) (Compose n) = Compose (liftA2 (liftA2 f) m n)

instance (Alternative f, Applicative g) => Alternative (Compose f g) where
  empty = Compose empty
  Compose m <|> Compose n = Compose (m <|> n)
