module Data.Functor.Contravariant where

import Data.Function (on)
import Data.Functor.Const
import Data.Proxy

infixl 4 >$, $<, >$<, >$$<

class Contravariant f where
  contramap :: (a -> b) -> f b -> f a
  (>$) :: b -> f b -> f a
  (>$) = contramap . const

newtype Predicate a = Predicate {getPredicate :: a -> Bool}
newtype Comparison a = Comparison {getComparison :: a -> a -> Ordering} deriving (Semigroup, Monoid)
newtype Equivalence a = Equivalence {getEquivalence :: a -> a -> Bool}
newtype Op a b = Op {getOp :: b -> a} deriving (Semigroup, Monoid)

instance Contravariant Predicate where contramap f (Predicate holds) = Predicate (holds . f)
instance Contravariant Comparison where contramap f (Comparison order) = Comparison (order `on` f)
instance Contravariant Equivalence where contramap f (Equivalence same) = Equivalence (same `on` f)
instance Contravariant (Op a) where contramap f (Op g) = Op (g . f)
instance Contravariant (Const a) where contramap _ (Const a) = Const a
instance Contravariant Proxy where contramap _ _ = Proxy

instance Semigroup (Predicate a) where Predicate p <> Predicate q = Predicate (\a -> p a && q a)
instance Monoid (Predicate a) where mempty = Predicate (const True)
instance Semigroup (Equivalence a) where Equivalence p <> Equivalence q = Equivalence (\a b -> p a b && q a b)
instance Monoid (Equivalence a) where mempty = Equivalence (\_ _ -> True)

($<) :: Contravariant f => f b -> b -> f a
($<) = flip (>$)

(>$<) :: Contravariant f => (a -> b) -> f b -> f a
(>$<) = contramap

(>$$<) :: Contravariant f => f b -> (a -> b) -> f a
(>$$<) = flip contramap

phantom :: (Functor f, Contravariant f) => f a -> f b
phantom x = (() <$ x) $< ()

defaultComparison :: Ord a => Comparison a
defaultComparison = Comparison compare

defaultEquivalence :: Eq a => Equivalence a
defaultEquivalence = Equivalence (==)

comparisonEquivalence :: Comparison a -> Equivalence a
comparisonEquivalence (Comparison order) = Equivalence (\a b -> order a b == EQ)
