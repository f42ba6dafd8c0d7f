-- Finite sequences with cheap access to both ends, and logarithmic indexing, splitting and joining.
module Data.Sequence (module Data.Sequence, Seq (Empty, (:<|), (:|>)), fromList, mapWithIndex) where

import qualified Control.Monad as Monad
import Data.Foldable (foldl', toList)
import qualified Data.List as List
import Data.Maybe (fromMaybe, listToMaybe)
import Prelude hiding
  ( drop, filter, length, lookup, null, replicate, reverse, scanl, scanl1, scanr, scanr1, splitAt, take
  , unzip, zip, zip3, zipWith, zipWith3 )
import Whnf.Containers (strictPair)
import Whnf.Sequence.Tree

infixr 5 <|, ><, :<, :<|
infixl 5 |>, :>, :|>

-- Building

empty :: Seq a
empty = Nil

singleton :: a -> Seq a
singleton = pure

(<|) :: a -> Seq a -> Seq a
x <| rest = cons (Element x) rest

(|>) :: Seq a -> a -> Seq a
rest |> x = snoc rest (Element x)

(><) :: Seq a -> Seq a -> Seq a
(><) = (<>)

fromFunction :: Int -> (Int -> a) -> Seq a
fromFunction count f
  | count < 0 = error "Data.Sequence.fromFunction called with negative len"
  | otherwise = mapWithIndex (\i _ -> f i) (replicate count ())

-- Doubling shares the halves, so this takes little time or space.
replicate :: Int -> a -> Seq a
replicate count x
  | count < 0 = error "replicate takes a nonnegative integer argument"
  | otherwise = repeated count (singleton x)

cycleTaking :: Int -> Seq a -> Seq a
cycleTaking count !xs
  | count <= 0 = Nil
  | null xs = error "cycleTaking cannot take a positive number of elements from an empty cycle."
  | otherwise = repeated (count `quot` size xs) xs >< take (count `rem` size xs) xs

replicateA, replicateM :: Applicative f => Int -> f a -> f (Seq a)
replicateA count action
  | count < 0 = error "replicateA takes a nonnegative integer argument"
  | otherwise = fromList <$> Monad.replicateM count action
replicateM = replicateA

iterateN :: Int -> (a -> a) -> a -> Seq a
iterateN count f x
  | count < 0 = error "iterateN takes a nonnegative integer argument"
  | otherwise = fromList (List.take count (iterate f x))

unfoldr :: (b -> Maybe (a, b)) -> b -> Seq a
unfoldr f seed = fromList (List.unfoldr f seed)

unfoldl :: (b -> Maybe (b, a)) -> b -> Seq a
unfoldl f = go Nil
  where go !done seed = maybe done (\(next, x) -> go (x <| done) next) (f seed)

-- The ends

data ViewL a = EmptyL | a :< Seq a deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)
data ViewR a = EmptyR | Seq a :> a deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

{-# INLINE viewl #-}
viewl :: Seq a -> ViewL a
viewl xs = case viewFirst xs of
  View (Element x) rest -> x :< rest
  _ -> EmptyL

{-# INLINE viewr #-}
viewr :: Seq a -> ViewR a
viewr xs = case viewLast xs of
  View (Element x) rest -> rest :> x
  _ -> EmptyR

pattern Empty :: Seq a
pattern Empty = Nil

pattern (:<|) :: a -> Seq a -> Seq a
pattern x :<| rest <- (viewl -> x :< rest) where x :<| rest = x <| rest

pattern (:|>) :: Seq a -> a -> Seq a
pattern rest :|> x <- (viewr -> rest :> x) where rest :|> x = rest |> x

null :: Seq a -> Bool
null xs = size xs == 0

length :: Seq a -> Int
length = size

-- Positions

{-# INLINE lookup #-}
lookup :: Int -> Seq a -> Maybe a
lookup i xs | xs `has` i, (# x #) <- locate i xs = Just x
            | otherwise = Nothing

(!?) :: Seq a -> Int -> Maybe a
xs !? i = lookup i xs

index :: Seq a -> Int -> a
index xs i = fromMaybe (error ("index out of bounds in call to: Data.Sequence.index " ++ show i)) (lookup i xs)

adjust, adjust' :: (a -> a) -> Int -> Seq a -> Seq a
adjust f = edit (\x -> Element (f x))
adjust' f = edit (\x -> Element $! f x)

update, insertAt :: Int -> a -> Seq a -> Seq a
update i x = edit (\_ -> Element x) i
insertAt i x xs = case splitAt i xs of (front, back) -> append front [Element x] back

take, drop, deleteAt :: Int -> Seq a -> Seq a
take count xs = fst (splitAt count xs)
drop count xs = snd (splitAt count xs)
deleteAt i xs | xs `has` i, (# front, _, back #) <- divide i xs = front >< back
              | otherwise = xs

splitAt :: Int -> Seq a -> (Seq a, Seq a)
splitAt count !xs
  | count <= 0 = (Nil, xs)
  | count >= size xs = (xs, Nil)
  | (# front, item, back #) <- divide count xs = strictPair front (cons item back)

-- Parts

tails, inits :: Seq a -> Seq (Seq a)
tails xs = fromFunction (size xs + 1) (`drop` xs)
inits xs = fromFunction (size xs + 1) (`take` xs)

chunksOf :: Int -> Seq a -> Seq (Seq a)
chunksOf count xs
  | null xs = Nil
  | count <= 0 = error "chunksOf: A non-empty sequence can only be broken up into positively-sized chunks."
  | otherwise = unfoldr (\rest -> if null rest then Nothing else Just (splitAt count rest)) xs

takeWhileL, takeWhileR, dropWhileL, dropWhileR, filter :: (a -> Bool) -> Seq a -> Seq a
takeWhileL test = fst . spanl test
takeWhileR test = fst . spanr test
dropWhileL test = snd . spanl test
dropWhileR test = snd . spanr test
filter test = foldl' (\kept x -> if test x then kept |> x else kept) Nil

spanl, spanr, breakl, breakr, partition :: (a -> Bool) -> Seq a -> (Seq a, Seq a)
spanl test = breakl (not . test)
spanr test = breakr (not . test)
breakl test xs = maybe (xs, Nil) (`splitAt` xs) (findIndexL test xs)
breakr test xs = maybe (xs, Nil) (\i -> case splitAt (i + 1) xs of (front, back) -> (back, front)) (findIndexR test xs)
partition test =
  foldl' (\(yes, no) x -> if test x then strictPair (yes |> x) no else strictPair yes (no |> x)) (Nil, Nil)

-- Searching

elemIndexL, elemIndexR :: Eq a => a -> Seq a -> Maybe Int
elemIndexL x = findIndexL (x ==)
elemIndexR x = findIndexR (x ==)

elemIndicesL, elemIndicesR :: Eq a => a -> Seq a -> [Int]
elemIndicesL x = findIndicesL (x ==)
elemIndicesR x = findIndicesR (x ==)

findIndexL, findIndexR :: (a -> Bool) -> Seq a -> Maybe Int
findIndexL test = listToMaybe . findIndicesL test
findIndexR test = listToMaybe . findIndicesR test

findIndicesL, findIndicesR :: (a -> Bool) -> Seq a -> [Int]
findIndicesL test = foldrWithIndex (\i x rest -> if test x then i : rest else rest) []
findIndicesR test = foldlWithIndex (\rest i x -> if test x then i : rest else rest) []

-- Whole sequences

foldrWithIndex :: (Int -> a -> b -> b) -> b -> Seq a -> b
foldrWithIndex f end xs = foldr (\x rest !i -> f i x (rest (i + 1))) (const end) xs 0

foldlWithIndex :: (b -> Int -> a -> b) -> b -> Seq a -> b
foldlWithIndex f start xs = foldl (\before x !i -> f (before (i - 1)) i x) (const start) xs (size xs - 1)

foldMapWithIndex :: Monoid m => (Int -> a -> m) -> Seq a -> m
foldMapWithIndex f = foldrWithIndex (\i x rest -> f i x <> rest) mempty

traverseWithIndex :: Applicative f => (Int -> a -> f b) -> Seq a -> f (Seq b)
traverseWithIndex f = sequenceA . mapWithIndex f

reverse :: Seq a -> Seq a
reverse = foldl' (flip (<|)) Nil

intersperse :: a -> Seq a -> Seq a
intersperse x = fromList . List.intersperse x . toList

scanl :: (b -> a -> b) -> b -> Seq a -> Seq b
scanl f start = fromList . List.scanl f start . toList

scanr :: (a -> b -> b) -> b -> Seq a -> Seq b
scanr f end = fromList . List.scanr f end . toList

scanl1, scanr1 :: (a -> a -> a) -> Seq a -> Seq a
scanl1 f (x :<| rest) = scanl f x rest
scanl1 _ _ = error "scanl1 takes a nonempty sequence as an argument"
scanr1 f (rest :|> x) = scanr f x rest
scanr1 _ _ = error "scanr1 takes a nonempty sequence as an argument"

sort, unstableSort :: Ord a => Seq a -> Seq a
sort = sortBy compare
unstableSort = sort

sortBy, unstableSortBy :: (a -> a -> Ordering) -> Seq a -> Seq a
sortBy order = fromList . List.sortBy order . toList
unstableSortBy = sortBy

sortOn, unstableSortOn :: Ord b => (a -> b) -> Seq a -> Seq a
sortOn f = fromList . List.sortOn f . toList
unstableSortOn = sortOn

zip :: Seq a -> Seq b -> Seq (a, b)
zip = zipWith (,)

zip3 :: Seq a -> Seq b -> Seq c -> Seq (a, b, c)
zip3 = zipWith3 (,,)

zip4 :: Seq a -> Seq b -> Seq c -> Seq d -> Seq (a, b, c, d)
zip4 = zipWith4 (,,,)

zipWith :: (a -> b -> c) -> Seq a -> Seq b -> Seq c
zipWith f as bs = fromList (List.zipWith f (toList as) (toList bs))

zipWith3 :: (a -> b -> c -> d) -> Seq a -> Seq b -> Seq c -> Seq d
zipWith3 f as bs = zipWith id (zipWith f as bs)

zipWith4 :: (a -> b -> c -> d -> e) -> Seq a -> Seq b -> Seq c -> Seq d -> Seq e
zipWith4 f as bs cs = zipWith id (zipWith3 f as bs cs)

unzip :: Seq (a, b) -> (Seq a, Seq b)
unzip pairs = (fmap fst pairs, fmap snd pairs)

unzipWith :: (a -> (b, c)) -> Seq a -> (Seq b, Seq c)
unzipWith f = unzip . fmap f
