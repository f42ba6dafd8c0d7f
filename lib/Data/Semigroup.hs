module Data.Semigroup
  ( Semigroup (..), stimesMonoid, stimesIdempotent, stimesIdempotentMonoid, mtimesDefault
  , Min (..), Max (..), First (..), Last (..), WrappedMonoid (..)
  , Dual (..), Endo (..), All (..), Any (..), Sum (..), Product (..)
  , diff, cycle1, Arg (..), ArgMin, ArgMax
  ) where

import Data.Monoid hiding (First (..), Last (..))
import Whnf.Base (Semigroup (..), stimesIdempotentMonoid, stimesMonoid)

stimesIdempotent :: Integral n => n -> a -> a
stimesIdempotent n x
  | n > 0 = x
  | otherwise = errorWithoutStackTrace "stimesIdempotent: positive multiplier expected"

mtimesDefault :: (Integral n, Monoid a) => n -> a -> a
mtimesDefault n x = if n == 0 then mempty else stimes n x

diff :: Semigroup a => a -> Endo a
diff x = Endo (x <>)

cycle1 :: Semigroup a => a -> a
cycle1 x = knot
  where knot = x <> knot

newtype Min a = Min { getMin :: a }
  deriving (Eq, Ord, Show, Read, Bounded, Enum, Num, Functor, Foldable, Traversable)

instance Ord a => Semigroup (Min a) where
  Min x <> Min y = Min (min x y)
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Min a) where
  mempty = maxBound

instance Applicative Min where
  pure = Min
  Min f <*> Min x = Min (f x)

instance Monad Min where
  Min x >>= next = next x

newtype Max a = Max { getMax :: a }
  deriving (Eq, Ord, Show, Read, Bounded, Enum, Num, Functor, Foldable, Traversable)

instance Ord a => Semigroup (Max a) where
  Max x <> Max y = Max (max x y)
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Max a) where
  mempty = minBound

instance Applicative Max where
  pure = Max
  Max f <*> Max x = Max (f x)

instance Monad Max where
  Max x >>= next = next x

newtype First a = First { getFirst :: a }
  deriving (Eq, Ord, Show, Read, Bounded, Enum, Functor, Foldable, Traversable)

instance Semigroup (First a) where
  first <> _ = first
  stimes = stimesIdempotent

instance Applicative First where
  pure = First
  First f <*> First x = First (f x)

instance Monad First where
  First x >>= next = next x

newtype Last a = Last { getLast :: a }
  deriving (Eq, Ord, Show, Read, Bounded, Enum, Functor, Foldable, Traversable)

instance Semigroup (Last a) where
  _ <> final = final
  stimes = stimesIdempotent

instance Applicative Last where
  pure = Last
  Last f <*> Last x = Last (f x)

instance Monad Last where
  Last x >>= next = next x

newtype WrappedMonoid a = WrapMonoid { unwrapMonoid :: a }
  deriving (Eq, Ord, Show, Read, Bounded, Enum, Semigroup, Monoid)

-- Compared by its first field alone.
data Arg a b = Arg a b
  deriving (Show, Read, Functor, Foldable, Traversable)

type ArgMin a b = Min (Arg a b)
type ArgMax a b = Max (Arg a b)

instance Eq a => Eq (Arg a b) where
  Arg x _ == Arg y _ = x == y

instance Ord a => Ord (Arg a b) where
  compare (Arg x _) (Arg y _) = compare x y
  min left@(Arg x _) right@(Arg y _) = if x <= y then left else right
  max left@(Arg x _) right@(Arg y _) = if x >= y then left else right
