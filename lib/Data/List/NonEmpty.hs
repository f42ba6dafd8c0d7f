module Data.List.NonEmpty
  ( NonEmpty (..), nonEmpty, fromList, toList, singleton, (<|), cons, uncons, head, tail, last, init, length, (!!)
  , map, reverse, intersperse, transpose, scanl, scanr, scanl1, scanr1, inits, tails, sort, sortBy, sortWith, insert
  , iterate, repeat, cycle, unfold, unfoldr, some1, xor
  , take, drop, splitAt, takeWhile, dropWhile, span, break, filter, partition, isPrefixOf, nub, nubBy
  , group, groupBy, groupWith, groupAllWith, group1, groupBy1, groupWith1, groupAllWith1, zip, zipWith, unzip
  ) where

import qualified Data.List as List
import Prelude hiding (break, cycle, drop, dropWhile, filter, head, init, iterate, last, length, map, repeat, reverse,
                       scanl, scanl1, scanr, scanr1, span, splitAt, tail, take, takeWhile, unzip, zip, zipWith, (!!))
import Whnf.Base (Alternative (..), Applicative (..), NonEmpty (..), comparing, on)
import qualified Whnf.Base as Foldable (toList)

infixl 9 !!
infixr 5 <|

nonEmpty :: [a] -> Maybe (NonEmpty a)
nonEmpty [] = Nothing
nonEmpty (x : xs) = Just (x :| xs)

fromList :: [a] -> NonEmpty a
fromList (x : xs) = x :| xs
fromList [] = errorWithoutStackTrace "NonEmpty.fromList: empty list"

toList :: NonEmpty a -> [a]
toList = Foldable.toList

-- For a list function that keeps its argument non-empty.
viaList :: Foldable t => ([a] -> [b]) -> t a -> NonEmpty b
viaList f t = fromList (f (Foldable.toList t))

singleton :: a -> NonEmpty a
singleton x = x :| []

(<|), cons :: a -> NonEmpty a -> NonEmpty a
x <| xs = x :| toList xs
cons = (<|)

uncons :: NonEmpty a -> (a, Maybe (NonEmpty a))
uncons ~(x :| xs) = (x, nonEmpty xs)

head, last :: NonEmpty a -> a
head (x :| _) = x
last = List.last . toList

tail, init :: NonEmpty a -> [a]
tail (_ :| xs) = xs
init = List.init . toList

length :: NonEmpty a -> Int
length (_ :| xs) = 1 + List.length xs

(!!) :: NonEmpty a -> Int -> a
xs !! n
  | n < 0 = errorWithoutStackTrace "NonEmpty.!! negative argument"
  | otherwise = toList xs List.!! n

map :: (a -> b) -> NonEmpty a -> NonEmpty b
map = fmap

reverse :: NonEmpty a -> NonEmpty a
reverse = viaList List.reverse

intersperse :: a -> NonEmpty a -> NonEmpty a
intersperse separator ~(x :| xs) = x :| concatMap (\y -> [separator, y]) xs

transpose :: NonEmpty (NonEmpty a) -> NonEmpty (NonEmpty a)
transpose = viaList (List.map fromList . List.transpose . List.map toList)

scanl :: Foldable t => (b -> a -> b) -> b -> t a -> NonEmpty b
scanl f start = viaList (List.scanl f start)

scanr :: Foldable t => (a -> b -> b) -> b -> t a -> NonEmpty b
scanr f end = viaList (List.scanr f end)

scanl1, scanr1 :: (a -> a -> a) -> NonEmpty a -> NonEmpty a
scanl1 f = viaList (List.scanl1 f)
scanr1 f = viaList (List.scanr1 f)

inits, tails :: Foldable t => t a -> NonEmpty [a]
inits = viaList List.inits
tails = viaList List.tails

sort :: Ord a => NonEmpty a -> NonEmpty a
sort = sortBy compare

sortBy :: (a -> a -> Ordering) -> NonEmpty a -> NonEmpty a
sortBy order = viaList (List.sortBy order)

sortWith :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty a
sortWith key = sortBy (comparing key)

insert :: (Foldable t, Ord a) => a -> t a -> NonEmpty a
insert x = viaList (List.insert x)

iterate :: (a -> a) -> a -> NonEmpty a
iterate f x = fromList (List.iterate f x)

repeat :: a -> NonEmpty a
repeat x = x :| List.repeat x

cycle :: NonEmpty a -> NonEmpty a
cycle = viaList List.cycle

unfoldr, unfold :: (a -> (b, Maybe a)) -> a -> NonEmpty b
unfoldr step seed = case step seed of (x, next) -> x :| List.unfoldr (fmap step) next
unfold step seed = case step seed of
  (x, Nothing) -> singleton x
  (x, Just next) -> x <| unfold step next

some1 :: Alternative f => f a -> f (NonEmpty a)
some1 m = liftA2 (:|) m (many m)

xor :: NonEmpty Bool -> Bool
xor = List.foldl' (/=) False

take, drop :: Int -> NonEmpty a -> [a]
take n = List.take n . toList
drop n = List.drop n . toList

splitAt :: Int -> NonEmpty a -> ([a], [a])
splitAt n = List.splitAt n . toList

takeWhile, dropWhile, filter :: (a -> Bool) -> NonEmpty a -> [a]
takeWhile p = List.takeWhile p . toList
dropWhile p = List.dropWhile p . toList
filter p = List.filter p . toList

span, break, partition :: (a -> Bool) -> NonEmpty a -> ([a], [a])
span p = List.span p . toList
break p = List.break p . toList
partition p = List.partition p . toList

isPrefixOf :: Eq a => [a] -> NonEmpty a -> Bool
isPrefixOf prefix = List.isPrefixOf prefix . toList

nub :: Eq a => NonEmpty a -> NonEmpty a
nub = nubBy (==)

nubBy :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty a
nubBy same (x :| xs) = viaList (List.nubBy same) (x : xs)

group :: (Foldable t, Eq a) => t a -> [NonEmpty a]
group = groupBy (==)

groupBy :: Foldable t => (a -> a -> Bool) -> t a -> [NonEmpty a]
groupBy same = List.map fromList . List.groupBy same . Foldable.toList

groupWith :: (Foldable t, Eq b) => (a -> b) -> t a -> [NonEmpty a]
groupWith key = groupBy ((==) `on` key)

groupAllWith :: Ord b => (a -> b) -> [a] -> [NonEmpty a]
groupAllWith key = groupWith key . List.sortBy (comparing key)

group1 :: Eq a => NonEmpty a -> NonEmpty (NonEmpty a)
group1 = groupBy1 (==)

groupBy1 :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupBy1 same (x :| xs) = viaList (groupBy same) (x : xs)

groupWith1 :: Eq b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupWith1 key = groupBy1 ((==) `on` key)

groupAllWith1 :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupAllWith1 key = groupWith1 key . sortWith key

zip :: NonEmpty a -> NonEmpty b -> NonEmpty (a, b)
zip = zipWith (,)

zipWith :: (a -> b -> c) -> NonEmpty a -> NonEmpty b -> NonEmpty c
zipWith f ~(x :| xs) ~(y :| ys) = f x y :| List.zipWith f xs ys

unzip :: Functor f => f (a, b) -> (f a, f b)
unzip pairs = (fmap fst pairs, fmap snd pairs)
