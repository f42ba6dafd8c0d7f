-- Set and IntSet agree with sorted lists.
import Data.Containers.ListUtils
import qualified Data.IntSet as I
import Data.List
import Data.Maybe
import qualified Data.Set as S
import Probe

-- A set, the same IntSet and a list have the same members, and both trees are sound.
agree :: S.Set Int -> I.IntSet -> [Int] -> Bool
agree set ints list = S.toList set == members && S.valid set && I.toList ints == members
  && ints == foldr I.insert I.empty list && [S.size set, I.size ints] == replicate 2 (length members)
  where members = map head (group (sort list))

same :: Eq a => [a] -> Bool
same results = all (== head results) results

main :: IO ()
main = do
  let check name property = holds name (\key xs ys -> property key (S.fromList xs) (I.fromList xs) (nub (sort xs)) ys)
  check "editing" $ \key s i xs ys ->
    agree s i xs && agree (S.insert key s) (I.insert key i) (key : xs) && agree (foldr S.delete s ys) (foldr I.delete i ys) (xs \\ ys)
  check "searching" $ \key s i xs _ ->
    same [S.member key s, I.member key i, elem key xs]
      && same [S.lookupLT key s, I.lookupLT key i, find (< key) (reverse xs)]
      && same [S.lookupLE key s, I.lookupLE key i, find (<= key) (reverse xs)]
      && same [S.lookupGT key s, I.lookupGT key i, find (> key) xs] && same [S.lookupGE key s, I.lookupGE key i, find (>= key) xs]
  check "combining" $ \_ s i xs ys -> let t = S.fromList ys; j = I.fromList ys in
    agree (s <> t) (i <> j) (xs ++ ys) && agree (s S.\\ t) (i I.\\ j) (xs \\ ys)
      && agree (S.intersection s t) (I.intersection i j) (intersect xs ys)
      && same [S.disjoint s t, I.disjoint i j, null (intersect xs ys)] && I.disjoint (i I.\\ j) j
      && same [S.isSubsetOf s t, I.isSubsetOf i j, null (xs \\ ys)] && S.isSubsetOf s (s <> t) && I.isSubsetOf i (i <> j)
      && same [compare s t, compare i j, compare xs (S.toList t)]
  check "parts" $ \key s i xs _ -> let (a, m, b) = S.splitMember key s; (c, n, d) = I.splitMember key i in
    agree a c (filter (< key) xs) && agree b d (filter (> key) xs) && same [m, n, elem key xs]
      && agree (snd (S.partition even s)) (snd (I.partition even i)) (filter odd xs)
      && agree (S.map (`div` (-3)) s) (I.map (`div` (-3)) i) (map (`div` (-3)) xs)
  check "folds" $ \_ s i xs _ ->
    same [unfoldr S.minView s, unfoldr I.minView i, I.foldr' (:) [] i, S.foldr' (:) [] s, xs]
      && same [unfoldr S.maxView s, unfoldr I.maxView i, S.toDescList s, I.toDescList i, I.foldl' (flip (:)) [] i, reverse xs]
      && agree (read (show s)) (read (show i)) xs && agree (S.fromAscList (sort (xs ++ xs))) (I.fromAscList xs) xs
  let abc = S.fromList "abc"
  print (S.powerSet abc, S.cartesianProduct abc (S.fromList [1, 2]), S.disjointUnion abc (S.singleton 0))
  print (S.splitAt 1 abc, S.findIndex 'c' abc, S.alterF (\b -> [b, not b]) 'b' abc, Just (I.fromList [3, -1]))
  mapM_ outcome [S.findMin S.empty, S.findMax S.empty, I.findMin I.empty, I.findMax I.empty, S.elemAt 0 S.empty, S.findIndex 0 S.empty]
  print (nubOrd "banana", nubIntOn abs [1, -1, 2], take 2 (nubOrdOn even [1 ..]))
