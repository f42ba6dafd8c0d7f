-- Immutable arrays, boxed and unboxed. Each is built by filling a mutable one and freezing it in place.
module Whnf.Array.Immutable where

import Data.Foldable (Foldable (foldl', foldr', toList))
import GHC.Ix
import GHC.Exts
import GHC.ST (ST (..), runST)
import Whnf.Array.Mutable
import Whnf.Array.Unboxed

infixl 9 !, //

-- Fills an array under construction, given the means to read and to write a position.
type Fill e = forall s. (Int -> ST s e) -> (Int -> e -> ST s ()) -> ST s ()

-- What an array holds before it is filled.
data Start e = Blank | Every e | CopyOf (Storage e)

class IArray a e where
  bounds :: a i e -> (i, i)
  numElements :: a i e -> Int
  -- Reads a position now, without evaluating the element, so that no thunk keeps the array alive.
  fetch :: a i e -> Int -> (# e #)
  create :: (i, i) -> Int -> Start e -> Fill e -> a i e
  storageOf :: a i e -> Storage e
  fromStorage :: (i, i) -> Int -> Storage e -> Maybe (a i e)

data Array i e = Array !i !i !Int (Array# e)
data UArray i e = UArray !i !i !Int ByteArray#

instance IArray Array e where
  bounds (Array low high _ _) = (low, high)
  numElements (Array _ _ count _) = count
  fetch (Array _ _ _ slots) (I# i) = indexArray# slots i
  {-# INLINE create #-}
  create limits count start fill =
    runSTArray (startBoxed limits count start >>= \new -> new <$ fill (readBoxed new) (writeBoxed new))
  storageOf (Array _ _ _ slots) = Boxed slots
  fromStorage (low, high) count (Boxed slots) = Just $! Array low high count slots
  fromStorage _ _ _ = Nothing

instance Unboxed e => IArray UArray e where
  bounds (UArray low high _ _) = (low, high)
  numElements (UArray _ _ count _) = count
  fetch (UArray _ _ _ bytes) (I# i) = let !x = indexBytes bytes i in (# x #)
  {-# INLINE create #-}
  create limits count start fill =
    runSTUArray (startPacked limits count start >>= \new -> new <$ fill (readPacked new) (writePacked new))
  storageOf (UArray _ _ _ bytes) = Packed bytes
  fromStorage (low, high) count (Packed bytes) = Just $! UArray low high count bytes
  fromStorage _ _ _ = Nothing

startBoxed :: (i, i) -> Int -> Start e -> ST s (STArray s i e)
startBoxed limits count (Every x) = newBoxed limits count x
startBoxed limits count (CopyOf (Boxed slots)) = copyBoxed limits count (\to -> copyArray# slots 0# to 0#)
startBoxed limits count _ = newBoxed limits count (errorWithoutStackTrace "(Array.!): undefined array element")

startPacked :: Unboxed e => (i, i) -> Int -> Start e -> ST s (STUArray s i e)
startPacked limits count (Every x) = newPacked limits count >>= fillPacked x
startPacked limits count (CopyOf (Packed bytes)) =
  copyPacked limits count (sizeofByteArray# bytes) (\to -> copyByteArray# bytes 0# to 0#)
startPacked limits count _ = newPacked limits count

runSTArray :: (forall s. ST s (STArray s i e)) -> Array i e
runSTArray action = runST $ action >>= \(STArray low high count slots) ->
  ST (\s -> case unsafeFreezeArray# slots s of (# s', frozen #) -> (# s', Array low high count frozen #))

runSTUArray :: (forall s. ST s (STUArray s i e)) -> UArray i e
runSTUArray action = runST $ action >>= \(STUArray low high count bytes) ->
  ST (\s -> case unsafeFreezeByteArray# bytes s of (# s', frozen #) -> (# s', UArray low high count frozen #))

-- Reading

{-# INLINE unsafeAt #-}
unsafeAt :: IArray a e => a i e -> Int -> e
unsafeAt source position = case fetch source position of (# x #) -> x

{-# INLINE (!) #-}
(!) :: (IArray a e, Ix i) => a i e -> i -> e
source ! i = unsafeAt source $! safeIndex (bounds source) (numElements source) i

{-# INLINE indices #-}
indices :: (IArray a e, Ix i) => a i e -> [i]
indices source = range (bounds source)

{-# INLINE elems #-}
elems :: IArray a e => a i e -> [e]
elems source = build (\cons nil -> foldrElements cons nil source)

assocs :: (IArray a e, Ix i) => a i e -> [(i, e)]
assocs source = zip (indices source) (elems source)

{-# INLINE foldrElements #-}
foldrElements :: IArray a e => (e -> b -> b) -> b -> a i e -> b
foldrElements f end source = go 0
  where
    !count = numElements source
    go i | i < count, (# x #) <- fetch source i = f x (go (i + 1))
         | otherwise = end

-- Building

{-# INLINE listArray #-}
listArray :: (IArray a e, Ix i) => (i, i) -> [e] -> a i e
listArray limits elements = sizedListArray limits (safeRangeSize limits) elements

{-# INLINE sizedListArray #-}
sizedListArray :: IArray a e => (i, i) -> Int -> [e] -> a i e
sizedListArray limits !count elements = create limits count Blank (\_ write -> writeList count write elements)

{-# INLINE array #-}
array :: (IArray a e, Ix i) => (i, i) -> [(i, e)] -> a i e
array limits entries = create limits count Blank (replacing (safeIndex limits count) entries)
  where !count = safeRangeSize limits

{-# INLINE (//) #-}
(//) :: (IArray a e, Ix i) => a i e -> [(i, e)] -> a i e
source // entries = amend source (\locate -> replacing locate entries)

{-# INLINE accumArray #-}
accumArray :: (IArray a e, Ix i) => (e -> x -> e) -> e -> (i, i) -> [(i, x)] -> a i e
accumArray f initial limits entries =
  create limits count (Every initial) (accumulating f (safeIndex limits count) entries)
  where !count = safeRangeSize limits

{-# INLINE accum #-}
accum :: (IArray a e, Ix i) => (e -> x -> e) -> a i e -> [(i, x)] -> a i e
accum f source entries = amend source (\locate -> accumulating f locate entries)

{-# INLINE amap #-}
amap :: (IArray a e', IArray a e) => (e' -> e) -> a i e' -> a i e
amap f source = create (bounds source) (numElements source) Blank $ \_ write ->
  forPositions (numElements source) (\i -> case fetch source i of (# x #) -> write i (f x))

ixmap :: (IArray a e, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> a i e
ixmap limits f source = array limits [(i, source ! f i) | i <- range limits]

unsafeArray :: (IArray a e, Ix i) => (i, i) -> [(Int, e)] -> a i e
unsafeArray limits entries = create limits (safeRangeSize limits) Blank (replacing id entries)

unsafeReplace :: (IArray a e, Ix i) => a i e -> [(Int, e)] -> a i e
unsafeReplace source entries = amend source (\_ -> replacing id entries)

unsafeAccumArray :: (IArray a e, Ix i) => (e -> x -> e) -> e -> (i, i) -> [(Int, x)] -> a i e
unsafeAccumArray f initial limits entries =
  create limits (safeRangeSize limits) (Every initial) (accumulating f id entries)

unsafeAccum :: (IArray a e, Ix i) => (e -> x -> e) -> a i e -> [(Int, x)] -> a i e
unsafeAccum f source entries = amend source (\_ -> accumulating f id entries)

-- Fills a copy of an array, given the means to find the position of an index.
{-# INLINE amend #-}
amend :: (IArray a e, Ix i) => a i e -> ((i -> Int) -> Fill e) -> a i e
amend source fill = create limits count (CopyOf (storageOf source)) (fill (safeIndex limits count))
  where
    !limits = bounds source
    !count = numElements source

{-# INLINE replacing #-}
replacing :: (i -> Int) -> [(i, e)] -> (Int -> ST s e) -> (Int -> e -> ST s ()) -> ST s ()
replacing locate entries _ write = forEntries (\(i, x) -> write (locate i) x) entries

{-# INLINE accumulating #-}
accumulating :: (e -> x -> e) -> (i -> Int) -> [(i, x)] -> (Int -> ST s e) -> (Int -> e -> ST s ()) -> ST s ()
accumulating f locate entries look write = forEntries add entries
  where add (i, x) = let !position = locate i in look position >>= \old -> write position $! f old x

-- The state is taken before an index is checked, so that the whole becomes one loop with no action left to allocate.
{-# INLINE forEntries #-}
forEntries :: (entry -> ST s ()) -> [entry] -> ST s ()
forEntries f entries = mapM_ (\entry -> ST (\s -> case f entry of ST run -> run s)) entries

-- Freezing and thawing

freeze, unsafeFreeze :: (Ix i, MArray a e m, IArray b e) => a i e -> m (b i e)
freeze = freezeAs Copied
unsafeFreeze = freezeAs Shared

freezeAs :: (Ix i, MArray a e m, IArray b e) => Sharing -> a i e -> m (b i e)
freezeAs sharing source = do
  limits <- getBounds source
  count <- getNumElements source
  storage <- freezeStorage sharing source
  maybe (getElems source >>= \elements -> return $! sizedListArray limits count elements) return
        (fromStorage limits count storage)

thaw, unsafeThaw :: (Ix i, IArray a e, MArray b e m) => a i e -> m (b i e)
thaw = thawAs Copied
unsafeThaw = thawAs Shared

thawAs :: (Ix i, IArray a e, MArray b e m) => Sharing -> a i e -> m (b i e)
thawAs sharing !source = thawStorage sharing (bounds source) (numElements source) (storageOf source)
  >>= maybe (newListArray (bounds source) (elems source)) return

-- Instances

equalArrays :: (IArray a e, Eq i, Eq e) => a i e -> a i e -> Bool
equalArrays a b = if numElements a == 0 then numElements b == 0 else bounds a == bounds b && elems a == elems b

showsArray :: (IArray a e, Ix i, Show i, Show e) => Int -> a i e -> ShowS
showsArray precedence a =
  showParen (precedence > 9) (showString "array " . showsPrec 11 (bounds a) . showChar ' ' . showsPrec 11 (assocs a))

readsArray :: (IArray a e, Ix i, Read i, Read e) => Int -> ReadS (a i e)
readsArray precedence = readParen (precedence > 10) $ \text ->
  [ (array limits entries, rest)
  | ("array", a) <- lex text, (limits, b) <- readsPrec 11 a, (entries, rest) <- readsPrec 11 b ]

instance (Ix i, Eq e) => Eq (Array i e) where (==) = equalArrays
instance (Ix i, Ord e) => Ord (Array i e) where compare a b = compare (assocs a) (assocs b)
instance (Ix i, Show i, Show e) => Show (Array i e) where showsPrec = showsArray
instance (Ix i, Read i, Read e) => Read (Array i e) where readsPrec = readsArray
instance (Ix i, Eq e, IArray UArray e) => Eq (UArray i e) where (==) = equalArrays
instance (Ix i, Ord e, IArray UArray e) => Ord (UArray i e) where compare a b = compare (assocs a) (assocs b)
instance (Ix i, Show i, Show e, IArray UArray e) => Show (UArray i e) where showsPrec = showsArray
instance (Ix i, Read i, Read e, IArray UArray e) => Read (UArray i e) where readsPrec = readsArray
instance Functor (Array i) where fmap = amap
instance Ix i => Traversable (Array i) where traverse f a = listArray (bounds a) <$> traverse f (elems a)

instance Foldable (Array i) where
  foldr = foldrElements
  foldl f start a = go (numElements a - 1)
    where go i | i >= 0, (# x #) <- fetch a i = f (go (i - 1)) x
               | otherwise = start
  foldr' f end a = go end (numElements a - 1)
    where go !total i | i >= 0, (# x #) <- fetch a i = go (f x total) (i - 1)
                      | otherwise = total
  foldl' f start a = go start 0
    where go !total i | i < numElements a, (# x #) <- fetch a i = go (f total x) (i + 1)
                      | otherwise = total
  toList = elems
  length = numElements
  null a = numElements a == 0
  sum = foldl' (+) 0
  product = foldl' (*) 1
