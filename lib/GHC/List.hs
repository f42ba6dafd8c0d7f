-- The list functions at list types only, without Foldable.
module GHC.List
  ( map, (++), filter, concat, concatMap, head, last, tail, init, uncons, null, length, (!!), reverse
  , foldr, foldr1, foldl, foldl', foldl1, foldl1', scanl, scanl', scanl1, scanr, scanr1
  , and, or, any, all, elem, notElem, lookup, sum, product, maximum, minimum
  , iterate, iterate', repeat, replicate, cycle, take, drop, splitAt, takeWhile, dropWhile, span, break
  , zip, zip3, zipWith, zipWith3, unzip, unzip3, errorEmptyList
  ) where

import Data.List (foldl1', scanl', uncons)
import Prelude ()
import Whnf.Base hiding (Foldable (..), all, and, any, concat, concatMap, notElem, or)

foldr :: (a -> b -> b) -> b -> [a] -> b
foldr = listFoldr

foldl, foldl' :: (b -> a -> b) -> b -> [a] -> b
foldl = listFoldl
foldl' = listFoldl'

foldr1, foldl1 :: (a -> a -> a) -> [a] -> a
foldr1 = listFoldr1
foldl1 = listFoldl1

concat :: [[a]] -> [a]
concat = listConcat

concatMap :: (a -> [b]) -> [a] -> [b]
concatMap = listConcatMap

null :: [a] -> Bool
null = listNull

length :: [a] -> Int
length = listLength

and, or :: [Bool] -> Bool
and = listAll id
or = listAny id

all, any :: (a -> Bool) -> [a] -> Bool
all = listAll
any = listAny

elem, notElem :: Eq a => a -> [a] -> Bool
elem = listElem
notElem x = listAll (x /=)

infix 4 `elem`, `notElem`

sum, product :: Num a => [a] -> a
sum = listSum
product = listProduct

maximum, minimum :: Ord a => [a] -> a
maximum = listMaximum
minimum = listMinimum

errorEmptyList :: String -> a
errorEmptyList = emptyListError
