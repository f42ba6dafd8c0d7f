module Data.Functor.Const (Const (..)) where

import Whnf.Base (Applicative (..), Ix)
import Whnf.Wrapper

newtype Const a b = Const { getConst :: a }
  deriving (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Fractional, Floating, RealFrac, RealFloat, Semigroup,
            Monoid)

instance Show a => Show (Const a b) where
  showsPrec precedence (Const x) = showsWrapper "Const" precedence x

instance Read a => Read (Const a b) where
  readsPrec = readsWrapper "Const" Const

instance Functor (Const a) where
  fmap _ (Const x) = Const x

instance Foldable (Const a) where
  foldMap _ _ = mempty

instance Traversable (Const a) where
  traverse _ (Const x) = pure (Const x)

instance Monoid a => Applicative (Const a) where
  pure _ = Const mempty
  liftA2 _ (Const x) (Const y) = Const (mappend x y)
