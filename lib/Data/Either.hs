module Data.Either
  ( Either (..), either, lefts, rights, partitionEithers, isLeft, isRight, fromLeft, fromRight
  ) where

lefts :: [Either a b] -> [a]
lefts xs = [x | Left x <- xs]
{-# INLINE lefts #-}

rights :: [Either a b] -> [b]
rights xs = [y | Right y <- xs]
{-# INLINE rights #-}

partitionEithers :: [Either a b] -> ([a], [b])
partitionEithers [] = ([], [])
partitionEithers (choice : rest) = case choice of
  Left x -> (x : xs, ys)
  Right y -> (xs, y : ys)
  where (xs, ys) = partitionEithers rest

isLeft, isRight :: Either a b -> Bool
isLeft (Left _) = True
isLeft _ = False
isRight (Right _) = True
isRight _ = False

fromLeft :: a -> Either a b -> a
fromLeft _ (Left x) = x
fromLeft fallback _ = fallback

fromRight :: b -> Either a b -> b
fromRight _ (Right y) = y
fromRight fallback _ = fallback
