-- Lists. A name that Foldable generalises has a list-only form here, such as listLength.

infixl 9 !!
infixr 5 ++

listFoldr :: (a -> b -> b) -> b -> [a] -> b
listFoldr step end list = go list
  where
    go [] = end
    go (x : xs) = step x (go xs)

emptyListError :: String -> a
emptyListError function = errorWithoutStackTrace ("Prelude." ++ function ++ ": empty list")
{-# NOINLINE emptyListError #-}

head :: [a] -> a
head (x : _) = x
head [] = emptyListError "head"

tail :: [a] -> [a]
tail (_ : xs) = xs
tail [] = emptyListError "tail"

last :: [a] -> a
last [] = emptyListError "last"
last (first : rest) = go first rest
  where
    go x [] = x
    go _ (x : xs) = go x xs

init :: [a] -> [a]
init [] = emptyListError "init"
init (first : rest) = go first rest
  where
    go _ [] = []
    go x (y : ys) = x : go y ys

listToMaybe :: [a] -> Maybe a
listToMaybe [] = Nothing
listToMaybe (x : _) = Just x

listNull :: [a] -> Bool
listNull [] = True
listNull _ = False

(!!) :: [a] -> Int -> a
list !! I# position
  | isTrue# (position <# 0#) = errorWithoutStackTrace "Prelude.!!: negative index"
  | otherwise = go list position
  where
    go :: [b] -> Int# -> b
    go [] _ = errorWithoutStackTrace "Prelude.!!: index too large"
    go (x : _) 0# = x
    go (_ : xs) i = go xs (i -# 1#)

(++) :: [a] -> [a] -> [a]
[] ++ ys = ys
(x : xs) ++ ys = x : xs ++ ys

map :: (a -> b) -> [a] -> [b]
map _ [] = []
map f (x : xs) = f x : map f xs

filter :: (a -> Bool) -> [a] -> [a]
filter _ [] = []
filter p (x : xs) = if p x then x : filter p xs else filter p xs

listConcat :: [[a]] -> [a]
listConcat [] = []
listConcat (xs : later) = xs ++ listConcat later

listConcatMap :: (a -> [b]) -> [a] -> [b]
listConcatMap _ [] = []
listConcatMap f (x : xs) = f x ++ listConcatMap f xs

reverse :: [a] -> [a]
reverse xs = reverseOnto xs []

reverseOnto :: [a] -> [a] -> [a]
reverseOnto [] done = done
reverseOnto (x : xs) done = reverseOnto xs (x : done)

intersperse :: a -> [a] -> [a]
intersperse _ [] = []
intersperse separator (first : rest) = first : go rest
  where
    go [] = []
    go (x : xs) = separator : x : go xs

-- Folds

listFoldl :: (b -> a -> b) -> b -> [a] -> b
listFoldl _ total [] = total
listFoldl f total (x : xs) = listFoldl f (f total x) xs

listFoldl' :: (b -> a -> b) -> b -> [a] -> b
listFoldl' _ total [] = total
listFoldl' f !total (x : xs) = case f total x of !next -> listFoldl' f next xs

-- A left fold that is strict at the types where that cannot change its result.
listAccumulate :: (b -> Bool) -> (b -> a -> b) -> b -> [a] -> b
listAccumulate isStrict f start xs = if isStrict start then listFoldl' f start xs else listFoldl f start xs

listFoldl1 :: (a -> a -> a) -> [a] -> a
listFoldl1 f (x : xs) = listFoldl f x xs
listFoldl1 _ [] = emptyListError "foldl1"

listFoldr1 :: (a -> a -> a) -> [a] -> a
listFoldr1 f = go
  where
    go [] = emptyListError "foldr1"
    go [x] = x
    go (x : xs) = f x (go xs)

listLength :: [a] -> Int
listLength xs = countFrom 0# xs

countFrom :: Int# -> [a] -> Int
countFrom count [] = I# count
countFrom count (_ : xs) = countFrom (count +# 1#) xs

listSum, listProduct :: Num a => [a] -> a
listSum xs = listAccumulate hasStrictArithmetic (+) 0 xs
listProduct xs = listAccumulate hasStrictArithmetic (*) 1 xs
{-# INLINE listSum #-}
{-# INLINE listProduct #-}

listMaximum, listMinimum :: Ord a => [a] -> a
listMaximum [] = emptyListError "maximum"
listMaximum (x : xs) = listAccumulate hasStrictOrder max x xs
listMinimum [] = emptyListError "minimum"
listMinimum (x : xs) = listAccumulate hasStrictOrder min x xs

listAll, listAny :: (a -> Bool) -> [a] -> Bool
listAll _ [] = True
listAll p (x : xs) = if p x then listAll p xs else False
listAny _ [] = False
listAny p (x : xs) = if p x then True else listAny p xs

listElem :: Eq a => a -> [a] -> Bool
listElem _ [] = False
listElem wanted (x : xs) = if wanted == x then True else listElem wanted xs

lookup :: Eq a => a -> [(a, b)] -> Maybe b
lookup _ [] = Nothing
lookup wanted ((key, value) : rest) = if wanted == key then Just value else lookup wanted rest

isPrefixOf :: Eq a => [a] -> [a] -> Bool
isPrefixOf [] _ = True
isPrefixOf _ [] = False
isPrefixOf (x : xs) (y : ys) = if x == y then isPrefixOf xs ys else False

-- Scans

scanl :: (b -> a -> b) -> b -> [a] -> [b]
scanl f total list = total : case list of
  [] -> []
  x : xs -> scanl f (f total x) xs

scanl1 :: (a -> a -> a) -> [a] -> [a]
scanl1 _ [] = []
scanl1 f (x : xs) = scanl f x xs

scanr :: (a -> b -> b) -> b -> [a] -> [b]
scanr _ end [] = [end]
scanr f end (x : xs) = f x (head later) : later
  where later = scanr f end xs

scanr1 :: (a -> a -> a) -> [a] -> [a]
scanr1 _ [] = []
scanr1 _ [x] = [x]
scanr1 f (x : xs) = f x (head later) : later
  where later = scanr1 f xs

-- Producers

iterate :: (a -> a) -> a -> [a]
iterate f x = x : iterate f (f x)

iterate' :: (a -> a) -> a -> [a]
iterate' f x = case f x of !next -> x : iterate' f next

repeat :: a -> [a]
repeat x = xs
  where xs = x : xs

replicate :: Int -> a -> [a]
replicate (I# count) x = go count
  where go left = if isTrue# (left <=# 0#) then [] else x : go (left -# 1#)

cycle :: [a] -> [a]
cycle [] = emptyListError "cycle"
cycle xs = knot
  where knot = xs ++ knot

unfoldr :: (b -> Maybe (a, b)) -> b -> [a]
unfoldr step state = case step state of
  Nothing -> []
  Just (x, next) -> x : unfoldr step next

-- Sublists

take :: Int -> [a] -> [a]
take (I# count) list = if isTrue# (count <=# 0#) then [] else go count list
  where
    go :: Int# -> [b] -> [b]
    go _ [] = []
    go 1# (x : _) = [x]
    go n (x : xs) = x : go (n -# 1#) xs

drop :: Int -> [a] -> [a]
drop (I# count) list = go count list
  where
    go :: Int# -> [b] -> [b]
    go n xs | isTrue# (n <=# 0#) = xs
    go _ [] = []
    go n (_ : xs) = go (n -# 1#) xs

splitAt :: Int -> [a] -> ([a], [a])
splitAt (I# count) list = if isTrue# (count <=# 0#) then ([], list) else go count list
  where
    go :: Int# -> [b] -> ([b], [b])
    go _ [] = ([], [])
    go 1# (x : xs) = ([x], xs)
    go n (x : xs) = let (front, back) = go (n -# 1#) xs in (x : front, back)

takeWhile :: (a -> Bool) -> [a] -> [a]
takeWhile p (x : xs) | p x = x : takeWhile p xs
takeWhile _ _ = []

dropWhile :: (a -> Bool) -> [a] -> [a]
dropWhile _ [] = []
dropWhile p list@(x : xs) = if p x then dropWhile p xs else list

span, break :: (a -> Bool) -> [a] -> ([a], [a])
span _ [] = ([], [])
span p list@(x : xs)
  | p x = let (front, back) = span p xs in (x : front, back)
  | otherwise = ([], list)
break p list = span (\x -> if p x then False else True) list

-- Zips

zip :: [a] -> [b] -> [(a, b)]
zip (x : xs) (y : ys) = (x, y) : zip xs ys
zip _ _ = []

zipWith :: (a -> b -> c) -> [a] -> [b] -> [c]
zipWith f (x : xs) (y : ys) = f x y : zipWith f xs ys
zipWith _ _ _ = []

zip3 :: [a] -> [b] -> [c] -> [(a, b, c)]
zip3 xs ys zs = zipWith3 (,,) xs ys zs

zipWith3 :: (a -> b -> c -> d) -> [a] -> [b] -> [c] -> [d]
zipWith3 f (x : xs) (y : ys) (z : zs) = f x y z : zipWith3 f xs ys zs
zipWith3 _ _ _ _ = []

unzip :: [(a, b)] -> ([a], [b])
unzip [] = ([], [])
unzip ((x, y) : rest) = (x : xs, y : ys)
  where (xs, ys) = unzip rest

unzip3 :: [(a, b, c)] -> ([a], [b], [c])
unzip3 [] = ([], [], [])
unzip3 ((x, y, z) : rest) = (x : xs, y : ys, z : zs)
  where (xs, ys, zs) = unzip3 rest
