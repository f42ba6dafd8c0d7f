-- Lists. A name that Foldable generalises has a list-only form here, such as listLength.
--
-- Note [Fusion]
-- After Gill, Launchbury and Peyton Jones (1993). A producer is written with `build` or `augment` and a consumer with
-- `listFoldr`, and the optimiser rewrites
--     listFoldr k z (build g)  to  g k z.
-- A consumer with an accumulator is a fold that returns a function, which only pays when it fuses. So it asks
-- `fuses`, and is otherwise a plain loop.

infixl 9 !!
infixr 5 ++

build :: (forall r. (a -> r -> r) -> r -> r) -> [a]
build produce = produce (:) []

augment :: (forall r. (a -> r -> r) -> r -> r) -> [a] -> [a]
augment produce rest = produce (:) rest

listFoldr :: (a -> b -> b) -> b -> [a] -> b
listFoldr step end list = go list
  where
    go [] = end
    go (x : xs) = step x (go xs)

-- The optimiser answers True where it sees the list's producer.
fuses :: [a] -> Bool
fuses _ = False

emptyListError :: String -> a
emptyListError function = errorWithoutStackTrace (append "Prelude." (append function ": empty list"))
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
listToMaybe xs = listFoldr (\x _ -> Just x) Nothing xs
{-# INLINE listToMaybe #-}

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
xs ++ ys
  | fuses xs = augment (\cons nil -> listFoldr cons nil xs) ys
  | otherwise = append xs ys
{-# INLINE (++) #-}

append :: [a] -> [a] -> [a]
append [] ys = ys
append (x : xs) ys = x : append xs ys

map :: (a -> b) -> [a] -> [b]
map f xs = build (\cons nil -> listFoldr (\x rest -> cons (f x) rest) nil xs)
{-# INLINE map #-}

filter :: (a -> Bool) -> [a] -> [a]
filter p xs = build (\cons nil -> listFoldr (\x rest -> if p x then cons x rest else rest) nil xs)
{-# INLINE filter #-}

listConcat :: [[a]] -> [a]
listConcat xss = listConcatMap id xss
{-# INLINE listConcat #-}

listConcatMap :: (a -> [b]) -> [a] -> [b]
listConcatMap f xs = concatMap f xs
{-# INLINE listConcatMap #-}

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
listFoldl f start list
  | fuses list = listFoldr (\x next -> oneShot (\total -> next (f total x))) id list start
  | otherwise = go start list
  where
    go total [] = total
    go total (x : xs) = go (f total x) xs
{-# INLINE listFoldl #-}

listFoldl' :: (b -> a -> b) -> b -> [a] -> b
listFoldl' f start list
  | fuses list = listFoldr (\x next -> oneShot (\ !total -> next (f total x))) id list start
  | otherwise = go start list
  where
    go total [] = total
    go !total (x : xs) = case f total x of !total' -> go total' xs
{-# INLINE listFoldl' #-}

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
listLength list
  | fuses list = listFoldl' (\count _ -> count + 1) 0 list
  | otherwise = countFrom 0# list
{-# INLINE listLength #-}

countFrom :: Int# -> [a] -> Int
countFrom count [] = I# count
countFrom count (_ : xs) = countFrom (count +# 1#) xs

listSum, listProduct :: Num a => [a] -> a
listSum xs = listFoldl' (+) 0 xs
listProduct xs = listFoldl' (*) 1 xs
{-# INLINE listSum #-}
{-# INLINE listProduct #-}

listMaximum, listMinimum :: Ord a => [a] -> a
listMaximum [] = emptyListError "maximum"
listMaximum (x : xs) = listFoldl' max x xs
listMinimum [] = emptyListError "minimum"
listMinimum (x : xs) = listFoldl' min x xs

listAll, listAny :: (a -> Bool) -> [a] -> Bool
listAll p xs = all p xs
listAny p xs = any p xs
{-# INLINE listAll #-}
{-# INLINE listAny #-}

listElem :: Eq a => a -> [a] -> Bool
listElem wanted xs = listFoldr (\x rest -> if wanted == x then True else rest) False xs
{-# INLINE listElem #-}

lookup :: Eq a => a -> [(a, b)] -> Maybe b
lookup _ [] = Nothing
lookup wanted ((key, value) : rest) = if wanted == key then Just value else lookup wanted rest

isPrefixOf :: Eq a => [a] -> [a] -> Bool
isPrefixOf [] _ = True
isPrefixOf _ [] = False
isPrefixOf (x : xs) (y : ys) = if x == y then isPrefixOf xs ys else False

-- Scans

scanl :: (b -> a -> b) -> b -> [a] -> [b]
scanl f start list = build (\cons nil ->
  let go _ [] = nil
      go total (x : xs) = let total' = f total x in cons total' (go total' xs)
  in cons start (go start list))
{-# INLINE scanl #-}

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
iterate f seed = build (\cons _ -> let go x = cons x (go (f x)) in go seed)
{-# INLINE iterate #-}

iterate' :: (a -> a) -> a -> [a]
iterate' f seed = build (\cons _ -> let go x = case f x of !next -> cons x (go next) in go seed)
{-# INLINE iterate' #-}

repeat :: a -> [a]
repeat x = xs
  where xs = x : xs

replicate :: Int -> a -> [a]
replicate count x = build (\cons nil ->
  let go left = if isTrue# (left <=# 0#) then nil else cons x (go (left -# 1#))
  in case count of I# n -> go n)
{-# INLINE replicate #-}

cycle :: [a] -> [a]
cycle [] = emptyListError "cycle"
cycle xs = knot
  where knot = append xs knot

unfoldr :: (b -> Maybe (a, b)) -> b -> [a]
unfoldr step seed = build (\cons nil ->
  let go state = case step state of
        Nothing -> nil
        Just (x, state') -> cons x (go state')
  in go seed)
{-# INLINE unfoldr #-}

-- Sublists

take :: Int -> [a] -> [a]
take count list = build (\cons nil ->
  let keep x next = oneShot (\left -> case left of
        I# 1# -> cons x nil
        I# n -> cons x (next (I# (n -# 1#))))
      go _ [] = nil
      go 1# (x : _) = cons x nil
      go n (x : xs) = cons x (go (n -# 1#) xs)
  in case count of
    I# n
      | isTrue# (n <=# 0#) -> nil
      | fuses list -> listFoldr keep (\ !_ -> nil) list count
      | otherwise -> go n list)
{-# INLINE take #-}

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
takeWhile p xs = build (\cons nil -> listFoldr (\x rest -> if p x then cons x rest else nil) nil xs)
{-# INLINE takeWhile #-}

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
zip xs ys = zipWith (\x y -> (x, y)) xs ys
{-# INLINE zip #-}

-- Fuses with the first list only, which keeps the order in which the two are forced.
zipWith :: (a -> b -> c) -> [a] -> [b] -> [c]
zipWith f left right = build (\cons nil ->
  let pair x next = oneShot (\others -> case others of
        [] -> nil
        y : ys -> cons (f x y) (next ys))
      go (x : xs) (y : ys) = cons (f x y) (go xs ys)
      go _ _ = nil
  in if fuses left then listFoldr pair (\_ -> nil) left right else go left right)
{-# INLINE zipWith #-}

zip3 :: [a] -> [b] -> [c] -> [(a, b, c)]
zip3 xs ys zs = zipWith3 (\x y z -> (x, y, z)) xs ys zs
{-# INLINE zip3 #-}

zipWith3 :: (a -> b -> c -> d) -> [a] -> [b] -> [c] -> [d]
zipWith3 f first second third = build (\cons nil ->
  let go (x : xs) (y : ys) (z : zs) = cons (f x y z) (go xs ys zs)
      go _ _ _ = nil
  in go first second third)
{-# INLINE zipWith3 #-}

unzip :: [(a, b)] -> ([a], [b])
unzip [] = ([], [])
unzip ((x, y) : rest) = (x : xs, y : ys)
  where (xs, ys) = unzip rest

unzip3 :: [(a, b, c)] -> ([a], [b], [c])
unzip3 [] = ([], [], [])
unzip3 ((x, y, z) : rest) = (x : xs, y : ys, z : zs)
  where (xs, ys, zs) = unzip3 rest
