-- List fusion, after Gill, Launchbury and Peyton Jones (1993).
--
-- Note [Fusion]
-- A producer is written with `build` or `augment` and a consumer with `listFoldr`, and the optimiser rewrites
--     listFoldr k z (build g)  to  g k z.
-- That style is slow and large where nothing fuses. So a list function `f` is plain recursion, and has a twin here,
-- `fFused` (for an operator, `op~`), with the same meaning. The optimiser takes the twin only where it fuses.

build :: (forall r. (a -> r -> r) -> r -> r) -> [a]
build produce = produce (:) []

augment :: (forall r. (a -> r -> r) -> r -> r) -> [a] -> [a]
augment produce rest = produce (:) rest

-- Producers

iterateFused, iterate'Fused :: (a -> a) -> a -> [a]
iterateFused f seed = build (\cons _ -> let go x = cons x (go (f x)) in go seed)
iterate'Fused f seed = build (\cons _ -> let go x = case f x of !next -> cons x (go next) in go seed)

replicateFused :: Int -> a -> [a]
replicateFused count x = build (\cons nil ->
  let go left = if isTrue# (left <=# 0#) then nil else cons x (go (left -# 1#))
  in case count of I# n -> go n)

unfoldrFused :: (b -> Maybe (a, b)) -> b -> [a]
unfoldrFused step seed = build (\cons nil ->
  let go state = case step state of
        Nothing -> nil
        Just (x, next) -> cons x (go next)
  in go seed)

-- Both producers and consumers

(++~) :: [a] -> [a] -> [a]
xs ++~ ys = augment (\cons nil -> listFoldr cons nil xs) ys

mapFused :: (a -> b) -> [a] -> [b]
mapFused f xs = build (\cons nil -> listFoldr (\x rest -> cons (f x) rest) nil xs)

filterFused, takeWhileFused :: (a -> Bool) -> [a] -> [a]
filterFused p xs = build (\cons nil -> listFoldr (\x rest -> if p x then cons x rest else rest) nil xs)
takeWhileFused p xs = build (\cons nil -> listFoldr (\x rest -> if p x then cons x rest else nil) nil xs)

listConcatFused :: [[a]] -> [a]
listConcatFused xss = listConcatMapFused id xss

listConcatMapFused :: (a -> [b]) -> [a] -> [b]
listConcatMapFused f xs = build (\cons nil -> listFoldr (\x rest -> listFoldr cons rest (f x)) nil xs)

takeFused :: Int -> [a] -> [a]
takeFused count xs = build (\cons nil ->
  let keep x next = oneShot (\left -> if left == (1 :: Int) then cons x nil else cons x (next (left - 1)))
  in if count <= 0 then nil else listFoldr keep (\ !_ -> nil) xs count)

scanlFused :: (b -> a -> b) -> b -> [a] -> [b]
scanlFused f start xs = build (\cons nil ->
  let step x next = oneShot (\total -> let total' = f total x in cons total' (next total'))
  in cons start (listFoldr step (\_ -> nil) xs start))

zipFused :: [a] -> [b] -> [(a, b)]
zipFused xs ys = zipWithFused (\x y -> (x, y)) xs ys

-- Consumes the first list only, which keeps the order in which the two are forced.
zipWithFused :: (a -> b -> c) -> [a] -> [b] -> [c]
zipWithFused f left right = build (\cons nil ->
  let pair x next = oneShot (\others -> case others of
        [] -> nil
        y : ys -> cons (f x y) (next ys))
  in listFoldr pair (\_ -> nil) left right)

-- Consumers

listFoldlFused, listFoldl'Fused :: (b -> a -> b) -> b -> [a] -> b
listFoldlFused f start xs = listFoldr (\x next -> oneShot (\total -> next (f total x))) id xs start
listFoldl'Fused f start xs = listFoldr (\x next -> oneShot (\ !total -> next (f total x))) id xs start

listAccumulateFused :: (b -> Bool) -> (b -> a -> b) -> b -> [a] -> b
listAccumulateFused isStrict f start xs = listFoldr step id xs start
  where step x next = oneShot (\total -> case (if isStrict total then total `seq` () else ()) of () -> next (f total x))

listLengthFused :: [a] -> Int
listLengthFused xs = listFoldl'Fused (\count _ -> count + 1) 0 xs

listAllFused, listAnyFused :: (a -> Bool) -> [a] -> Bool
listAllFused p xs = all p xs
listAnyFused p xs = any p xs

listElemFused :: Eq a => a -> [a] -> Bool
listElemFused wanted xs = any (wanted ==) xs

listToMaybeFused :: [a] -> Maybe a
listToMaybeFused xs = listFoldr (\x _ -> Just x) Nothing xs
