-- Single slots and arrays of them. Each is a Ref#, which is checked before its slot is touched.
module Whnf.Region.Slots
  ( Ref, newRef, readRef, writeRef, modifyRef, modifyRef', freeRef
  , Slots, newSlots, slotCount, readSlot, writeSlot, freeSlots
  , UnboxedSlots, Unboxed, newUnboxedSlots, unboxedSlotCount, readUnboxedSlot, writeUnboxedSlot, freeUnboxedSlots
  ) where

import Control.Exception
import Control.Monad
import Control.Monad.ST (ST, stToIO)
import GHC.Base (IO (..), unIO)
import GHC.Exts
import Whnf.Array.Unboxed hiding (effect)
import Whnf.Region.Capability

data Ref r a = Ref (Ref# a)
data Slots r a = Slots (Ref# a)
data UnboxedSlots r a = UnboxedSlots (Ref# a)

instance Eq (Ref r a) where
  Ref a == Ref b = isTrue# (sameRef# a b)

instance Eq (Slots r a) where
  Slots a == Slots b = isTrue# (sameRef# a b)

instance Eq (UnboxedSlots r a) where
  UnboxedSlots a == UnboxedSlots b = isTrue# (sameRef# a b)

allocate :: Scope p => (Ref# a -> b) -> Int -> a -> RegionT RW r p b
allocate box count x = withStore $ \(Store store) -> do
  I# size <- checkCount count
  IO $ \s -> case newSlots# store size s of
    (# s', ref #) -> case box ref of !boxed -> unIO (boxed <$ primitive (fillSlots# store ref 0# size x)) s'
{-# INLINE allocate #-}

-- Only an isolate copies what it is given.
put :: Store -> Ref# a -> Int# -> a -> IO ()
put (Store store) ref i x
  | isTrue# (store <=# 1#) = effect (writeSlot# ref i x)
  | otherwise = primitive (fillSlots# store ref i 1# x)
{-# INLINE put #-}

release :: Scope p => Ref# a -> RegionT RW r p ()
release ref = checkedWith ref (\(Store store) -> effect (freeSlots# store ref))
{-# INLINE release #-}

checkCount :: Int -> IO Int
checkCount count = count <$ when (count < 0) (throwIO (ErrorCall "Whnf.Region: negative number of slots"))
{-# INLINE checkCount #-}

checkIndex :: Ref# a -> Int# -> IO ()
checkIndex ref i = when (isTrue# (geWord# (int2Word# i) (int2Word# (slotCount# ref)))) (outOfRange i (slotCount# ref))
{-# INLINE checkIndex #-}

outOfRange :: Int# -> Int# -> IO a
outOfRange i count = throwIO (IndexOutOfBounds ("slot " ++ show (I# i) ++ " of " ++ show (I# count)))
{-# NOINLINE outOfRange #-}

newRef :: Scope p => a -> RegionT RW r p (Ref r a)
newRef x = allocate Ref 1 x
{-# INLINE newRef #-}

readRef :: (Mode m, Scope p) => Ref r a -> RegionT m r p a
readRef (Ref ref) = checkedWith ref (\_ -> IO (readSlot# ref 0#))
{-# INLINE readRef #-}

writeRef :: Scope p => Ref r a -> a -> RegionT RW r p ()
writeRef (Ref ref) x = checkedWith ref (\store -> put store ref 0# x)
{-# INLINE writeRef #-}

modifyRef :: Scope p => Ref r a -> (a -> a) -> RegionT RW r p ()
modifyRef ref f = readRef ref >>= \x -> writeRef ref (f x)
{-# INLINE modifyRef #-}

modifyRef' :: Scope p => Ref r a -> (a -> a) -> RegionT RW r p ()
modifyRef' ref f = readRef ref >>= \x -> writeRef ref $! f x
{-# INLINE modifyRef' #-}

freeRef :: Scope p => Ref r a -> RegionT RW r p ()
freeRef (Ref ref) = release ref
{-# INLINE freeRef #-}

newSlots :: Scope p => Int -> a -> RegionT RW r p (Slots r a)
newSlots count x = allocate Slots count x

slotCount :: Slots r a -> Int
slotCount (Slots ref) = I# (slotCount# ref)

readSlot :: (Mode m, Scope p) => Slots r a -> Int -> RegionT m r p a
readSlot (Slots ref) (I# i) = checkedWith ref (\_ -> checkIndex ref i >> IO (readSlot# ref i))
{-# INLINE readSlot #-}

writeSlot :: Scope p => Slots r a -> Int -> a -> RegionT RW r p ()
writeSlot (Slots ref) (I# i) x = checkedWith ref (\store -> checkIndex ref i >> put store ref i x)
{-# INLINE writeSlot #-}

freeSlots :: Scope p => Slots r a -> RegionT RW r p ()
freeSlots (Slots ref) = release ref

-- Gives the bytes, and the place of an element among them, which is one word further on because of the generation.
atElement :: forall a b. Unboxed a => Ref# a -> Int# -> (MutableByteArray# RealWorld -> Int# -> ST RealWorld b) -> IO b
atElement ref i use = case elementsPerWord (width :: Width a) of
  I# skipped -> IO (\s -> case slotBytes# ref s of (# s', bytes #) -> unIO (stToIO (use bytes (i +# skipped))) s')
{-# INLINE atElement #-}

newUnboxedSlots :: forall p r a. (Scope p, Unboxed a) => Int -> a -> RegionT RW r p (UnboxedSlots r a)
newUnboxedSlots count !x = withStore $ \(Store store) -> do
  I# size <- checkCount count
  I# bytes <- evaluate (bytesFor (width :: Width a) count)
  IO $ \s -> case newByteSlots# store size bytes s of
    (# s', ref #) ->
      let fill i = when (isTrue# (i <# size)) (atElement ref i (\array at -> writeBytes array at x) >> fill (i +# 1#))
      in unIO (UnboxedSlots ref <$ fill 0#) s'

unboxedSlotCount :: UnboxedSlots r a -> Int
unboxedSlotCount (UnboxedSlots ref) = I# (slotCount# ref)

readUnboxedSlot :: (Mode m, Scope p, Unboxed a) => UnboxedSlots r a -> Int -> RegionT m r p a
readUnboxedSlot (UnboxedSlots ref) (I# i) = checkedWith ref (\_ -> checkIndex ref i >> atElement ref i readBytes)
{-# INLINE readUnboxedSlot #-}

writeUnboxedSlot :: (Scope p, Unboxed a) => UnboxedSlots r a -> Int -> a -> RegionT RW r p ()
writeUnboxedSlot (UnboxedSlots ref) (I# i) !x =
  checkedWith ref (\_ -> checkIndex ref i >> atElement ref i (\array at -> writeBytes array at x))
{-# INLINE writeUnboxedSlot #-}

freeUnboxedSlots :: Scope p => UnboxedSlots r a -> RegionT RW r p ()
freeUnboxedSlots (UnboxedSlots ref) = release ref
