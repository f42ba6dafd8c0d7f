-- Equality, order and showing, lifted to type constructors.
module Data.Functor.Classes where

import Data.Foldable (toList)
import Data.Functor.Const
import Data.Functor.Identity
import Data.List.NonEmpty (NonEmpty (..))

class Eq1 f where liftEq :: (a -> b -> Bool) -> f a -> f b -> Bool
class Eq1 f => Ord1 f where liftCompare :: (a -> b -> Ordering) -> f a -> f b -> Ordering

class Show1 f where
  liftShowsPrec :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> Int -> f a -> ShowS
  liftShowList :: (Int -> a -> ShowS) -> ([a] -> ShowS) -> [f a] -> ShowS
  liftShowList one many xs rest = '[' : drop 1 (concatMap (\x -> ',' : liftShowsPrec one many 0 x "") xs) ++ ']' : rest

eq1 :: (Eq1 f, Eq a) => f a -> f a -> Bool
eq1 = liftEq (==)

compare1 :: (Ord1 f, Ord a) => f a -> f a -> Ordering
compare1 = liftCompare compare

showsPrec1 :: (Show1 f, Show a) => Int -> f a -> ShowS
showsPrec1 = liftShowsPrec showsPrec showList

showsUnaryWith :: (Int -> a -> ShowS) -> String -> Int -> a -> ShowS
showsUnaryWith one name precedence x = showParen (precedence > 10) (showString name . showChar ' ' . one 11 x)

showsBinaryWith :: (Int -> a -> ShowS) -> (Int -> b -> ShowS) -> String -> Int -> a -> b -> ShowS
showsBinaryWith first second name precedence x y = showsUnaryWith (\d _ -> first d x . showChar ' ' . second d y) name precedence ()

instance Eq1 [] where
  liftEq same (x : xs) (y : ys) = same x y && liftEq same xs ys
  liftEq _ xs ys = null xs && null ys

instance Ord1 [] where
  liftCompare order (x : xs) (y : ys) = order x y <> liftCompare order xs ys
  liftCompare _ xs ys = compare (null ys) (null xs)

instance Eq1 Maybe where liftEq same a b = liftEq same (toList a) (toList b)
instance Eq1 NonEmpty where liftEq same a b = liftEq same (toList a) (toList b)
instance Eq1 Identity where liftEq same (Identity a) (Identity b) = same a b
instance Eq c => Eq1 (Const c) where liftEq _ (Const a) (Const b) = a == b
instance Eq c => Eq1 ((,) c) where liftEq same (c, a) (d, b) = c == d && same a b
instance Eq c => Eq1 (Either c) where liftEq same a b = (() <$ a) == (() <$ b) && liftEq same (toList a) (toList b)

instance Ord1 Maybe where liftCompare order a b = liftCompare order (toList a) (toList b)
instance Ord1 NonEmpty where liftCompare order a b = liftCompare order (toList a) (toList b)
instance Ord1 Identity where liftCompare order (Identity a) (Identity b) = order a b
instance Ord c => Ord1 (Const c) where liftCompare _ (Const a) (Const b) = compare a b
instance Ord c => Ord1 ((,) c) where liftCompare order (c, a) (d, b) = compare c d <> order a b
instance Ord c => Ord1 (Either c) where
  liftCompare order a b = compare (() <$ a) (() <$ b) <> liftCompare order (toList a) (toList b)

instance Show1 [] where liftShowsPrec _ many _ = many
instance Show1 Maybe where liftShowsPrec one _ d = maybe (showString "Nothing") (showsUnaryWith one "Just" d)
instance Show1 Identity where liftShowsPrec one _ d = showsUnaryWith one "Identity" d . runIdentity
instance Show1 NonEmpty where liftShowsPrec one many d (x :| xs) = showParen (d > 5) (one 6 x . showString " :| " . many xs)
instance Show c => Show1 (Const c) where liftShowsPrec _ _ d = showsUnaryWith showsPrec "Const" d . getConst
instance Show c => Show1 ((,) c) where liftShowsPrec one _ _ (c, x) = showParen True (shows c . showChar ',' . one 0 x)
instance Show c => Show1 (Either c) where
  liftShowsPrec one _ d = either (showsUnaryWith showsPrec "Left" d) (showsUnaryWith one "Right" d)
