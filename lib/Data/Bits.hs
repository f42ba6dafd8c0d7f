module Data.Bits (Bits (..), FiniteBits (..), bitDefault, testBitDefault, popCountDefault, toIntegralSized) where

import Whnf.Base

infixl 8 `shift`, `rotate`, `shiftL`, `shiftR`, `rotateL`, `rotateR`, `unsafeShiftL`, `unsafeShiftR`
infixl 7 .&.
infixl 6 `xor`
infixl 5 .|.

class Eq a => Bits a where
  (.&.), (.|.), xor :: a -> a -> a
  complement :: a -> a
  shift, shiftL, shiftR, unsafeShiftL, unsafeShiftR, rotate, rotateL, rotateR :: a -> Int -> a
  zeroBits :: a
  bit :: Int -> a
  setBit, clearBit, complementBit :: a -> Int -> a
  testBit :: a -> Int -> Bool
  bitSizeMaybe :: a -> Maybe Int
  bitSize, popCount :: a -> Int
  isSigned :: a -> Bool
  shift x n = if n < 0 then shiftR x (negate n) else if n > 0 then shiftL x n else x
  shiftL x n = shift x n
  shiftR x n = shift x (negate n)
  unsafeShiftL x n = shiftL x n
  unsafeShiftR x n = shiftR x n
  rotate x n = if n < 0 then rotateR x (negate n) else if n > 0 then rotateL x n else x
  rotateL x n = rotate x n
  rotateR x n = rotate x (negate n)
  zeroBits = clearBit (bit 0) 0
  setBit x i = x .|. bit i
  clearBit x i = x .&. complement (bit i)
  complementBit x i = x `xor` bit i
  bitSize x = fromMaybe (errorWithoutStackTrace "bitSize is undefined") (bitSizeMaybe x)

class Bits a => FiniteBits a where
  finiteBitSize, countLeadingZeros, countTrailingZeros :: a -> Int
  countLeadingZeros x = length (takeWhile (not . testBit x) [finiteBitSize x - 1, finiteBitSize x - 2 .. 0])
  countTrailingZeros x = length (takeWhile (not . testBit x) [0 .. finiteBitSize x - 1])

bitDefault :: (Bits a, Num a) => Int -> a
bitDefault i = 1 `shiftL` i
{-# INLINE bitDefault #-}

testBitDefault :: (Bits a, Num a) => a -> Int -> Bool
testBitDefault x i = x .&. bit i /= 0
{-# INLINE testBitDefault #-}

popCountDefault :: (Bits a, Num a) => a -> Int
popCountDefault = go 0
  where go !count x = if x == 0 then count else go (count + 1) (x .&. (x - 1))

toIntegralSized :: (Integral a, Integral b, Bits a, Bits b) => a -> Maybe b
toIntegralSized x = if (x >= 0 || isSigned y) && toInteger y == toInteger x then Just y else Nothing
  where y = fromIntegral x

checkedCount :: Int -> Int
checkedCount n = if n < 0 then overflowError else n
{-# INLINE checkedCount #-}

instance Bits Word where
  W# x .&. W# y = W# (and# x y)
  W# x .|. W# y = W# (or# x y)
  xor (W# x) (W# y) = W# (xor# x y)
  complement (W# x) = W# (not# x)
  shiftL (W# x) n = case checkedCount n of I# count -> W# (shiftL# x count)
  shiftR (W# x) n = case checkedCount n of I# count -> W# (shiftRL# x count)
  unsafeShiftL (W# x) (I# n) = W# (uncheckedShiftL# x n)
  unsafeShiftR (W# x) (I# n) = W# (uncheckedShiftRL# x n)
  rotate (W# x) (I# n) = W# (or# (uncheckedShiftL# x n) (uncheckedShiftRL# x (negateInt# n)))
  zeroBits = 0
  bit i = bitDefault i
  testBit x i = testBitDefault x i
  bitSizeMaybe _ = Just 64
  isSigned _ = False
  popCount (W# x) = I# (word2Int# (popCnt# x))
  {-# INLINE shiftL #-}
  {-# INLINE shiftR #-}

instance FiniteBits Word where
  finiteBitSize _ = 64
  countLeadingZeros (W# x) = I# (word2Int# (clz# x))
  countTrailingZeros (W# x) = I# (word2Int# (ctz# x))

instance Bits Int where
  I# x .&. I# y = I# (andI# x y)
  I# x .|. I# y = I# (orI# x y)
  xor (I# x) (I# y) = I# (xorI# x y)
  complement (I# x) = I# (notI# x)
  shiftL (I# x) n = case checkedCount n of I# count -> I# (iShiftL# x count)
  shiftR (I# x) n = case checkedCount n of I# count -> I# (iShiftRA# x count)
  unsafeShiftL (I# x) (I# n) = I# (uncheckedIShiftL# x n)
  unsafeShiftR (I# x) (I# n) = I# (uncheckedIShiftRA# x n)
  rotate x n = fromWord (rotate (fromInt x) n)
  zeroBits = 0
  bit i = bitDefault i
  testBit x i = testBitDefault x i
  bitSizeMaybe _ = Just 64
  isSigned _ = True
  popCount x = popCount (fromInt x :: Word)
  {-# INLINE shiftL #-}
  {-# INLINE shiftR #-}

instance FiniteBits Int where
  finiteBitSize _ = 64
  countLeadingZeros x = countLeadingZeros (fromInt x :: Word)
  countTrailingZeros x = countTrailingZeros (fromInt x :: Word)

instance Bits Integer where
  Z# x .&. Z# y = Z# (andInteger# x y)
  Z# x .|. Z# y = Z# (orInteger# x y)
  xor (Z# x) (Z# y) = Z# (xorInteger# x y)
  complement x = -1 - x
  shiftL x n = integerShiftL x (checkedCount n)
  shiftR x n = integerShiftR x (checkedCount n)
  rotate x n = shift x n
  zeroBits = 0
  bit i = bitDefault i
  testBit (Z# x) i = case checkedCount i of I# index -> isTrue# (testBitInteger# x index)
  bitSizeMaybe _ = Nothing
  bitSize _ = errorWithoutStackTrace "Data.Bits.bitSize(Integer)"
  isSigned _ = True
  popCount (Z# x) = I# (signumInteger# x *# popCountInteger# x)

instance Bits Bool where
  (.&.) = (&&)
  (.|.) = (||)
  xor = (/=)
  complement = not
  shift x n = x && n == 0
  rotate x _ = x
  bit i = i == 0
  testBit x i = x && i == 0
  bitSizeMaybe _ = Just 1
  isSigned _ = False
  popCount x = fromEnum x

instance FiniteBits Bool where
  finiteBitSize _ = 1
