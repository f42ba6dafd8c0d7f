-- The big-endian Patricia trie under Data.IntMap and Data.IntSet, after Okasaki and Gill (1998).
--
-- Note [Midpoints]
-- A branch covers an aligned range of 2^n integers, and stores only the middle of that range: the common prefix, a one,
-- then zeros. Keys below the middle are on the left, so a trie is also a search tree. The range of all integers has
-- the middle 0, which puts negative keys on the left with no special case. No branch has a Nil side.
module Whnf.IntMap.Trie where

import Control.Applicative (liftA2)
import Data.Bits
import Data.Foldable (Foldable (foldl', foldr', toList))
import Whnf.Base (build)
import Whnf.Containers

type Key = Int
data IntMap a = Branch !Key !(IntMap a) !(IntMap a) | Entry !Key a | Nil

-- Ranges

{-# INLINE covers #-}
covers :: Key -> Key -> Bool
covers middle key = (key `xor` middle) .&. (middle `xor` negate middle) == 0

{-# INLINE isNarrower #-}
isNarrower :: Key -> Key -> Bool
isNarrower a b = countTrailingZeros a < countTrailingZeros b

-- The middle of the smallest range that covers two different keys.
{-# INLINE between #-}
between :: Key -> Key -> Key
between a b = max a b .&. unsafeShiftL (-1) (63 - countLeadingZeros (a `xor` b))

-- A key in the range of a trie that is not Nil.
{-# INLINE anchor #-}
anchor :: IntMap a -> Key
anchor (Branch middle _ _) = middle
anchor (Entry key _) = key
anchor Nil = 0

-- Whether a trie that is not Nil belongs on one side of a branch.
{-# INLINE encloses #-}
encloses :: Key -> IntMap a -> Bool
encloses middle (Branch inner _ _) = inner `isNarrower` middle && covers middle inner
encloses middle trie = covers middle (anchor trie)

-- Building

{-# INLINE branch #-}
branch :: Key -> IntMap a -> IntMap a -> IntMap a
branch _ Nil r = r
branch _ l Nil = l
branch middle l r = Branch middle l r

-- Joins tries whose ranges do not overlap.
link :: IntMap a -> IntMap a -> IntMap a
link Nil b = b
link a Nil = a
link a b
  | anchor a < anchor b = Branch (between (anchor a) (anchor b)) a b
  | otherwise = Branch (between (anchor a) (anchor b)) b a

{-# INLINE singleton #-}
singleton :: Force -> Key -> a -> IntMap a
singleton force key x = force x (Entry key x)

{-# INLINE entryMaybe #-}
entryMaybe :: Force -> Key -> Maybe a -> IntMap a
entryMaybe force key (Just x) = singleton force key x
entryMaybe _ _ Nothing = Nil

-- One key

-- The only entry that could have the key, or Nil.
descend :: Key -> IntMap a -> IntMap a
descend !key (Branch middle l r) = if key < middle then descend key l else descend key r
descend _ trie = trie

{-# INLINE lookupWith #-}
lookupWith :: r -> (a -> r) -> Key -> IntMap a -> r
lookupWith absent present key trie = case descend key trie of
  Entry k x | k == key -> present x
  _ -> absent

{-# NOINLINE missingKey #-}
missingKey :: Key -> a
missingKey !key = error ("IntMap.!: key " ++ show key ++ " is not an element of the map")

-- Replaces the entry for a key, or the lack of one, by such an entry or by Nil.
{-# INLINE edit #-}
edit :: (Key -> IntMap a) -> (Key -> a -> IntMap a) -> Key -> IntMap a -> IntMap a
edit absent present = go
  where
    go !key (Branch middle l r)
      | covers middle key, key < middle = case go key l of { Nil -> r; new -> Branch middle new r }
      | covers middle key = case go key r of { Nil -> l; new -> Branch middle l new }
    go key (Entry k x) | k == key = present key x
    go key trie = link (absent key) trie

store :: Key -> a -> IntMap a -> IntMap a
store key x trie = edit (`Entry` x) (\k _ -> Entry k x) key trie

-- The entries with keys up to a bound, and from a bound on.
upTo, from :: Key -> IntMap a -> IntMap a
upTo !bound (Branch middle l r) | covers middle bound =
  if bound < middle then upTo bound l else branch middle l (upTo bound r)
upTo bound trie = if anchor trie <= bound then trie else Nil
from !bound (Branch middle l r) | covers middle bound =
  if bound < middle then branch middle (from bound l) r else from bound r
from bound trie = if anchor trie >= bound then trie else Nil

-- The last entry with a key up to a bound, and the first from a bound on, or Nil.
lastUpTo, firstFrom :: Key -> IntMap a -> IntMap a
lastUpTo !bound = go Nil
  where
    go !before (Branch middle l r) | covers middle bound = if bound < middle then go before l else go l r
    go before trie = rightmost (if anchor trie <= bound then trie else before)
firstFrom !bound = go Nil
  where
    go !after (Branch middle l r) | covers middle bound = if bound < middle then go r l else go after r
    go after trie = leftmost (if anchor trie >= bound then trie else after)

-- The ends

leftmost, rightmost :: IntMap a -> IntMap a
leftmost (Branch _ l _) = leftmost l
leftmost trie = trie
rightmost (Branch _ _ r) = rightmost r
rightmost trie = trie

{-# INLINE withEntry #-}
withEntry :: r -> (Key -> a -> r) -> IntMap a -> r
withEntry _ found (Entry key x) = found key x
withEntry none _ _ = none

{-# INLINE entryOf #-}
entryOf :: IntMap a -> Maybe (Key, a)
entryOf = withEntry Nothing (\key x -> Just (key, x))

{-# INLINE editMin #-}
{-# INLINE editMax #-}
editMin, editMax :: (Key -> a -> IntMap a) -> IntMap a -> IntMap a
editMin replace = go
  where
    go (Branch middle l r) = branch middle (go l) r
    go trie = withEntry Nil replace trie
editMax replace = go
  where
    go (Branch middle l r) = branch middle l (go r)
    go trie = withEntry Nil replace trie

-- Two tries

-- The last two functions are given the largest parts that the other trie has no key in, and must not add keys.
{-# INLINE merge #-}
merge :: (Key -> a -> b -> IntMap c) -> (IntMap a -> IntMap c) -> (IntMap b -> IntMap c)
      -> IntMap a -> IntMap b -> IntMap c
merge both onlyFirst onlySecond = go
  where
    go Nil b = onlySecond b
    go a Nil = onlyFirst a
    go (Entry key x) (Entry key' y) | key == key' = both key x y
    go (Branch middle l r) (Branch middle' l' r') | middle == middle' = branch middle (go l l') (go r r')
    go (Branch middle l r) b | encloses middle b =
      if anchor b < middle then branch middle (go l b) (onlyFirst r) else branch middle (onlyFirst l) (go r b)
    go a (Branch middle l r) | encloses middle a =
      if anchor a < middle then branch middle (go a l) (onlySecond r) else branch middle (onlySecond l) (go a r)
    go a b = link (onlyFirst a) (onlySecond b)

-- Whether the values of every shared key pass a test. A key only in the first trie gives the second argument.
{-# INLINE allShared #-}
allShared :: (a -> b -> Bool) -> Bool -> IntMap a -> IntMap b -> Bool
allShared test unmatched = go
  where
    go Nil !_ = True
    go (Entry key x) b = lookupWith unmatched (test x) key b
    go _ Nil = unmatched
    go (Branch middle l r) (Branch middle' l' r') | middle == middle' = go l l' && go r r'
    go (Branch middle l r) b | encloses middle b = unmatched && go (if anchor b < middle then l else r) b
    go a (Branch middle l r) | encloses middle a = go a (if anchor a < middle then l else r)
    go _ _ = unmatched

union :: IntMap a -> IntMap a -> IntMap a
union a b = merge (\key x _ -> Entry key x) id id a b

unions :: Foldable f => f (IntMap a) -> IntMap a
unions = foldl' union Nil

-- From lists

-- A trie under construction from ascending keys: left sides, narrowest first, each waiting for its right side.
data Spine a = Bare | Waiting !Key !(IntMap a) !(Spine a)

extend :: Key -> IntMap a -> Spine a -> Spine a
extend !middle !trie (Waiting inner l rest) | inner `isNarrower` middle = extend middle (Branch inner l trie) rest
extend middle trie spine = Waiting middle trie spine

finish :: IntMap a -> Spine a -> IntMap a
finish !trie Bare = trie
finish trie (Waiting middle l rest) = finish (Branch middle l trie) rest

-- Takes linear time for as long as the keys do not descend. `combine` makes the entry for a repeated key, from the
-- new value and the old.
{-# INLINE fromItems #-}
fromItems :: Force -> (item -> (Key, a)) -> (Key -> a -> a -> IntMap a) -> [item] -> IntMap a
fromItems force entry combine = go Nil Bare
  where
    go !latest !spine [] = finish latest spine
    go latest spine items@(item : rest) | (key, x) <- entry item = case latest of
      Entry previous old
        | key > previous -> go (singleton force key x) (extend (between previous key) latest spine) rest
        | key == previous -> go (combine key x old) spine rest
        | otherwise -> foldl' add (finish latest spine) items
      _ -> go (singleton force key x) spine rest
    add trie item | (key, x) <- entry item = edit (\k -> singleton force k x) (\k old -> combine k x old) key trie

fromList :: Force -> [(Key, a)] -> IntMap a
fromList force entries = fromItems force id (\key new _ -> singleton force key new) entries

-- Whole tries

size :: IntMap a -> Int
size = foldlWithKey' (\count _ _ -> count + 1) 0

-- Replaces each entry by one with the same key, or by Nil.
{-# INLINE editAll #-}
editAll :: (Key -> a -> IntMap b) -> IntMap a -> IntMap b
editAll replace = go
  where
    go (Branch middle l r) = branch middle (go l) (go r)
    go trie = withEntry Nil replace trie

-- Sends each entry to either or both of two tries.
{-# INLINE distribute #-}
distribute :: (Key -> a -> (IntMap b, IntMap c)) -> IntMap a -> (IntMap b, IntMap c)
distribute send = go
  where
    go (Branch middle l r) | (l1, l2) <- go l, (r1, r2) <- go r = strictPair (branch middle l1 r1) (branch middle l2 r2)
    go trie = case withEntry (Nil, Nil) send trie of (a, b) -> strictPair a b

{-# INLINE traverseEntries #-}
traverseEntries :: Applicative t => (Key -> a -> t (IntMap b)) -> IntMap a -> t (IntMap b)
traverseEntries replace = go
  where
    go (Branch middle l r) = liftA2 (branch middle) (go l) (go r)
    go trie = withEntry (pure Nil) replace trie

{-# INLINE foldrWithKey #-}
foldrWithKey :: (Key -> a -> b -> b) -> b -> IntMap a -> b
foldrWithKey f = go
  where
    go rest (Branch _ l r) = go (go rest r) l
    go rest (Entry key x) = f key x rest
    go rest Nil = rest

{-# INLINE foldlWithKey #-}
foldlWithKey :: (b -> Key -> a -> b) -> b -> IntMap a -> b
foldlWithKey f = go
  where
    go before (Branch _ l r) = go (go before l) r
    go before (Entry key x) = f before key x
    go before Nil = before

{-# INLINE foldrWithKey' #-}
foldrWithKey' :: (Key -> a -> b -> b) -> b -> IntMap a -> b
foldrWithKey' f = go
  where
    go !total (Branch _ l r) = go (go total r) l
    go total (Entry key x) = f key x total
    go total Nil = total

{-# INLINE foldlWithKey' #-}
foldlWithKey' :: (b -> Key -> a -> b) -> b -> IntMap a -> b
foldlWithKey' f = go
  where
    go !total (Branch _ l r) = go (go total l) r
    go total (Entry key x) = f total key x
    go total Nil = total

{-# INLINE foldMapWithKey #-}
foldMapWithKey :: Monoid m => (Key -> a -> m) -> IntMap a -> m
foldMapWithKey f = go
  where
    go (Branch _ l r) = go l `mappend` go r
    go trie = withEntry mempty f trie

{-# INLINE assocs #-}
assocs :: IntMap a -> [(Key, a)]
assocs trie = build (\cons nil -> foldrWithKey (\key x -> cons (key, x)) nil trie)

{-# INLINE elems #-}
elems :: IntMap a -> [a]
elems trie = build (\cons nil -> foldrWithKey (\_ x -> cons x) nil trie)

-- The keys decide the shape, so equal maps are equal trees.
deriving instance Eq a => Eq (IntMap a)
instance Ord a => Ord (IntMap a) where compare a b = compare (assocs a) (assocs b)
instance Show a => Show (IntMap a) where showsPrec precedence = showsFromList precedence . assocs
instance Read a => Read (IntMap a) where readsPrec = readsFromList (fromList lazily)
instance Semigroup (IntMap a) where (<>) = union
instance Monoid (IntMap a) where { mempty = Nil; mconcat = unions }
instance Traversable IntMap where traverse f = traverseEntries (\key x -> fmap (Entry key) (f x))

instance Functor IntMap where
  fmap f = editAll (\key x -> Entry key (f x))
  x <$ trie = editAll (\key _ -> Entry key x) trie

instance Foldable IntMap where
  foldMap f = foldMapWithKey (\_ x -> f x)
  foldr f = foldrWithKey (\_ x rest -> f x rest)
  foldl f = foldlWithKey (\before _ x -> f before x)
  foldr' f = foldrWithKey' (\_ x total -> f x total)
  foldl' f = foldlWithKey' (\total _ x -> f total x)
  toList = elems
  length = size
  null trie = case trie of { Nil -> True; _ -> False }
  sum = foldl' (+) 0
  product = foldl' (*) 1
  maximum = strictExtreme "Data.Foldable.maximum (for Data.IntMap): empty map" max . elems
  minimum = strictExtreme "Data.Foldable.minimum (for Data.IntMap): empty map" min . elems

accumulate :: Force -> Bool -> (s -> Key -> a -> (s, b)) -> s -> IntMap a -> (s, IntMap b)
accumulate force isAscending f = go
  where
    go s Nil = pair s Nil
    go s (Entry key x) = let (s', y) = f s key x in pair s' (singleton force key y)
    go s (Branch middle l r)
      | isAscending = let (s1, l') = go s l; (s2, r') = go s1 r in pair s2 (Branch middle l' r')
      | otherwise = let (s1, r') = go s r; (s2, l') = go s1 l in pair s2 (Branch middle l' r')
    pair s trie = force s (force trie (s, trie))
