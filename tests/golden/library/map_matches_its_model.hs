-- Map agrees with sorted association lists, and its lazy and strict modules force exactly what they should.
import Data.Foldable (foldl', toList)
import Data.Function (on)
import Data.Functor.Identity
import qualified Data.List as L
import qualified Data.Map as M
import qualified Data.Map.Strict as Strict
import qualified Data.Set as S
import Data.Maybe
import Probe

type Model = [(Int, Int)]

model :: [Int] -> Model
model keys = L.sort (L.nubBy ((==) `on` fst) (reverse (zip keys [0 ..])))

table :: [Int] -> M.Map Int Int
table keys = M.fromList (zip keys [0 ..])

-- The contents are right, and the tree is one that searches can rely on.
(=~) :: M.Map Int Int -> Model -> Bool
actual =~ expected = M.toList actual == L.sort expected && M.size actual == length expected && M.valid actual
infix 4 =~

without :: Int -> Model -> Model
without key = filter ((/= key) . fst)

halve :: Int -> Maybe Int
halve x = if even x then Just (x `div` 2) else Nothing

properties :: IO ()
properties = do
  holds "building" $ \_ xs _ ->
    let entries = zip xs [0 ..]
        combined = [(k, foldl1 (flip (-)) [x | (k', x) <- entries, k == k']) | (k, _) <- model xs]
     in table xs =~ model xs && M.fromDistinctAscList (model xs) =~ model xs && M.fromAscList (L.sort entries) =~ model xs
          && M.fromListWith (-) entries =~ combined && Strict.fromAscListWith (-) (L.sort entries) =~ combined
          && M.fromSet negate (S.fromList xs) =~ [(k, -k) | k <- L.nub xs] && M.keysSet (table xs) == S.fromList xs
  holds "searching" $ \key xs _ ->
    let m = table xs; ms = model xs; first p = listToMaybe . filter (p . fst)
     in M.lookup key m == lookup key ms && M.member key m == elem key xs
          && [M.lookupLT key m, M.lookupLE key m] == [first (< key) (reverse ms), first (<= key) (reverse ms)]
          && [M.lookupGT key m, M.lookupGE key m] == [first (> key) ms, first (>= key) ms]
  holds "editing" $ \key xs ys ->
    let m = table xs; ms = model xs; old = lookup key ms; with new = [(key, x) | Just x <- [new]] ++ without key ms
     in M.insert key 7 m =~ with (Just 7) && M.insertWith (-) key 7 m =~ with (Just (maybe 7 (7 -) old))
          && M.adjust negate key m =~ with (fmap negate old) && Strict.update halve key m =~ with (old >>= halve)
          && M.alter (maybe (Just 1) halve) key m =~ with (maybe (Just 1) halve old)
          && runIdentity (M.alterF (Identity . maybe (Just 1) halve) key m) =~ with (maybe (Just 1) halve old)
          && foldl' (flip M.delete) m (ys ++ take 20 xs) =~ [e | e <- ms, fst e `notElem` ys ++ take 20 xs]
  holds "ends" $ \_ xs _ ->
    let m = table xs; ms = model xs
     in L.unfoldr M.minViewWithKey m == ms && L.unfoldr M.maxView m == reverse (map snd ms)
          && M.deleteMin m =~ drop 1 ms && M.deleteMax m =~ drop 1 (reverse ms) && M.lookupMax m == listToMaybe (reverse ms)
  holds "combining" $ \_ xs ys ->
    let a = table xs; b = table ys; shared = [(k, x, y) | (k, x) <- model xs, Just y <- [lookup k (model ys)]]
        onlyA = [e | e <- model xs, fst e `notElem` ys]; onlyB = [e | e <- model ys, fst e `notElem` xs]
     in M.union a b =~ model xs ++ onlyB && M.unionWith (-) a b =~ onlyA ++ onlyB ++ [(k, x - y) | (k, x, y) <- shared]
          && a M.\\ b =~ onlyA && M.intersection a b =~ [(k, x) | (k, x, _) <- shared]
          && M.intersectionWithKey (\k x y -> k + x - y) a b =~ [(k, k + x - y) | (k, x, y) <- shared]
          && M.differenceWith (const halve) a b =~ onlyA ++ [(k, z) | (k, _, y) <- shared, Just z <- [halve y]]
          && M.mergeWithKey (\_ _ _ -> Nothing) (M.map negate) (M.filter odd) a b
               =~ map (fmap negate) onlyA ++ filter (odd . snd) onlyB
          && M.restrictKeys a (S.fromList ys) == M.intersection a b && M.withoutKeys a (S.fromList ys) =~ onlyA
          && M.disjoint a b == null shared && M.disjoint (a M.\\ b) b && M.isSubmapOf (M.filter even a) a
          && M.isSubmapOfBy (\_ _ -> True) a b == null onlyA && not (M.isProperSubmapOf a a)
  holds "parts" $ \key xs _ ->
    let m = table xs; ms = model xs; (below, found, above) = M.splitLookup key m; (yes, no) = M.partition even m
     in below =~ filter ((< key) . fst) ms && found == lookup key ms && above =~ filter ((> key) . fst) ms
          && yes =~ filter (even . snd) ms && no =~ filter (odd . snd) ms && M.unions (M.splitRoot m) == m
          && M.mapMaybe halve m =~ [(k, y) | (k, x) <- ms, Just y <- [halve x]]
          && M.mapKeysWith (+) (`div` 4) m =~ [(fst (head g), sum (map snd g)) | g <- L.groupBy ((==) `on` fst) [(k `div` 4, x) | (k, x) <- ms]]
  holds "folds" $ \_ xs ys ->
    let m = table xs; ms = model xs; vs = map snd ms
     in [M.foldr (-) 1 m, M.foldr' (-) 1 m, M.foldl (-) 1 m, M.foldl' (-) 1 m] == [foldr (-) 1 vs, foldr (-) 1 vs, foldl (-) 1 vs, foldl (-) 1 vs]
          && M.toDescList m == reverse ms && M.foldMapWithKey (\k x -> [(k, x)]) m == ms && toList m == vs
          && traverse (\x -> ([x], x)) m == (vs, m) && compare m (table ys) == compare ms (model ys) && read (show m) == m
          && fmap M.elems (Strict.mapAccum (\s x -> (s + x, s)) 0 m) == L.mapAccumL (\s x -> (s + x, s)) 0 vs
          && fmap M.elems (M.mapAccumRWithKey (\s _ x -> (s + x, s)) 0 m) == L.mapAccumR (\s x -> (s + x, s)) 0 vs
  holds "positions" $ \key xs _ ->
    let m = table xs; ms = model xs; n = key `mod` 70 - 3
     in M.take n m =~ take n ms && M.drop n m =~ drop n ms && M.lookupIndex key m == L.elemIndex key (map fst ms)
          && and [M.elemAt i m == e && M.deleteAt i m =~ L.delete e ms | (i, e) <- take 5 (drop n (zip [0 ..] ms))]
          && M.spanAntitone (< key) m == M.partitionWithKey (\k _ -> k < key) m && M.fromDescList (reverse ms) =~ ms

small :: M.Map Int Int
small = table [1, 2, 3]

laziness :: IO ()
laziness = do
  defined "lazy" $ map (`seq` ())
    [ M.singleton 1 bottom, M.insert 1 bottom small, M.insertWith const 9 bottom small
    , M.insertWith (const id) 1 bottom small, M.insertWith bottom 1 0 small, M.adjust bottom 1 small
    , M.update (const (Just bottom)) 1 small, M.alter (const (Just bottom)) 9 small, M.map bottom small
    , M.mapMaybe (const (Just bottom)) small, M.unionWith bottom small small, M.intersectionWith bottom small small
    , M.fromList [(1, bottom), (1, 0)], M.fromListWith bottom [(1, 0), (1, 0)], M.fromAscList [(1, bottom)]
    , M.fromSet bottom (S.singleton 1), M.updateMin (const (Just bottom)) small, snd (M.mapAccum (\s _ -> (s, bottom)) () small)
    , runIdentity (M.traverseWithKey (\_ _ -> Identity bottom) small) ]
  defined "strict" $ map (`seq` ())
    [ Strict.singleton 1 bottom, Strict.insert 1 bottom small, Strict.insertWith const 9 bottom small
    , Strict.insertWith (const id) 1 bottom small, Strict.insertWith bottom 1 0 small, Strict.adjust bottom 1 small
    , Strict.update (const (Just bottom)) 1 small, Strict.alter (const (Just bottom)) 9 small, Strict.map bottom small
    , Strict.mapMaybe (const (Just bottom)) small, Strict.unionWith bottom small small, Strict.intersectionWith bottom small small
    , Strict.fromList [(1, bottom), (1, 0)], Strict.fromListWith bottom [(1, 0), (1, 0)], Strict.fromAscList [(1, bottom)]
    , Strict.fromSet bottom (S.singleton 1), Strict.updateMin (const (Just bottom)) small, snd (Strict.mapAccum (\s _ -> (s, bottom)) () small)
    , runIdentity (Strict.traverseWithKey (\_ _ -> Identity bottom) small) ]
  defined "shared" $ map (`seq` ())
    [ M.findWithDefault bottom 1 small, Strict.findWithDefault bottom 1 small, M.size (fmap bottom small)
    , M.foldr const bottom small, M.foldl (const id) bottom small, M.foldl' (const id) bottom small
    , M.findWithDefault 0 (bottom :: Int) M.empty, M.size (M.delete (bottom :: Int) M.empty), head (M.keys (fmap bottom small)) ]

main :: IO ()
main = do
  properties
  laziness
  print (Just small, M.updateLookupWithKey (\_ x -> Just (x + 9)) 2 small, M.insertLookupWithKey (\k a b -> k + a + b) 3 4 small)
  print (M.compose small (table [5, 6, 7]), M.updateMin halve small, M.updateMaxWithKey (\k x -> Just (k * x)) small)
  print (M.mapEither (\x -> if odd x then Left x else Right (show x)) small, M.unionsWith (+) [small, small], maximum small)
  let none = M.empty :: M.Map Int Int
  mapM_ outcome [small M.! 9, fst (M.findMin none), fst (M.findMax none), fst (fst (M.deleteFindMin none)), minimum none, fst (M.elemAt 3 small), M.findIndex 0 small]
