module Data.Functor.Identity (Identity (..)) where

import Whnf.Base (Applicative (..), Ix)
import Whnf.Wrapper

newtype Identity a = Identity { runIdentity :: a }
  deriving (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Fractional, Floating, RealFrac, RealFloat, Semigroup,
            Monoid, Functor, Foldable, Traversable)

instance Show a => Show (Identity a) where
  showsPrec precedence (Identity x) = showsWrapper "Identity" precedence x

instance Read a => Read (Identity a) where
  readsPrec = readsWrapper "Identity" Identity

instance Applicative Identity where
  pure = Identity
  Identity f <*> Identity x = Identity (f x)
  liftA2 f (Identity x) (Identity y) = Identity (f x y)
  _ *> m = m

instance Monad Identity where
  Identity x >>= next = next x
  _ >> m = m
