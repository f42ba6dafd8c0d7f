-- Mutable arrays. Every array keeps the number of elements it was made with, and every checked index is compared with
-- that number after Ix has had its say, so that no Ix instance can reach outside the storage.
module Whnf.Array.Mutable where

import Control.Monad ((<$!>))
import Control.Monad.ST (stToIO)
import GHC.Ix
import GHC.Exts
import GHC.ST (ST (..))
import Whnf.Array.Unboxed

-- Checked sizes and positions

{-# INLINE safeRangeSize #-}
safeRangeSize :: Ix i => (i, i) -> Int
safeRangeSize bounds = let !count = rangeSize bounds in if count < 0 then negativeRange else count

{-# NOINLINE negativeRange #-}
negativeRange :: Int
negativeRange = errorWithoutStackTrace "Negative range size"

{-# INLINE forPositions #-}
forPositions :: Monad m => Int -> (Int -> m ()) -> m ()
forPositions !count action = go 0
  where go i = if i < count then action i >> (go $! i + 1) else return ()

-- Writes the start of a list, and looks at no more of it than fits.
{-# INLINE writeList #-}
writeList :: Monad m => Int -> (Int -> e -> m ()) -> [e] -> m ()
writeList !count write elements = if count > 0 then foldr step (\ !_ -> return ()) elements 0 else return ()
  where step x next = oneShot (\ !i -> write i x >> if i + 1 < count then next (i + 1) else return ())

-- The class

-- The elements of a frozen array, by which freezing and thawing pass them whole between arrays of the same sort.
data Storage e = Boxed (Array# e) | Packed ByteArray# | Opaque
data Sharing = Shared | Copied

class Monad m => MArray a e m where
  getBounds :: Ix i => a i e -> m (i, i)
  getNumElements :: Ix i => a i e -> m Int
  newArray :: Ix i => (i, i) -> e -> m (a i e)
  newArray bounds x = do
    array <- unsafeNewArray_ bounds
    count <- getNumElements array
    forPositions count (\i -> unsafeWrite array i x)
    return array
  newArray_, unsafeNewArray_ :: Ix i => (i, i) -> m (a i e)
  newArray_ bounds = newArray bounds (errorWithoutStackTrace "MArray: undefined array element")
  unsafeNewArray_ = newArray_
  unsafeRead :: Ix i => a i e -> Int -> m e
  unsafeWrite :: Ix i => a i e -> Int -> e -> m ()
  freezeStorage :: Sharing -> a i e -> m (Storage e)
  freezeStorage _ _ = return Opaque
  thawStorage :: Sharing -> (i, i) -> Int -> Storage e -> m (Maybe (a i e))
  thawStorage _ _ _ _ = return Nothing

{-# INLINE positionIn #-}
positionIn :: (MArray a e m, Ix i) => a i e -> i -> m Int
positionIn array i =
  getBounds array >>= \bounds -> getNumElements array >>= \count -> return $! safeIndex bounds count i

{-# INLINE readArray #-}
readArray :: (MArray a e m, Ix i) => a i e -> i -> m e
readArray array i = positionIn array i >>= unsafeRead array

{-# INLINE writeArray #-}
writeArray :: (MArray a e m, Ix i) => a i e -> i -> e -> m ()
writeArray array i x = positionIn array i >>= \position -> unsafeWrite array position x

newListArray :: (MArray a e m, Ix i) => (i, i) -> [e] -> m (a i e)
newListArray bounds elements = do
  array <- newArray_ bounds
  count <- getNumElements array
  writeList count (unsafeWrite array) elements
  return array

getElems :: (MArray a e m, Ix i) => a i e -> m [e]
getElems array = getNumElements array >>= go []
  where
    go later 0 = return later
    go later count = unsafeRead array (count - 1) >>= \x -> go (x : later) (count - 1)

getAssocs :: (MArray a e m, Ix i) => a i e -> m [(i, e)]
getAssocs array = getBounds array >>= \bounds -> zip (range bounds) <$> getElems array

mapArray :: (MArray a e' m, MArray a e m, Ix i) => (e' -> e) -> a i e' -> m (a i e)
mapArray f source = do
  target <- getBounds source >>= newArray_
  count <- getNumElements source
  forPositions count (\i -> unsafeRead source i >>= \x -> unsafeWrite target i (f x))
  return target

mapIndices :: (MArray a e m, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> m (a i e)
mapIndices bounds f source = do
  target <- newArray_ bounds
  mapM_ (\i -> readArray source (f i) >>= writeArray target i) (range bounds)
  return target

-- Boxed arrays

data STArray s i e = STArray !i !i !Int (MutableArray# s e)

instance Eq (STArray s i e) where STArray _ _ _ a == STArray _ _ _ b = isTrue# (sameMutableArray# a b)

newBoxed :: (i, i) -> Int -> e -> ST s (STArray s i e)
newBoxed (low, high) count@(I# n) x = ST $ \s -> case newArray# n x s of
  (# s', slots #) -> let !array = STArray low high count slots in (# s', array #)

{-# INLINE readBoxed #-}
readBoxed :: STArray s i e -> Int -> ST s e
readBoxed (STArray _ _ _ slots) (I# i) = ST (readArray# slots i)

{-# INLINE writeBoxed #-}
writeBoxed :: STArray s i e -> Int -> e -> ST s ()
writeBoxed (STArray _ _ _ slots) (I# i) x = effect (writeArray# slots i x)

-- A new array, whose every element the function then copies in.
copyBoxed :: (i, i) -> Int -> (MutableArray# s e -> Int# -> State# s -> State# s) -> ST s (STArray s i e)
copyBoxed bounds count copy = newBoxed bounds count undefined >>= \array@(STArray _ _ (I# n) slots) ->
  array <$ effect (copy slots n)

instance MArray (STArray s) e (ST s) where
  getBounds (STArray low high _ _) = return (low, high)
  getNumElements (STArray _ _ count _) = return count
  newArray bounds x = newBoxed bounds (safeRangeSize bounds) x
  unsafeRead = readBoxed
  unsafeWrite = writeBoxed
  freezeStorage Shared (STArray _ _ _ slots) =
    ST (\s -> case unsafeFreezeArray# slots s of (# s', frozen #) -> (# s', Boxed frozen #))
  freezeStorage Copied (STArray low high count slots) =
    copyBoxed (low, high) count (\to -> copyMutableArray# slots 0# to 0#) >>= freezeStorage Shared
  thawStorage Shared (low, high) count (Boxed frozen) =
    ST (\s -> case unsafeThawArray# frozen s of (# s', slots #) -> (# s', Just (STArray low high count slots) #))
  thawStorage Copied bounds count (Boxed frozen) = Just <$> copyBoxed bounds count (\to -> copyArray# frozen 0# to 0#)
  thawStorage _ _ _ _ = return Nothing

-- Unboxed arrays

data STUArray s i e = STUArray !i !i !Int (MutableByteArray# s)

instance Eq (STUArray s i e) where STUArray _ _ _ a == STUArray _ _ _ b = isTrue# (sameMutableByteArray# a b)

newPacked :: forall s i e. Unboxed e => (i, i) -> Int -> ST s (STUArray s i e)
newPacked bounds count = newBytes bounds count (bytesFor (width :: Width e) count)

newBytes :: (i, i) -> Int -> Int -> ST s (STUArray s i e)
newBytes (low, high) count (I# size) = ST $ \s -> case newByteArray# size s of
  (# s', bytes #) -> let !array = STUArray low high count bytes in (# s', array #)

fillPacked :: Unboxed e => e -> STUArray s i e -> ST s (STUArray s i e)
fillPacked x array@(STUArray _ _ (I# count) bytes) = array <$ fillBytes bytes count x

{-# INLINE readPacked #-}
readPacked :: Unboxed e => STUArray s i e -> Int -> ST s e
readPacked (STUArray _ _ _ bytes) (I# i) = readBytes bytes i

{-# INLINE writePacked #-}
writePacked :: Unboxed e => STUArray s i e -> Int -> e -> ST s ()
writePacked (STUArray _ _ _ bytes) (I# i) x = writeBytes bytes i x

copyPacked :: (i, i) -> Int -> Int# -> (MutableByteArray# s -> Int# -> State# s -> State# s) -> ST s (STUArray s i e)
copyPacked bounds count size copy = newBytes bounds count (I# size) >>= \array@(STUArray _ _ _ bytes) ->
  array <$ effect (copy bytes size)

instance Unboxed e => MArray (STUArray s) e (ST s) where
  getBounds (STUArray low high _ _) = return (low, high)
  getNumElements (STUArray _ _ count _) = return count
  newArray bounds x = newArray_ bounds >>= fillPacked x
  newArray_ bounds = newPacked bounds (safeRangeSize bounds)
  unsafeRead = readPacked
  unsafeWrite = writePacked
  freezeStorage Shared (STUArray _ _ _ bytes) =
    ST (\s -> case unsafeFreezeByteArray# bytes s of (# s', frozen #) -> (# s', Packed frozen #))
  freezeStorage Copied (STUArray low high count bytes) =
    copyPacked (low, high) count (sizeofMutableByteArray# bytes) (\to -> copyMutableByteArray# bytes 0# to 0#)
      >>= freezeStorage Shared
  thawStorage Shared (low, high) count (Packed frozen) = return (Just (STUArray low high count (unsafeCoerce# frozen)))
  thawStorage Copied bounds count (Packed frozen) =
    Just <$> copyPacked bounds count (sizeofByteArray# frozen) (\to -> copyByteArray# frozen 0# to 0#)
  thawStorage _ _ _ _ = return Nothing

castSTUArray :: STUArray s i a -> ST s (STUArray s i b)
castSTUArray (STUArray low high count bytes) = return (STUArray low high count bytes)

-- Arrays in IO

newtype IOArray i e = IOArray (STArray RealWorld i e) deriving (Eq)
newtype IOUArray i e = IOUArray (STUArray RealWorld i e) deriving (Eq)

instance MArray IOArray e IO where
  getBounds (IOArray array) = stToIO (getBounds array)
  getNumElements (IOArray array) = stToIO (getNumElements array)
  newArray bounds x = stToIO (IOArray <$!> newArray bounds x)
  unsafeRead (IOArray array) i = stToIO (readBoxed array i)
  unsafeWrite (IOArray array) i x = stToIO (writeBoxed array i x)
  freezeStorage sharing (IOArray array) = stToIO (freezeStorage sharing array)
  thawStorage sharing bounds count storage = stToIO (fmap IOArray <$> thawStorage sharing bounds count storage)

instance Unboxed e => MArray IOUArray e IO where
  getBounds (IOUArray array) = stToIO (getBounds array)
  getNumElements (IOUArray array) = stToIO (getNumElements array)
  newArray bounds x = stToIO (IOUArray <$!> newArray bounds x)
  newArray_ bounds = stToIO (IOUArray <$!> newArray_ bounds)
  unsafeRead (IOUArray array) i = stToIO (readPacked array i)
  unsafeWrite (IOUArray array) i x = stToIO (writePacked array i x)
  freezeStorage sharing (IOUArray array) = stToIO (freezeStorage sharing array)
  thawStorage sharing bounds count storage = stToIO (fmap IOUArray <$> thawStorage sharing bounds count storage)

castIOUArray :: IOUArray i a -> IO (IOUArray i b)
castIOUArray (IOUArray array) = stToIO (IOUArray <$!> castSTUArray array)
