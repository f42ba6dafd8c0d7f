module Data.Monoid
  ( Monoid (..), (<>), Dual (..), Endo (..), All (..), Any (..), Sum (..), Product (..), First (..), Last (..)
  , Alt (..), Ap (..)
  ) where

import Whnf.Base (Alternative (..), Applicative (..), Dual (..), Endo (..), MonadPlus, Semigroup (..),
                  stimesIdempotentMonoid)

newtype All = All { getAll :: Bool }
  deriving (Eq, Ord, Show, Read, Bounded)

instance Semigroup All where
  All a <> All b = All (a && b)
  stimes = stimesIdempotentMonoid

instance Monoid All where
  mempty = All True

newtype Any = Any { getAny :: Bool }
  deriving (Eq, Ord, Show, Read, Bounded)

instance Semigroup Any where
  Any a <> Any b = Any (a || b)
  stimes = stimesIdempotentMonoid

instance Monoid Any where
  mempty = Any False

newtype Sum a = Sum { getSum :: a }
  deriving (Eq, Ord, Show, Read, Bounded, Num, Functor, Foldable, Traversable)

instance Num a => Semigroup (Sum a) where
  Sum x <> Sum y = Sum (x + y)
  stimes n (Sum x) = Sum (fromIntegral n * x)

instance Num a => Monoid (Sum a) where
  mempty = Sum 0

instance Applicative Sum where
  pure = Sum
  Sum f <*> Sum x = Sum (f x)

instance Monad Sum where
  Sum x >>= next = next x

newtype Product a = Product { getProduct :: a }
  deriving (Eq, Ord, Show, Read, Bounded, Num, Functor, Foldable, Traversable)

instance Num a => Semigroup (Product a) where
  Product x <> Product y = Product (x * y)
  stimes n (Product x) = Product (x ^ n)

instance Num a => Monoid (Product a) where
  mempty = Product 1

instance Applicative Product where
  pure = Product
  Product f <*> Product x = Product (f x)

instance Monad Product where
  Product x >>= next = next x

newtype First a = First { getFirst :: Maybe a }
  deriving (Eq, Ord, Show, Read, Functor, Applicative, Monad, Foldable, Traversable)

instance Semigroup (First a) where
  First a <> First b = First (a <|> b)
  stimes = stimesIdempotentMonoid

instance Monoid (First a) where
  mempty = First Nothing

newtype Last a = Last { getLast :: Maybe a }
  deriving (Eq, Ord, Show, Read, Functor, Applicative, Monad, Foldable, Traversable)

instance Semigroup (Last a) where
  Last a <> Last b = Last (b <|> a)
  stimes = stimesIdempotentMonoid

instance Monoid (Last a) where
  mempty = Last Nothing

newtype Alt f a = Alt { getAlt :: f a }
  deriving (Functor, Applicative, Monad, Alternative, MonadPlus, Foldable, Traversable)

deriving instance Eq (f a) => Eq (Alt f a)
deriving instance Ord (f a) => Ord (Alt f a)
deriving instance Show (f a) => Show (Alt f a)
deriving instance Read (f a) => Read (Alt f a)

instance Alternative f => Semigroup (Alt f a) where
  Alt m <> Alt n = Alt (m <|> n)

instance Alternative f => Monoid (Alt f a) where
  mempty = Alt empty

newtype Ap f a = Ap { getAp :: f a }
  deriving (Functor, Applicative, Monad, MonadFail, Alternative, MonadPlus, Foldable, Traversable)

deriving instance Eq (f a) => Eq (Ap f a)
deriving instance Ord (f a) => Ord (Ap f a)
deriving instance Show (f a) => Show (Ap f a)
deriving instance Read (f a) => Read (Ap f a)

instance (Applicative f, Semigroup a) => Semigroup (Ap f a) where
  Ap m <> Ap n = Ap (liftA2 (<>) m n)

instance (Applicative f, Monoid a) => Monoid (Ap f a) where
  mempty = Ap (pure mempty)
