-- The weight-balanced search tree under Data.Map and Data.Set, after Adams (1993), with the parameters of Hirai and
-- Yamamoto (2011) and the split-and-link set operations of Blelloch, Ferizovic and Sun (2016).
-- Keys ascend from left to right. In a node of three or more entries, neither side is over three times the other.
module Whnf.Map.Tree where

import Control.Applicative (liftA3)
import Data.Foldable (Foldable (foldl', foldr', toList))
import Whnf.Base (build, isTrue#, reallyUnsafePtrEquality#)
import Whnf.Containers

data Map k a = Node !Int !k a !(Map k a) !(Map k a) | Leaf

{-# INLINE size #-}
size :: Map k a -> Int
size Leaf = 0
size (Node n _ _ _ _) = n

{-# INLINE single #-}
single :: k -> a -> Map k a
single k x = Node 1 k x Leaf Leaf

-- Balancing

{-# INLINE node #-}
node :: k -> a -> Map k a -> Map k a -> Map k a
node k x l r = Node (size l + size r + 1) k x l r

{-# INLINE outweighs #-}
outweighs :: Int -> Int -> Bool
outweighs heavy light = heavy > 3 * light

{-# INLINE areBalanced #-}
areBalanced :: Int -> Int -> Bool
areBalanced m n = not (m `outweighs` n || n `outweighs` m) || m + n <= 1

-- A node whose sides were balanced before one of them gained or lost an entry.
balance :: k -> a -> Map k a -> Map k a -> Map k a
balance k x l r = balanceSized k x (size l) l (size r) r

{-# INLINE balanceSized #-}
balanceSized :: k -> a -> Int -> Map k a -> Int -> Map k a -> Map k a
balanceSized k x m l n r
  | areBalanced m n = Node (m + n + 1) k x l r
  | otherwise = rotate k x l r

{-# NOINLINE rotate #-}
rotate :: k -> a -> Map k a -> Map k a -> Map k a
rotate !k x (Node m lk lx outer inner) !r | m > size r = case inner of
  Node n ik ix il ir | n >= 2 * size outer -> node ik ix (node lk lx outer il) (node k x ir r)
  _ -> node lk lx outer (node k x inner r)
rotate k x l (Node _ rk rx inner outer) = case inner of
  Node n ik ix il ir | n >= 2 * size outer -> node ik ix (node k x l il) (node rk rx ir outer)
  _ -> node rk rx (node k x l inner) outer
rotate k x l Leaf = node k x l Leaf

-- Joins trees of any sizes around an entry that lies between them.
link :: k -> a -> Map k a -> Map k a -> Map k a
link !k x !l !r
  | Node n rk rx rl rr <- r, n `outweighs` size l = balance rk rx (link k x l rl) rr
  | Node m lk lx ll lr <- l, m `outweighs` size r = balance lk lx ll (link k x lr r)
  | otherwise = node k x l r

-- Joins trees of any sizes, all keys of the first being below those of the second.
append :: Map k a -> Map k a -> Map k a
append Leaf r = r
append l r = withMin l (\k x -> link k x l (deleteMin r)) r

{-# INLINE linkMaybe #-}
linkMaybe :: Force -> k -> Maybe a -> Map k a -> Map k a -> Map k a
linkMaybe force k entry !l !r = case entry of
  Just x -> force x (link k x l r)
  Nothing -> append l r

-- The ends

{-# INLINE withMin #-}
withMin :: r -> (k -> a -> r) -> Map k a -> r
withMin none found tree = case leftmost tree of
  Node _ k x _ _ -> found k x
  Leaf -> none

{-# INLINE withMax #-}
withMax :: r -> (k -> a -> r) -> Map k a -> r
withMax none found tree = case rightmost tree of
  Node _ k x _ _ -> found k x
  Leaf -> none

leftmost, rightmost :: Map k a -> Map k a
leftmost (Node _ _ _ l@Node {} _) = leftmost l
leftmost tree = tree
rightmost (Node _ _ _ _ r@Node {}) = rightmost r
rightmost tree = tree

deleteMin, deleteMax :: Map k a -> Map k a
deleteMin Leaf = Leaf
deleteMin (Node _ _ _ Leaf r) = r
deleteMin (Node n k x l r) = let m = size l in balanceSized k x (m - 1) (deleteMin l) (n - m - 1) r
deleteMax Leaf = Leaf
deleteMax (Node _ _ _ l Leaf) = l
deleteMax (Node n k x l r) = let m = size r in balanceSized k x (n - m - 1) l (m - 1) (deleteMax r)

-- One key

-- The subtree whose root has the key, or Leaf.
locate :: Ord k => k -> Map k a -> Map k a
locate !_ Leaf = Leaf
locate key tree@(Node _ k _ l r) = case compare key k of
  LT -> locate key l
  GT -> locate key r
  EQ -> tree

-- Replaces the leaf where a key belongs, or the node that has it, by a tree with at most one entry more or less.
-- The size of the side not taken is found by subtraction, which spares a cache miss at each level.
{-# INLINE edit #-}
edit :: Ord k => (k -> Map k a) -> (Int -> k -> a -> Map k a -> Map k a -> Map k a) -> k -> Map k a -> Map k a
edit absent present = editSharing (\_ _ -> False) absent (\_ -> present)

-- Copies no path above a subtree that the first function finds unchanged. `present` is also given the whole node.
{-# INLINE editSharing #-}
editSharing :: Ord k => (Map k a -> Map k a -> Bool) -> (k -> Map k a)
            -> (Map k a -> Int -> k -> a -> Map k a -> Map k a -> Map k a) -> k -> Map k a -> Map k a
editSharing isUnchanged absent present = go
  where
    go !key Leaf = absent key
    go key tree@(Node n k x l r) = case compare key k of
      LT -> let !other = n - size l - 1; !new = go key l
            in if isUnchanged l new then tree else balanceSized k x (size new) new other r
      GT -> let !other = n - size r - 1; !new = go key r
            in if isUnchanged r new then tree else balanceSized k x other l (size new) new
      EQ -> present tree n k x l r

-- False tells nothing.
{-# INLINE isSameObject #-}
isSameObject :: a -> a -> Bool
isSameObject !a !b = isTrue# (reallyUnsafePtrEquality# a b)

-- An equal key takes the place of the old one, unless it is the very same.
insertKey :: Ord k => k -> Map k () -> Map k ()
insertKey key tree = editSharing isSameObject (`single` ()) replace key tree
  where replace old n k _ l r = if isSameObject key k then old else Node n key () l r

insert :: Ord k => k -> a -> Map k a -> Map k a
insert key x tree = edit (`single` x) (\n _ _ l r -> Node n key x l r) key tree

-- The entries below a key, the subtree that `locate` finds, and the entries above.
divide :: Ord k => k -> Map k a -> (# Map k a, Map k a, Map k a #)
divide !_ Leaf = (# Leaf, Leaf, Leaf #)
divide key tree@(Node _ k x l r) = case compare key k of
  LT | (# below, found, above #) <- divide key l, !rest <- link k x above r -> (# below, found, rest #)
  GT | (# below, found, above #) <- divide key r, !rest <- link k x l below -> (# rest, found, above #)
  EQ -> (# l, tree, r #)

{-# INLINE rootEntry #-}
rootEntry :: Map k a -> Maybe (k, a)
rootEntry (Node _ k x _ _) = Just (k, x)
rootEntry Leaf = Nothing

-- The last entry of a prefix whose keys pass a test, and the first entry of such a suffix.
{-# INLINE lastWhere #-}
{-# INLINE firstWhere #-}
lastWhere, firstWhere :: (k -> Bool) -> Map k a -> Maybe (k, a)
lastWhere test start = rootEntry (go Leaf start)
  where
    go !best Leaf = best
    go best tree@(Node _ k _ l r) = if test k then go tree r else go best l
firstWhere test start = rootEntry (go Leaf start)
  where
    go !best Leaf = best
    go best tree@(Node _ k _ l r) = if test k then go tree l else go best r

-- One position

locateAt :: Int -> Map k a -> Map k a
locateAt !_ Leaf = Leaf
locateAt position tree@(Node _ _ _ l r) = case compare position (size l) of
  LT -> locateAt position l
  GT -> locateAt (position - size l - 1) r
  EQ -> tree

-- Like `edit`, given the message for a position out of range.
editAt :: String -> (k -> a -> Map k a -> Map k a -> Map k a) -> Int -> Map k a -> Map k a
editAt message present = go
  where
    go !_ Leaf = error message
    go position (Node _ k x l r) = case compare position (size l) of
      LT -> balance k x (go position l) r
      GT -> balance k x l (go (position - size l - 1) r)
      EQ -> present k x l r

-- Two trees

-- Walks the first tree while dividing the second. `both` joins two merged sides around a key that is in both trees;
-- `first` does so for a key that is only in the first; the other two finish when one tree runs out.
{-# INLINE merge #-}
merge :: Ord k
      => (k -> a -> b -> Map k c -> Map k c -> Map k c) -> (k -> a -> Map k c -> Map k c -> Map k c)
      -> (Map k a -> Map k c) -> (Map k b -> Map k c) -> Map k a -> Map k b -> Map k c
merge both first restOfFirst restOfSecond = go
  where
    go Leaf other = restOfSecond other
    go tree Leaf = restOfFirst tree
    go (Node _ k x l r) other = case divide k other of
      (# below, found, above #) -> let !l' = go l below; !r' = go r above in case found of
        Node _ _ y _ _ -> both k x y l' r'
        Leaf -> first k x l' r'

union :: Ord k => Map k a -> Map k a -> Map k a
union (Node 1 k x _ _) other = insert k x other
union tree (Node 1 k x _ _) = edit (`single` x) Node k tree
union tree other = merge (\k x _ -> link k x) link id id tree other

unions :: (Foldable f, Ord k) => f (Map k a) -> Map k a
unions = foldl' union Leaf

-- From lists

-- A tree under construction from ascending keys: perfect left sides, smallest first, each waiting for its right side.
data Spine k a = Bare | Waiting !(Map k a) !k a !(Spine k a)

extend :: k -> a -> Map k a -> Spine k a -> Spine k a
extend key new !tree (Waiting l k x rest) | size l == size tree = extend key new (node k x l tree) rest
extend key new tree spine = Waiting tree key new spine

finish :: Map k a -> Spine k a -> Map k a
finish !tree Bare = tree
finish tree (Waiting l k x rest) = finish (link k x l tree) rest

{-# INLINE fromAscending #-}
fromAscending :: (item -> (k, a)) -> [item] -> Map k a
fromAscending entry items = finish Leaf (foldl' add Bare items)
  where add spine item = case entry item of (k, x) -> extend k x Leaf spine

{-# INLINE fromDescending #-}
fromDescending :: (item -> (k, a)) -> [item] -> Map k a
fromDescending entry items = fromAscending entry (reverse items)

-- Takes linear time for as long as the keys ascend. Of equal keys the last wins.
{-# INLINE fromItems #-}
fromItems :: Ord k => (item -> (k, a)) -> [item] -> Map k a
fromItems entry = go Bare
  where
    go !spine [] = finish Leaf spine
    go spine (item : rest) = case entry item of
      (k, x) | Waiting _ previous _ _ <- spine, previous >= k -> foldl' add (insert k x (finish Leaf spine)) rest
             | otherwise -> go (extend k x Leaf spine) rest
    add tree item = case entry item of (k, x) -> insert k x tree

-- Whole trees

{-# INLINE mapWithKey #-}
mapWithKey :: Force -> (k -> a -> b) -> Map k a -> Map k b
mapWithKey force f = go
  where
    go Leaf = Leaf
    go (Node n k x l r) = let y = f k x in force y (Node n k y (go l) (go r))

{-# INLINE mapMaybeWithKey #-}
mapMaybeWithKey :: Force -> (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeWithKey force f = go
  where
    go Leaf = Leaf
    go (Node _ k x l r) = let !entry = f k x in linkMaybe force k entry (go l) (go r)

{-# INLINE mapEitherWithKey #-}
mapEitherWithKey :: Force -> (k -> a -> Either b c) -> Map k a -> (Map k b, Map k c)
mapEitherWithKey force f = go
  where
    go Leaf = (Leaf, Leaf)
    go (Node _ k x l r) | (l1, l2) <- go l, (r1, r2) <- go r = case f k x of
      Left y -> force y (strictPair (link k y l1 r1) (append l2 r2))
      Right z -> force z (strictPair (append l1 r1) (link k z l2 r2))

{-# INLINE traverseWithKey #-}
traverseWithKey :: Applicative t => Force -> (k -> a -> t b) -> Map k a -> t (Map k b)
traverseWithKey force f = go
  where
    go Leaf = pure Leaf
    go (Node 1 k x _ _) = fmap (\y -> force y (single k y)) (f k x)
    go (Node n k x l r) = liftA3 (\l' y r' -> force y (Node n k y l' r')) (go l) (f k x) (go r)

{-# INLINE foldrWithKey #-}
foldrWithKey :: (k -> a -> b -> b) -> b -> Map k a -> b
foldrWithKey f = go
  where
    go rest Leaf = rest
    go rest (Node _ k x l Leaf) = go (f k x rest) l
    go rest (Node _ k x l r) = go (f k x (go rest r)) l

{-# INLINE foldlWithKey #-}
foldlWithKey :: (b -> k -> a -> b) -> b -> Map k a -> b
foldlWithKey f = go
  where
    go before Leaf = before
    go before (Node _ k x l r) = go (f (go before l) k x) r

{-# INLINE foldrWithKey' #-}
foldrWithKey' :: (k -> a -> b -> b) -> b -> Map k a -> b
foldrWithKey' f = go
  where
    go !total Leaf = total
    go total (Node _ k x l r) = go (f k x (go total r)) l

{-# INLINE foldlWithKey' #-}
foldlWithKey' :: (b -> k -> a -> b) -> b -> Map k a -> b
foldlWithKey' f = go
  where
    go !total Leaf = total
    go total (Node _ k x l r) = go (f (go total l) k x) r

{-# INLINE foldMapWithKey #-}
foldMapWithKey :: Monoid m => (k -> a -> m) -> Map k a -> m
foldMapWithKey f = go
  where
    go Leaf = mempty
    go (Node 1 k x _ _) = f k x
    go (Node _ k x l r) = go l `mappend` (f k x `mappend` go r)

{-# INLINE assocs #-}
assocs :: Map k a -> [(k, a)]
assocs tree = build (\cons nil -> foldrWithKey (\k x -> cons (k, x)) nil tree)

{-# INLINE keys #-}
keys :: Map k a -> [k]
keys tree = build (\cons nil -> foldrWithKey (\k _ -> cons k) nil tree)

{-# INLINE elems #-}
elems :: Map k a -> [a]
elems tree = build (\cons nil -> foldrWithKey (\_ x -> cons x) nil tree)

instance (Eq k, Eq a) => Eq (Map k a) where a == b = size a == size b && assocs a == assocs b
instance (Ord k, Ord a) => Ord (Map k a) where compare a b = compare (assocs a) (assocs b)
instance (Show k, Show a) => Show (Map k a) where showsPrec precedence = showsFromList precedence . assocs
instance (Ord k, Read k, Read a) => Read (Map k a) where readsPrec = readsFromList (fromItems id)
instance Ord k => Semigroup (Map k a) where (<>) = union
instance Ord k => Monoid (Map k a) where { mempty = Leaf; mconcat = unions }
instance Traversable (Map k) where traverse f = traverseWithKey lazily (\_ x -> f x)

instance Functor (Map k) where
  fmap f = mapWithKey lazily (\_ x -> f x)
  _ <$ Leaf = Leaf
  x <$ Node n k _ l r = Node n k x (x <$ l) (x <$ r)

instance Foldable (Map k) where
  foldMap f = foldMapWithKey (\_ x -> f x)
  foldr f = foldrWithKey (\_ x rest -> f x rest)
  foldl f = foldlWithKey (\before _ x -> f before x)
  foldr' f = foldrWithKey' (\_ x total -> f x total)
  foldl' f = foldlWithKey' (\total _ x -> f total x)
  toList = elems
  length = size
  null tree = size tree == 0
  sum = foldl' (+) 0
  product = foldl' (*) 1
  maximum = strictExtreme "Data.Foldable.maximum (for Data.Map): empty map" max . elems
  minimum = strictExtreme "Data.Foldable.minimum (for Data.Map): empty map" min . elems

-- A node of known size with a new value, or its two sides joined.
{-# INLINE refill #-}
refill :: Force -> Int -> k -> Maybe a -> Map k a -> Map k a -> Map k a
refill force n k (Just x) l r = force x (Node n k x l r)
refill _ _ _ Nothing l r = append l r
