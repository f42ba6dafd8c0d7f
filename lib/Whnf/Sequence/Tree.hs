-- The finger tree under Data.Sequence, after Hinze and Paterson (2006).
-- Elements and the 2-3 nodes above them are one type, so the tree is not a nested type and needs no class to measure
-- its items. All items in the digits of one level have the same height, and the middle holds items one higher.
-- The middle is lazy, which keeps the amortised bounds when old versions are used again.
module Whnf.Sequence.Tree where

import Control.Applicative (Alternative (..))
import Control.Monad (MonadPlus)
import Data.Foldable (Foldable (foldl', toList))
import Whnf.Containers

data Seq a = Nil | Single !(Item a) | Deep !Int !(Digit a) (Seq a) !(Digit a)
data Item a = Element a | Pair !Int !(Item a) !(Item a) | Triple !Int !(Item a) !(Item a) !(Item a)

data Digit a
  = One !(Item a)
  | Two !(Item a) !(Item a)
  | Three !(Item a) !(Item a) !(Item a)
  | Four !(Item a) !(Item a) !(Item a) !(Item a)

-- Sizes

size :: Seq a -> Int
size Nil = 0
size (Single item) = itemSize item
size (Deep n _ _ _) = n

itemSize :: Item a -> Int
itemSize (Element _) = 1
itemSize (Pair n _ _) = n
itemSize (Triple n _ _ _) = n

digitSize :: Digit a -> Int
digitSize = foldlDigit (\n item -> n + itemSize item) 0

-- Small pieces

pair :: Item a -> Item a -> Item a
pair a b = Pair (itemSize a + itemSize b) a b

triple :: Item a -> Item a -> Item a -> Item a
triple a b c = Triple (itemSize a + itemSize b + itemSize c) a b c

children :: Item a -> Digit a
children (Pair _ a b) = Two a b
children (Triple _ a b c) = Three a b c
children element = One element

{-# INLINE foldrDigit #-}
foldrDigit :: (Item a -> b -> b) -> Digit a -> b -> b
foldrDigit f (One a) end = f a end
foldrDigit f (Two a b) end = f a (f b end)
foldrDigit f (Three a b c) end = f a (f b (f c end))
foldrDigit f (Four a b c d) end = f a (f b (f c (f d end)))

{-# INLINE foldlDigit #-}
foldlDigit :: (b -> Item a -> b) -> b -> Digit a -> b
foldlDigit f start (One a) = f start a
foldlDigit f start (Two a b) = f (f start a) b
foldlDigit f start (Three a b c) = f (f (f start a) b) c
foldlDigit f start (Four a b c d) = f (f (f (f start a) b) c) d

fromDigit :: Digit a -> Seq a
fromDigit digit = case digit of
  One a -> Single a
  Two a b -> Deep (digitSize digit) (One a) Nil (One b)
  Three a b c -> Deep (digitSize digit) (Two a b) Nil (One c)
  Four a b c d -> Deep (digitSize digit) (Two a b) Nil (Two c d)

-- The ends

cons :: Item a -> Seq a -> Seq a
cons a Nil = Single a
cons a (Single b) = Deep (itemSize a + itemSize b) (One a) Nil (One b)
cons a (Deep n front middle back) = case front of
  One b -> Deep total (Two a b) middle back
  Two b c -> Deep total (Three a b c) middle back
  Three b c d -> Deep total (Four a b c d) middle back
  Four b c d e -> middle `seq` Deep total (Two a b) (cons (triple c d e) middle) back
  where !total = n + itemSize a

snoc :: Seq a -> Item a -> Seq a
snoc Nil e = Single e
snoc (Single d) e = Deep (itemSize d + itemSize e) (One d) Nil (One e)
snoc (Deep n front middle back) e = case back of
  One d -> Deep total front middle (Two d e)
  Two c d -> Deep total front middle (Three c d e)
  Three b c d -> Deep total front middle (Four b c d e)
  Four a b c d -> middle `seq` Deep total front (snoc middle (triple a b c)) (Two d e)
  where !total = n + itemSize e

data View a = Exhausted | View !(Item a) (Seq a)

viewFirst, viewLast :: Seq a -> View a
viewFirst Nil = Exhausted
viewFirst (Single a) = View a Nil
viewFirst (Deep n front middle back) = case front of
  One a -> View a (borrowFront (n - itemSize a) middle back)
  Two a b -> View a $! Deep (n - itemSize a) (One b) middle back
  Three a b c -> View a $! Deep (n - itemSize a) (Two b c) middle back
  Four a b c d -> View a $! Deep (n - itemSize a) (Three b c d) middle back
viewLast Nil = Exhausted
viewLast (Single d) = View d Nil
viewLast (Deep n front middle back) = case back of
  One d -> View d (borrowBack (n - itemSize d) front middle)
  Two c d -> View d $! Deep (n - itemSize d) front middle (One c)
  Three b c d -> View d $! Deep (n - itemSize d) front middle (Two b c)
  Four a b c d -> View d $! Deep (n - itemSize d) front middle (Three a b c)

-- A tree of a known size that has lost one of its digits.
borrowFront :: Int -> Seq a -> Digit a -> Seq a
borrowFront !n middle back = case viewFirst middle of
  View item rest -> Deep n (children item) rest back
  Exhausted -> fromDigit back

borrowBack :: Int -> Digit a -> Seq a -> Seq a
borrowBack !n front middle = case viewLast middle of
  View item rest -> Deep n front rest (children item)
  Exhausted -> fromDigit front

-- Joining and splitting

append :: Seq a -> [Item a] -> Seq a -> Seq a
append Nil between b = foldr cons b between
append a between Nil = foldl' snoc a between
append (Single a) between b = foldr cons b (a : between)
append a between (Single b) = foldl' snoc a between `snoc` b
append (Deep m front middle back) between (Deep n front' middle' back') =
  let !nodes = grouped (before back (foldr (\item !rest -> item : rest) (before front' []) between))
      !joined = append middle nodes middle'
   in Deep (m + sum (map itemSize between) + n) front joined back'
  where
    before digit !rest = foldrDigit (\item !later -> item : later) digit rest
    grouped [a, b] = let !node = pair a b in [node]
    grouped [a, b, c, d] = let { !one = pair a b; !other = pair c d } in [one, other]
    grouped (a : b : c : rest) = let { !node = triple a b c; !later = grouped rest } in node : later
    grouped _ = []

-- The item that holds a position, with all that is before it and after it. The position must be in range.
divide :: Int -> Seq a -> (# Seq a, Item a, Seq a #)
divide !position tree = case tree of
  Deep n front middle back
    | position < digitSize front, (#! before, item, after !#) <- among position front ->
        sides (alone before) item (withFront (n - sizes before - itemSize item) after middle back)
    | position >= n - digitSize back, (#! before, item, after !#) <- among (position - n + digitSize back) back ->
        sides (withBack (n - sizes after - itemSize item) front middle before) item (alone after)
    | (# l, parent, r #) <- divide (position - digitSize front) middle, let skipped = digitSize front + size l
    , (#! before, item, after !#) <- among (position - skipped) (children parent) ->
        sides (withBack (skipped + sizes before) front l before) item
              (withFront (sizes after + size r + digitSize back) after r back)
  Single item -> (# Nil, item, Nil #)
  Nil -> error "Data.Sequence: splitting an empty tree"
  where
    sides !l item !r = (# l, item, r #)
    sizes = maybe 0 digitSize
    alone = maybe Nil fromDigit
    withFront n front middle back = maybe (borrowFront n middle back) (\digit -> Deep n digit middle back) front
    withBack n front middle back = maybe (borrowBack n front middle) (Deep n front middle) back

among :: Int -> Digit a -> (#! Maybe (Digit a), Item a, Maybe (Digit a) !#)
among !i digit = case digit of
  One a -> (#! Nothing, a, Nothing !#)
  Two a b
    | i < itemSize a -> (#! Nothing, a, Just $! One b !#)
    | otherwise -> (#! Just $! One a, b, Nothing !#)
  Three a b c
    | i < itemSize a -> (#! Nothing, a, Just $! Two b c !#)
    | i < itemSize a + itemSize b -> (#! Just $! One a, b, Just $! One c !#)
    | otherwise -> (#! Just $! Two a b, c, Nothing !#)
  Four a b c d
    | i < itemSize a -> (#! Nothing, a, Just $! Three b c d !#)
    | i < itemSize a + itemSize b -> (#! Just $! One a, b, Just $! Two c d !#)
    | i < itemSize a + itemSize b + itemSize c -> (#! Just $! Two a b, c, Just $! One d !#)
    | otherwise -> (#! Just $! Three a b c, d, Nothing !#)

-- One position

has :: Seq a -> Int -> Bool
has tree position = position >= 0 && position < size tree

-- The position must be in range.
locate :: Int -> Seq a -> (# a #)
locate !position (Deep n front middle back)
  | position < digitSize front = inDigit position front
  | position < n - digitSize back = locate (position - digitSize front) middle
  | otherwise = inDigit (position - n + digitSize back) back
locate position (Single item) = inItem position item
locate _ Nil = error "Data.Sequence: indexing an empty tree"

inDigit :: Int -> Digit a -> (# a #)
inDigit !i (One a) = inItem i a
inDigit i (Two a b) = inEither i a b
inDigit i (Three a b c) = if i < itemSize a then inItem i a else inEither (i - itemSize a) b c
inDigit i (Four a b c d) = let n = itemSize a + itemSize b in if i < n then inEither i a b else inEither (i - n) c d

inEither :: Int -> Item a -> Item a -> (# a #)
inEither i a b = if i < itemSize a then inItem i a else inItem (i - itemSize a) b

inItem :: Int -> Item a -> (# a #)
inItem !_ (Element x) = (# x #)
inItem i (Pair _ a b) = inEither i a b
inItem i (Triple _ a b c) = if i < itemSize a then inItem i a else inEither (i - itemSize a) b c

-- Replaces the Element at a position, if there is one.
edit :: (a -> Item a) -> Int -> Seq a -> Seq a
edit replace = tree
  where
    tree !i (Deep n front middle back)
      | i < digitSize front = Deep n (mapDigit (\offset -> item (i - offset)) front) middle back
      | i < n - digitSize back = let !new = tree (i - digitSize front) middle in Deep n front new back
      | otherwise = Deep n front middle (mapDigit (\offset -> item (i - n + digitSize back - offset)) back)
    tree i (Single only) = Single (item i only)
    tree _ Nil = Nil
    item i old | i < 0 || i >= itemSize old = old
               | otherwise = mapItem replace (\offset -> item (i - offset)) old

-- Each function is told how many elements come before the item.
{-# INLINE mapDigit #-}
mapDigit :: (Int -> Item a -> Item b) -> Digit a -> Digit b
mapDigit f (One a) = One (f 0 a)
mapDigit f (Two a b) = Two (f 0 a) (f (itemSize a) b)
mapDigit f (Three a b c) = Three (f 0 a) (f (itemSize a) b) (f (itemSize a + itemSize b) c)
mapDigit f (Four a b c d) =
  let n = itemSize a + itemSize b in Four (f 0 a) (f (itemSize a) b) (f n c) (f (n + itemSize c) d)

{-# INLINE mapItem #-}
mapItem :: (a -> Item b) -> (Int -> Item a -> Item b) -> Item a -> Item b
mapItem element _ (Element x) = element x
mapItem _ f (Pair n a b) = Pair n (f 0 a) (f (itemSize a) b)
mapItem _ f (Triple n a b c) = Triple n (f 0 a) (f (itemSize a) b) (f (itemSize a + itemSize b) c)

-- Whole sequences

fromList :: [a] -> Seq a
fromList = foldl' (\tree x -> snoc tree (Element x)) Nil

repeated :: Int -> Seq a -> Seq a
repeated 0 _ = Nil
repeated count tree = let !half = repeated (count `quot` 2) tree in half <> half <> (if odd count then tree else Nil)

mapWithIndex :: (Int -> a -> b) -> Seq a -> Seq b
mapWithIndex f = tree 0
  where
    tree !_ Nil = Nil
    tree i (Single only) = Single (item i only)
    tree i (Deep n front middle back) =
      let !inner = i + digitSize front
       in Deep n (digit i front) (tree inner middle) (digit (i + n - digitSize back) back)
    digit i = mapDigit (\offset -> item (i + offset))
    item !i = mapItem (\x -> Element (f i x)) (\offset -> item (i + offset))

instance Eq a => Eq (Seq a) where a == b = size a == size b && toList a == toList b
instance Ord a => Ord (Seq a) where compare a b = compare (toList a) (toList b)
instance Show a => Show (Seq a) where showsPrec precedence = showsFromList precedence . toList
instance Read a => Read (Seq a) where readsPrec = readsFromList fromList
instance Semigroup (Seq a) where a <> b = append a [] b
instance Monoid (Seq a) where mempty = Nil
instance Functor Seq where fmap f = mapWithIndex (\_ x -> f x)
instance Applicative Seq where { pure x = Single (Element x); functions <*> xs = functions >>= (<$> xs) }
instance Monad Seq where xs >>= f = foldl' (\done x -> done <> f x) Nil xs
instance MonadFail Seq where fail _ = Nil
instance Alternative Seq where { empty = Nil; (<|>) = (<>) }
instance MonadPlus Seq

instance Foldable Seq where
  foldr f = flip tree
    where
      tree Nil end = end
      tree (Single only) end = item only end
      tree (Deep _ front middle back) end = foldrDigit item front (tree middle (foldrDigit item back end))
      item (Element x) end = f x end
      item parent end = foldrDigit item (children parent) end
  foldl f = tree
    where
      tree start Nil = start
      tree start (Single only) = item start only
      tree start (Deep _ front middle back) = foldlDigit item (tree (foldlDigit item start front) middle) back
      item start (Element x) = f start x
      item start parent = foldlDigit item start (children parent)
  foldl' f = tree
    where
      tree !total Nil = total
      tree total (Single only) = item total only
      tree total (Deep _ front middle back) = foldlDigit item (tree (foldlDigit item total front) middle) back
      item !total (Element x) = f total x
      item total parent = foldlDigit item total (children parent)
  length = size
  null tree = size tree == 0
  sum = foldl' (+) 0
  product = foldl' (*) 1

instance Traversable Seq where traverse f tree = fromList <$> traverse f (toList tree)
