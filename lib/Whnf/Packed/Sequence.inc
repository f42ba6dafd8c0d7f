-- What Data.Text, Data.ByteString and Data.ByteString.Char8 have in common, over the `Packed` and `Element` in scope.

import qualified Data.List as List
import Data.Maybe (isJust)
import Whnf.Packed.Failure

empty :: Packed
empty = mempty

singleton :: Element -> Packed
singleton x = generate 1 (\_ -> inward x)

pack :: [Element] -> Packed
pack = fromCharacters . List.map inward

{-# INLINE unpack #-}
unpack :: Packed -> [Element]
unpack packed = List.map outward (characters packed)

copy, reverse :: Packed -> Packed
copy packed = joined [packed]
reverse packed = generate (size packed) (\i -> at packed (size packed - 1 - i))

cons :: Element -> Packed -> Packed
cons x packed = singleton x <> packed

snoc :: Packed -> Element -> Packed
snoc packed x = packed <> singleton x

append :: Packed -> Packed -> Packed
append = (<>)

concat :: [Packed] -> Packed
concat = joined

intercalate :: Packed -> [Packed] -> Packed
intercalate separator = joined . List.intersperse separator

intersperse :: Element -> Packed -> Packed
intersperse x = pack . List.intersperse x . unpack

transpose :: [Packed] -> [Packed]
transpose = List.map pack . List.transpose . List.map unpack

unfoldr :: (a -> Maybe (Element, a)) -> a -> Packed
unfoldr step = pack . List.unfoldr step

-- Ends

null :: Packed -> Bool
null packed = size packed == 0

length :: Packed -> Int
length = size

index :: Packed -> Int -> Element
index packed i
  | i >= 0 && i < size packed = outward (at packed i)
  | otherwise = errorWithoutStackTrace (home ++ ".index: index out of range: " ++ show i)

uncons :: Packed -> Maybe (Element, Packed)
uncons packed | null packed = Nothing
              | !x <- outward (at packed 0), !rest <- drop 1 packed = Just (x, rest)

unsnoc :: Packed -> Maybe (Packed, Element)
unsnoc packed | null packed = Nothing
              | !end <- size packed - 1 = Just (take end packed, outward (at packed end))

head, last, maximum, minimum :: Packed -> Element
head = maybe (emptyFailure home "head") fst . uncons
last = maybe (emptyFailure home "last") snd . unsnoc
maximum packed = if null packed then emptyFailure home "maximum" else foldl1' max packed
minimum packed = if null packed then emptyFailure home "minimum" else foldl1' min packed

tail, init :: Packed -> Packed
tail = maybe (emptyFailure home "tail") snd . uncons
init = maybe (emptyFailure home "init") fst . unsnoc

-- Whole sequences

{-# INLINE map #-}
map :: (Element -> Element) -> Packed -> Packed
map f packed = generate (size packed) (inward . f . outward . at packed)

filter :: (Element -> Bool) -> Packed -> Packed
filter keep = pack . List.filter keep . unpack

concatMap :: (Element -> Packed) -> Packed -> Packed
concatMap f = joined . List.map f . unpack

foldl, foldl' :: (a -> Element -> a) -> a -> Packed -> a
foldl f z = List.foldl f z . unpack
foldl' f z = List.foldl' f z . unpack

foldr :: (Element -> a -> a) -> a -> Packed -> a
foldr f z = List.foldr f z . unpack

foldl1, foldl1', foldr1 :: (Element -> Element -> Element) -> Packed -> Element
foldl1 f = maybe (emptyFailure home "foldl1") (uncurry (foldl f)) . uncons
foldl1' f = maybe (emptyFailure home "foldl1'") (uncurry (foldl' f)) . uncons
foldr1 f = maybe (emptyFailure home "foldr1") (\(rest, x) -> foldr f x rest) . unsnoc

scanl, scanr :: (Element -> Element -> Element) -> Element -> Packed -> Packed
scanl f z = pack . List.scanl f z . unpack
scanr f z = pack . List.scanr f z . unpack

mapAccumL, mapAccumR :: (a -> Element -> (a, Element)) -> a -> Packed -> (a, Packed)
mapAccumL f z = fmap pack . List.mapAccumL f z . unpack
mapAccumR f z = fmap pack . List.mapAccumR f z . unpack

any, all :: (Element -> Bool) -> Packed -> Bool
any holds = isJust . findIndex holds
all holds = not . any (not . holds)

elem :: Element -> Packed -> Bool
elem x = any (== x)

find :: (Element -> Bool) -> Packed -> Maybe Element
find holds packed = fmap (index packed) (findIndex holds packed)

{-# INLINE findIndex #-}
findIndex :: (Element -> Bool) -> Packed -> Maybe Int
findIndex holds packed = case searchFrom 0 (holds . outward) packed of i -> if i < size packed then Just i else Nothing

zip :: Packed -> Packed -> [(Element, Element)]
zip a b = List.zip (unpack a) (unpack b)

-- Parts

take, drop :: Int -> Packed -> Packed
take n packed = between 0 (max 0 (min n (size packed))) packed
drop n packed = between (max 0 (min n (size packed))) (size packed) packed

splitAt :: Int -> Packed -> (Packed, Packed)
splitAt n packed | !before <- take n packed, !after <- drop n packed = (before, after)

{-# INLINE break #-}
{-# INLINE span #-}
break, span, partition :: (Element -> Bool) -> Packed -> (Packed, Packed)
break holds packed = splitAt (searchFrom 0 (holds . outward) packed) packed
span holds = break (not . holds)
partition holds packed = (filter holds packed, filter (not . holds) packed)

takeWhile, dropWhile, takeWhileEnd, dropWhileEnd :: (Element -> Bool) -> Packed -> Packed
takeWhile holds = fst . span holds
dropWhile holds = snd . span holds
takeWhileEnd holds packed = drop (searchBack (not . holds . outward) packed) packed
dropWhileEnd holds packed = take (searchBack (not . holds . outward) packed) packed

group, inits, tails :: Packed -> [Packed]
group = groupBy (==)
inits packed = [take n packed | n <- [0 .. size packed]]
tails packed = [drop n packed | n <- [0 .. size packed]]

groupBy :: (Element -> Element -> Bool) -> Packed -> [Packed]
groupBy together packed
  | null packed = []
  | (run, rest) <- splitAt (searchFrom 1 (not . together (head packed) . outward) packed) packed = run : groupBy together rest

isPrefixOf, isSuffixOf, isInfixOf :: Packed -> Packed -> Bool
isPrefixOf part = isJust . stripPrefix part
isSuffixOf part = isJust . stripSuffix part
isInfixOf part = isJust . locate part

stripPrefix, stripSuffix :: Packed -> Packed -> Maybe Packed
stripPrefix part packed | (before, after) <- splitAt (size part) packed = if before == part then Just after else Nothing
stripSuffix part packed
  | (before, after) <- splitAt (size packed - size part) packed = if after == part then Just before else Nothing
