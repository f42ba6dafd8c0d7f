module Data.List
  ( -- Basics
    (++), head, last, tail, init, uncons, singleton, null, length
  , map, reverse, intersperse, intercalate, transpose, subsequences, permutations
    -- Folds and scans
  , foldl, foldl', foldl1, foldl1', foldr, foldr1, concat, concatMap, and, or, any, all, sum, product, maximum, minimum
  , scanl, scanl', scanl1, scanr, scanr1, mapAccumL, mapAccumR, iterate, iterate', repeat, replicate, cycle, unfoldr
    -- Sublists
  , take, drop, splitAt, takeWhile, dropWhile, dropWhileEnd, span, break, stripPrefix, group, inits, tails
  , isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf
    -- Searching
  , elem, notElem, lookup, find, filter, partition, (!!), elemIndex, elemIndices, findIndex, findIndices
    -- Zips
  , zip, zip3, zip4, zip5, zip6, zip7, zipWith, zipWith3, zipWith4, zipWith5, zipWith6, zipWith7
  , unzip, unzip3, unzip4, unzip5, unzip6, unzip7
    -- Text, sets and order
  , lines, words, unlines, unwords, nub, delete, (\\), union, intersect, sort, sortOn, insert
  , nubBy, deleteBy, deleteFirstsBy, unionBy, intersectBy, groupBy, sortBy, insertBy, maximumBy, minimumBy
  , genericLength, genericTake, genericDrop, genericSplitAt, genericIndex, genericReplicate
  ) where

import Data.Foldable (find, foldl', maximumBy, minimumBy)
import Data.Traversable (mapAccumL, mapAccumR)
import Whnf.Base (build, emptyListError, intersperse, isPrefixOf, iterate', listAny, listFoldl', listFoldr,
                  listToMaybe, reverseOnto, unfoldr)

infix 5 \\

uncons :: [a] -> Maybe (a, [a])
uncons [] = Nothing
uncons (x : xs) = Just (x, xs)

singleton :: a -> [a]
singleton x = [x]

intercalate :: [a] -> [[a]] -> [a]
intercalate _ [] = []
intercalate separator (first : rest) = first ++ go rest
  where
    go [] = []
    go (xs : later) = separator ++ xs ++ go later

-- Heads and tails are selected from one pair, so that neither keeps the other alive.
transpose :: [[a]] -> [[a]]
transpose [] = []
transpose ([] : rows) = transpose rows
transpose ((x : xs) : rows) = (x : column) : transpose (xs : remainders)
  where (column, remainders) = unzip [(y, ys) | y : ys <- rows]

subsequences :: [a] -> [[a]]
subsequences list = [] : nonEmpty list
  where
    nonEmpty [] = []
    nonEmpty (x : xs) = [x] : withAndWithout x (nonEmpty xs)
    withAndWithout _ [] = []
    withAndWithout x (ys : later) = ys : (x : ys) : withAndWithout x later

-- Stage n gives the orders that move the nth element and none after it, so an infinite list has a lazy answer.
permutations :: [a] -> [[a]]
permutations list = list : stages [] list
  where
    stages _ [] = []
    stages seen (x : unseen) = listFoldr (insertions id) (stages (x : seen) unseen) (permutations seen)
      where
        -- Puts x before each element of an order of those seen.
        insertions _ [] later = later
        insertions before order@(y : ys) later =
          before (x : order ++ unseen) : insertions (\rest -> before (y : rest)) ys later

foldl1' :: (a -> a -> a) -> [a] -> a
foldl1' f (x : xs) = listFoldl' f x xs
foldl1' _ [] = emptyListError "foldl1'"

scanl' :: (b -> a -> b) -> b -> [a] -> [b]
scanl' f start list = build (\cons nil ->
  let go !total rest = cons total (case rest of { [] -> nil; x : xs -> case f total x of !next -> go next xs })
  in go start list)
{-# INLINE scanl' #-}

-- Sublists

dropWhileEnd :: (a -> Bool) -> [a] -> [a]
dropWhileEnd p xs = listFoldr (\x kept -> if p x && null kept then [] else x : kept) [] xs

stripPrefix :: Eq a => [a] -> [a] -> Maybe [a]
stripPrefix [] ys = Just ys
stripPrefix (x : xs) (y : ys) | x == y = stripPrefix xs ys
stripPrefix _ _ = Nothing

group :: Eq a => [a] -> [[a]]
group xs = groupBy (==) xs

groupBy :: (a -> a -> Bool) -> [a] -> [[a]]
groupBy _ [] = []
groupBy same (x : xs) = (x : run) : groupBy same rest
  where (run, rest) = span (same x) xs

inits :: [a] -> [[a]]
inits list = go 0 list
  where go !count rest = take count list : case rest of { [] -> []; _ : later -> go (count + 1) later }

tails :: [a] -> [[a]]
tails list = build (\cons nil -> let go xs = cons xs (case xs of { [] -> nil; _ : rest -> go rest }) in go list)
{-# INLINE tails #-}

-- Two cursors run through the list, the suffix's length apart.
isSuffixOf :: Eq a => [a] -> [a] -> Bool
isSuffixOf suffix list = lead suffix list
  where
    lead [] ahead = follow ahead list
    lead _ [] = False
    lead (_ : xs) (_ : ahead) = lead xs ahead
    follow (_ : ahead) (_ : behind) = follow ahead behind
    follow _ behind = suffix == behind

isInfixOf :: Eq a => [a] -> [a] -> Bool
isInfixOf wanted list = isPrefixOf wanted list || case list of
  [] -> False
  _ : rest -> isInfixOf wanted rest

isSubsequenceOf :: Eq a => [a] -> [a] -> Bool
isSubsequenceOf [] _ = True
isSubsequenceOf _ [] = False
isSubsequenceOf wanted@(x : xs) (y : ys) = if x == y then isSubsequenceOf xs ys else isSubsequenceOf wanted ys

-- Searching

partition :: (a -> Bool) -> [a] -> ([a], [a])
partition _ [] = ([], [])
partition p (x : xs) = if p x then (x : passed, failed) else (passed, x : failed)
  where (passed, failed) = partition p xs

elemIndex :: Eq a => a -> [a] -> Maybe Int
elemIndex x xs = findIndex (x ==) xs

elemIndices :: Eq a => a -> [a] -> [Int]
elemIndices x xs = findIndices (x ==) xs

findIndex :: (a -> Bool) -> [a] -> Maybe Int
findIndex p xs = listToMaybe (findIndices p xs)

findIndices :: (a -> Bool) -> [a] -> [Int]
findIndices p list = build (\cons nil ->
  let go !_ [] = nil
      go i (x : xs) = case i + 1 of !next -> if p x then cons i (go next xs) else go next xs
  in go 0 list)
{-# INLINE findIndices #-}

-- Zips

zip4 :: [a] -> [b] -> [c] -> [d] -> [(a, b, c, d)]
zip4 = zipWith4 (,,,)

zip5 :: [a] -> [b] -> [c] -> [d] -> [e] -> [(a, b, c, d, e)]
zip5 = zipWith5 (,,,,)

zip6 :: [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [(a, b, c, d, e, f)]
zip6 = zipWith6 (,,,,,)

zip7 :: [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [g] -> [(a, b, c, d, e, f, g)]
zip7 = zipWith7 (,,,,,,)

zipWith4 :: (a -> b -> c -> d -> r) -> [a] -> [b] -> [c] -> [d] -> [r]
zipWith4 f (a : as) (b : bs) (c : cs) (d : ds) = f a b c d : zipWith4 f as bs cs ds
zipWith4 _ _ _ _ _ = []

zipWith5 :: (a -> b -> c -> d -> e -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [r]
zipWith5 f as bs cs ds es = zipWith id (zipWith4 f as bs cs ds) es

zipWith6 :: (a -> b -> c -> d -> e -> f -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [r]
zipWith6 f as bs cs ds es fs = zipWith id (zipWith5 f as bs cs ds es) fs

zipWith7 :: (a -> b -> c -> d -> e -> f -> g -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [g] -> [r]
zipWith7 f as bs cs ds es fs gs = zipWith id (zipWith6 f as bs cs ds es fs) gs

unzip4 :: [(a, b, c, d)] -> ([a], [b], [c], [d])
unzip4 = foldr (\(a, b, c, d) ~(as, bs, cs, ds) -> (a : as, b : bs, c : cs, d : ds)) ([], [], [], [])

unzip5 :: [(a, b, c, d, e)] -> ([a], [b], [c], [d], [e])
unzip5 = foldr step ([], [], [], [], [])
  where step (a, b, c, d, e) ~(as, bs, cs, ds, es) = (a : as, b : bs, c : cs, d : ds, e : es)

unzip6 :: [(a, b, c, d, e, f)] -> ([a], [b], [c], [d], [e], [f])
unzip6 = foldr step ([], [], [], [], [], [])
  where step (a, b, c, d, e, f) ~(as, bs, cs, ds, es, fs) = (a : as, b : bs, c : cs, d : ds, e : es, f : fs)

unzip7 :: [(a, b, c, d, e, f, g)] -> ([a], [b], [c], [d], [e], [f], [g])
unzip7 = foldr step ([], [], [], [], [], [], [])
  where
    step (a, b, c, d, e, f, g) ~(as, bs, cs, ds, es, fs, gs) = (a : as, b : bs, c : cs, d : ds, e : es, f : fs, g : gs)

-- Lists as sets

nub :: Eq a => [a] -> [a]
nub xs = nubBy (==) xs

nubBy :: (a -> a -> Bool) -> [a] -> [a]
nubBy same list = go [] list
  where
    go _ [] = []
    go seen (x : xs) = if listAny (`same` x) seen then go seen xs else x : go (x : seen) xs

delete :: Eq a => a -> [a] -> [a]
delete x xs = deleteBy (==) x xs

deleteBy :: (a -> a -> Bool) -> a -> [a] -> [a]
deleteBy _ _ [] = []
deleteBy same x (y : ys) = if same x y then ys else y : deleteBy same x ys

(\\) :: Eq a => [a] -> [a] -> [a]
xs \\ ys = deleteFirstsBy (==) xs ys

deleteFirstsBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
deleteFirstsBy same xs ys = foldl (\left y -> deleteBy same y left) xs ys

union :: Eq a => [a] -> [a] -> [a]
union xs ys = unionBy (==) xs ys

unionBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
unionBy same xs ys = xs ++ deleteFirstsBy same (nubBy same ys) xs

intersect :: Eq a => [a] -> [a] -> [a]
intersect xs ys = intersectBy (==) xs ys

intersectBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
intersectBy _ [] _ = []
intersectBy _ _ [] = []
intersectBy same xs ys = filter (\x -> listAny (same x) ys) xs

-- Order

insert :: Ord a => a -> [a] -> [a]
insert x xs = insertBy compare x xs

insertBy :: (a -> a -> Ordering) -> a -> [a] -> [a]
insertBy _ x [] = [x]
insertBy order x list@(y : ys) = case order x y of
  GT -> y : insertBy order x ys
  _ -> x : list

sort :: Ord a => [a] -> [a]
sort xs = sortBy compare xs

-- Each key is computed once.
sortOn :: Ord b => (a -> b) -> [a] -> [a]
sortOn key xs = map snd (sortBy (\(a, _) (b, _) -> compare a b) (map (\x -> case key x of !k -> (k, x)) xs))

-- A stable merge sort of the runs already in the list. The merges are lazy, so the k smallest cost O(n + k log n).
sortBy :: (a -> a -> Ordering) -> [a] -> [a]
sortBy order list = mergeRuns (runs list)
  where
    runs (x : y : rest) = case order x y of
      GT -> falling [x] y rest
      _ -> rising [x] y rest
    runs short = [short]

    falling before x (y : rest) | GT <- order x y = falling (x : before) y rest
    falling before x rest = (x : before) : runs rest

    rising before x (y : rest) | order x y /= GT = rising (x : before) y rest
    rising before x rest = case reverseOnto before [x] of !run -> run : runs rest

    mergeRuns [run] = run
    mergeRuns several = mergeRuns (mergeNeighbours several)

    mergeNeighbours (xs : ys : rest) = case merge xs ys of !run -> run : mergeNeighbours rest
    mergeNeighbours short = short

    merge [] ys = ys
    merge xs [] = xs
    merge left@(x : xs) right@(y : ys) = case order x y of
      GT -> y : merge left ys
      _ -> x : merge xs right

-- Counts of any numeric type

genericLength :: Num n => [a] -> n
genericLength [] = 0
genericLength (_ : xs) = 1 + genericLength xs

genericTake :: Integral n => n -> [a] -> [a]
genericTake n _ | n <= 0 = []
genericTake _ [] = []
genericTake n (x : xs) = x : genericTake (n - 1) xs

genericDrop :: Integral n => n -> [a] -> [a]
genericDrop n xs | n <= 0 = xs
genericDrop _ [] = []
genericDrop n (_ : xs) = genericDrop (n - 1) xs

genericSplitAt :: Integral n => n -> [a] -> ([a], [a])
genericSplitAt n xs | n <= 0 = ([], xs)
genericSplitAt _ [] = ([], [])
genericSplitAt n (x : xs) = (x : front, back)
  where (front, back) = genericSplitAt (n - 1) xs

genericIndex :: Integral n => [a] -> n -> a
genericIndex [] _ = errorWithoutStackTrace "List.genericIndex: index too large."
genericIndex (x : xs) n
  | n == 0 = x
  | n > 0 = genericIndex xs (n - 1)
  | otherwise = errorWithoutStackTrace "List.genericIndex: negative argument."

genericReplicate :: Integral n => n -> a -> [a]
genericReplicate n x = genericTake n (repeat x)
