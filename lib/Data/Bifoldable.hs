module Data.Bifoldable where

import Data.Functor.Const
import Data.Monoid
import Data.Semigroup (Arg (..))

class Bifoldable p where
  bifold :: Monoid m => p m m -> m
  bifoldMap :: Monoid m => (a -> m) -> (b -> m) -> p a b -> m
  bifoldr :: (a -> c -> c) -> (b -> c -> c) -> c -> p a b -> c
  bifoldl :: (c -> a -> c) -> (c -> b -> c) -> c -> p a b -> c
  bifold = bifoldMap id id
  bifoldMap f g = bifoldr (mappend . f) (mappend . g) mempty
  bifoldr f g z t = appEndo (bifoldMap (Endo . f) (Endo . g) t) z
  bifoldl f g z t = appEndo (getDual (bifoldMap (Dual . Endo . flip f) (Dual . Endo . flip g) t)) z

instance Bifoldable (,) where bifoldMap f g ~(a, b) = f a <> g b
instance Bifoldable ((,,) x) where bifoldMap f g ~(_, a, b) = f a <> g b
instance Bifoldable Either where bifoldMap = either
instance Bifoldable Const where bifoldMap f _ (Const a) = f a
instance Bifoldable Arg where bifoldMap f g (Arg a b) = f a <> g b

biList :: Bifoldable t => t a a -> [a]
biList = bifoldr (:) (:) []

bitraverse_ :: (Bifoldable t, Applicative f) => (a -> f c) -> (b -> f d) -> t a b -> f ()
bitraverse_ f g = bifoldr ((*>) . f) ((*>) . g) (pure ())

bifor_ :: (Bifoldable t, Applicative f) => t a b -> (a -> f c) -> (b -> f d) -> f ()
bifor_ t f g = bitraverse_ f g t

bisequence_ :: (Bifoldable t, Applicative f) => t (f a) (f b) -> f ()
bisequence_ = bitraverse_ id id

biconcat :: Bifoldable t => t [a] [a] -> [a]
biconcat = bifold

biconcatMap :: Bifoldable t => (a -> [c]) -> (b -> [c]) -> t a b -> [c]
biconcatMap = bifoldMap

biany, biall :: Bifoldable t => (a -> Bool) -> (b -> Bool) -> t a b -> Bool
biany f g = or . bifoldMap (pure . f) (\b -> [g b])
biall f g = and . bifoldMap (pure . f) (\b -> [g b])

binull :: Bifoldable t => t a b -> Bool
binull = biall (const False) (const False)

bilength :: Bifoldable t => t a b -> Int
bilength = length . bifoldMap (const [()]) (const [()])

bielem :: (Bifoldable t, Eq a) => a -> t a a -> Bool
bielem x = elem x . biList

bisum, biproduct :: (Bifoldable t, Num a) => t a a -> a
bisum = sum . biList
biproduct = product . biList

bimaximum, biminimum :: (Bifoldable t, Ord a) => t a a -> a
bimaximum = maximum . biList
biminimum = minimum . biList
