-- Arrays of every element type keep their values, and no index or size can reach outside them.
{-# LANGUAGE FlexibleContexts, ScopedTypeVariables #-}
import Control.Monad.ST
import Data.Array.Base (unsafeAt, unsafeRead, unsafeWrite)
import Data.Array.IO
import Data.Array.ST
import Data.Array.Unboxed
import Data.Array.Unsafe
import Data.Foldable
import Data.Int
import Data.Word
import Probe

-- Claims four positions, and then gives out any.
newtype Liar = Liar Int deriving (Eq, Ord, Show)
instance Ix Liar where
  range _ = map Liar [0 .. 5]
  index _ (Liar i) = i
  inRange _ _ = True
  rangeSize (_, Liar high) = min 4 high

roundTrip :: forall e. (IArray UArray e, MArray IOUArray e IO, Show e) => [e] -> IO ()
roundTrip values = do
  let frozen = listArray (1, length values + 1) values :: UArray Int e
  mutable <- thaw frozen :: IO (IOUArray Int e)
  readArray mutable 2 >>= writeArray mutable 1
  boxed <- freeze mutable :: IO (Array Int e)
  filled <- newArray (0, 70) (last values) :: IO (IOUArray Int e)
  end <- readArray filled 70
  print (take (length values) (elems frozen), take 2 (elems boxed), end)

extremes :: (Bounded e, Num e) => [e]
extremes = [minBound, maxBound, 1]

main :: IO ()
main = do
  roundTrip (extremes :: [Int]); roundTrip (extremes :: [Word])
  roundTrip (extremes :: [Int8]); roundTrip (extremes :: [Int16]); roundTrip (extremes :: [Int32]); roundTrip (extremes :: [Int64])
  roundTrip (extremes :: [Word8]); roundTrip (extremes :: [Word16]); roundTrip (extremes :: [Word32]); roundTrip (extremes :: [Word64])
  roundTrip "a\x10FFFF\0"; roundTrip [0.1, -1 / 0 :: Double]; roundTrip [0.1, -0 :: Float]; roundTrip [False, True, True]
  let bits = accumArray (/=) False (0, 200) [(n * n `mod` 201, True) | n <- [1 .. 30]] :: UArray Int Bool
  print [i | (i, True) <- assocs (bits // [(63, True), (64, False)])]

  original <- newListArray ('a', 'c') [1, 2, 3] :: IO (IOArray Char Int)
  copy <- freeze original :: IO (Array Char Int)
  writeArray original 'b' 9
  mapArray negate original >>= mapIndices ('x', 'y') (toEnum . subtract 23 . fromEnum) >>= getAssocs >>= print
  shared <- unsafeFreeze original :: IO (Array Char Int)
  print (copy, shared, unsafeAt shared 1, original == original, foldr' (-) 0 copy, foldl (-) 0 copy)
  print (runSTUArray (thaw copy >>= \a -> unsafeRead a 0 >>= unsafeWrite a 2 >> return a))
  print (runST (newArray (0, 0 :: Int) (1 :: Float) >>= castSTUArray >>= (`readArray` 0)) :: Word32)
  print (Just (amap (> 1) (ixmap (0, 1) (2 -) (listArray (0, 2) [1, 2, 3] :: UArray Int Int))))

  let liars = (Liar 0, Liar 9); boxed = listArray liars "abcd" :: Array Liar Char; packed = listArray liars "abcd" :: UArray Liar Char
  mapM_ outcome [boxed ! Liar 3, boxed ! Liar 4, packed ! Liar (-1), (packed // [(Liar 4, 'x')]) ! Liar 0]
  outcome (runSTUArray (newArray liars 'a' >>= \a -> a <$ writeArray a (Liar 4) 'b') ! Liar 0)
  outcome (elems (ixmap liars id boxed))
  outcome (length (listArray (Liar 0, Liar (-1)) "" :: Array Liar Char))
  outcome (bounds (listArray (0, 2 ^ 61) [] :: UArray Int Double))
  outcome ((listArray ((0, 0), (2 ^ 32 - 1, 2 ^ 32 - 1)) "" :: UArray (Int, Int) Char) ! (0, 1))
  outcome ((listArray (0, 1) "a" :: Array Int Char) ! 1)
  outcome (runSTArray (newArray_ (0, 1 :: Int)) ! 0 :: Char)
  outcome ((listArray (0, 1) "ab" :: Array Integer Char) ! 2)

  let lazy = listArray (0, 1) [bottom, 1] :: Array Int Int
  defined "laziness"
    [ lazy `seq` (), fmap bottom lazy `seq` (), (lazy // [(1, bottom)]) `seq` (), accum bottom lazy [(1, ())] `seq` ()
    , (accumArray const bottom (0, 1) [] :: Array Int Int) `seq` (), (accumArray bottom 0 (0, 1) [(0, ())] :: Array Int Int) `seq` ()
    , (listArray (0, 0) (1 : bottom) :: Array Int Int) `seq` (), (listArray (0, 0) [bottom] :: UArray Int Int) `seq` ()
    , length (elems lazy) `seq` () ]
