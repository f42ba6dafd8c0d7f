module Data.Ord (Ord (..), Ordering (..), comparing, Down (..)) where

import Whnf.Base (Ix, comparing)
import Whnf.Wrapper

newtype Down a = Down { getDown :: a }
  deriving (Eq, Num, Real, Fractional, Floating, RealFrac, RealFloat, Ix, Semigroup, Monoid, Functor, Foldable,
            Traversable)

instance Ord a => Ord (Down a) where
  compare (Down x) (Down y) = compare y x

instance Bounded a => Bounded (Down a) where
  minBound = Down maxBound
  maxBound = Down minBound

instance Show a => Show (Down a) where
  showsPrec precedence (Down x) = showsWrapper "Down" precedence x

instance Read a => Read (Down a) where
  readsPrec = readsWrapper "Down" Down

instance Applicative Down where
  pure = Down
  Down f <*> Down x = Down (f x)

instance Monad Down where
  Down x >>= next = next x
