-- A set of integers is a trie from each block of 64 to a bitmap of its members. Bitmaps are evaluated and never zero.
module Whnf.IntMap.Set where

import Data.Bits
import Data.Foldable (foldl')
import Whnf.Base (build)
import Whnf.Containers
import Whnf.Strictly (force)
import Whnf.IntMap.Trie hiding (fromList, union, unions)

newtype IntSet = IntSet (IntMap Bitmap) deriving (Eq)
type Bitmap = Int

{-# INLINE blockOf #-}
blockOf :: Key -> Key
blockOf key = unsafeShiftR key 6

{-# INLINE bitOf #-}
bitOf :: Key -> Bitmap
bitOf key = unsafeShiftL 1 (key .&. 63)

-- The bits of the keys in the same block that are smaller, and larger.
{-# INLINE bitsBelow #-}
{-# INLINE bitsAbove #-}
bitsBelow, bitsAbove :: Key -> Bitmap
bitsBelow key = bitOf key - 1
bitsAbove key = unsafeShiftL (-2) (key .&. 63)

{-# INLINE lowest #-}
{-# INLINE highest #-}
lowest, highest :: Key -> Bitmap -> Key
lowest block bits = unsafeShiftL block 6 + countTrailingZeros bits
highest block bits = unsafeShiftL block 6 + 63 - countLeadingZeros bits

{-# INLINE blockEntry #-}
blockEntry :: Key -> Bitmap -> IntMap Bitmap
blockEntry block bits = if bits == 0 then Nil else Entry block bits

-- The members of the block that holds a key.
{-# INLINE bitsAround #-}
bitsAround :: Key -> IntSet -> Bitmap
bitsAround key (IntSet trie) = lookupWith 0 id (blockOf key) trie

member :: Key -> IntSet -> Bool
member key set = bitsAround key set .&. bitOf key /= 0

insert :: Key -> IntSet -> IntSet
insert key (IntSet trie) = IntSet (edit (`add` 0) add (blockOf key) trie)
  where add block bits = Entry block $! bits .|. bitOf key

union :: IntSet -> IntSet -> IntSet
union (IntSet a) (IntSet b) = IntSet (merge (\block x y -> blockEntry block (x .|. y)) id id a b)

unions :: Foldable f => f IntSet -> IntSet
unions = foldl' union mempty

fromList :: [Key] -> IntSet
fromList elements =
  IntSet (fromItems force (\key -> (blockOf key, bitOf key)) (\block x y -> blockEntry block (x .|. y)) elements)

-- The entries of a map whose keys are, or are not, members. The set is narrowed to the range of each branch on the
-- way down, so that a part of the map with no members is kept or dropped whole.
select :: Bool -> IntSet -> IntMap a -> IntMap a
select wantsMembers (IntSet everything) = go everything
  where
    go Nil trie = if wantsMembers then Nil else trie
    go blocks (Branch middle l r) = branch middle (go (near l blocks) l) (go (near r blocks) r)
    go blocks trie = if member (anchor trie) (IntSet blocks) == wantsMembers then trie else Nil
    near (Branch middle _ _) blocks =
      from (blockOf (middle .&. (middle - 1))) (upTo (blockOf (middle .|. (middle - 1))) blocks)
    near _ blocks = blocks

-- Folds over the members of one block.
{-# INLINE foldrBlock #-}
foldrBlock :: (Key -> b -> b) -> Key -> Bitmap -> b -> b
foldrBlock f block start rest = go start
  where
    go 0 = rest
    go bits = let !key = lowest block bits; !others = bits .&. (bits - 1) in f key (go others)

{-# INLINE foldlBlock #-}
foldlBlock :: (b -> Key -> b) -> b -> Key -> Bitmap -> b
foldlBlock f before block = go
  where
    go 0 = before
    go bits = let !key = highest block bits; !others = bits `xor` bitOf key in f (go others) key

{-# INLINE foldlBlock' #-}
foldlBlock' :: (b -> Key -> b) -> b -> Key -> Bitmap -> b
foldlBlock' f start block = go start
  where
    go !total 0 = total
    go total bits = let !key = lowest block bits in go (f total key) (bits .&. (bits - 1))

{-# INLINE toList #-}
toList :: IntSet -> [Key]
toList (IntSet trie) = build (\cons nil -> foldrWithKey (foldrBlock cons) nil trie)

instance Ord IntSet where compare a b = compare (toList a) (toList b)
instance Show IntSet where showsPrec precedence = showsFromList precedence . toList
instance Read IntSet where readsPrec = readsFromList fromList
instance Semigroup IntSet where (<>) = union
instance Monoid IntSet where { mempty = IntSet Nil; mconcat = unions }
