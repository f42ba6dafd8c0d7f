-- The integers of a stated size. The six narrow ones share every instance, through `Narrow`.
module Whnf.Sized
  ( Int8 (..), Int16 (..), Int32 (..), Int64 (..), Word8 (..), Word16 (..), Word32 (..), Word64 (..), Narrow (..)
  ) where

import Data.Bits
import Whnf.Base

-- An Int that is within the bounds of type t. So only an operation that may leave them differs from Int's.
newtype Narrow t = Narrow Int
  deriving newtype (Eq, Ord, Show)

class Width t where
  -- Keeps the low bits.
  narrow :: Int -> Narrow t
  widthOf :: Narrow t -> Int
  nameOf :: Narrow t -> String

widen :: Narrow t -> Int
widen (Narrow n) = n

-- Its bits, without copies of the sign above them.
bitsOf :: Width t => Narrow t -> Int
bitsOf x = widen x .&. (unsafeShiftL 1 (widthOf x) - 1)

instance Width t => Bounded (Narrow t) where
  minBound = complement maxBound
  maxBound = let ones = narrow (-1) in if widen ones < 0 then Narrow (unsafeShiftR (bitsOf ones) 1) else ones

instance Width t => Num (Narrow t) where
  Narrow x + Narrow y = narrow (x + y)
  Narrow x - Narrow y = narrow (x - y)
  Narrow x * Narrow y = narrow (x * y)
  negate (Narrow x) = narrow (negate x)
  abs (Narrow x) = narrow (abs x)
  signum (Narrow x) = Narrow (signum x)
  fromInteger n = narrow (fromInteger n)
  fromInt n = narrow n
  fromWord n = narrow (fromWord n)
  positivePower (Narrow x) n = narrow (positivePower x n)
  hasStrictArithmetic _ = True

instance Width t => Real (Narrow t) where
  toRational (Narrow x) = toRational x
  convertReal (Narrow x) = fromDouble (fromInt x)

instance Width t => Integral (Narrow t) where
  quot (Narrow x) (Narrow y) = fitQuotient (quot x y)
  div (Narrow x) (Narrow y) = fitQuotient (div x y)
  rem (Narrow x) (Narrow y) = Narrow (rem x y)
  mod (Narrow x) (Narrow y) = Narrow (mod x y)
  quotRem (Narrow x) (Narrow y) = fitDivision (quotRem x y)
  divMod (Narrow x) (Narrow y) = fitDivision (divMod x y)
  toInteger (Narrow x) = toInteger x
  convertIntegral (Narrow x) = fromInt x
  {-# INLINE quot #-}
  {-# INLINE div #-}
  {-# INLINE rem #-}
  {-# INLINE mod #-}
  {-# INLINE quotRem #-}
  {-# INLINE divMod #-}

fitQuotient :: Width t => Int -> Narrow t
fitQuotient q = case narrow q of x -> if widen x == q then x else overflowError
{-# INLINE fitQuotient #-}

fitDivision :: Width t => (Int, Int) -> (Narrow t, Narrow t)
fitDivision (!q, !r) = case narrow q of !x -> if widen x == q then (x, Narrow r) else (overflowError, Narrow r)
{-# INLINE fitDivision #-}

instance Width t => Enum (Narrow t) where
  succ x = if x == maxBound then enumStepError "succ" (nameOf x) "maxBound" else x + 1
  pred x = if x == minBound then enumStepError "pred" (nameOf x) "minBound" else x - 1
  toEnum n = case narrow n of
    x -> if widen x == n then x else enumTagError (nameOf x) n (minBound `asTypeOf` x, maxBound `asTypeOf` x)
  fromEnum (Narrow x) = x
  enumFrom x = boundedEnumFrom x
  enumFromThen x next = boundedEnumFromThen x next
  enumFromTo (Narrow x) (Narrow limit) = countUp Narrow x limit
  enumFromThenTo (Narrow x) (Narrow next) (Narrow limit) = countBy Narrow x next limit
  {-# INLINE enumFromTo #-}
  {-# INLINE enumFromThenTo #-}

instance Width t => Ix (Narrow t) where
  range (low, high) = enumFromTo low high
  unsafeIndex (Narrow low, _) (Narrow i) = i - low
  inRange (low, high) i = low <= i && i <= high

instance Width t => Read (Narrow t) where
  readsPrec _ text = readNumber readWhole text

instance Width t => Bits (Narrow t) where
  Narrow x .&. Narrow y = Narrow (x .&. y)
  Narrow x .|. Narrow y = Narrow (x .|. y)
  xor (Narrow x) (Narrow y) = Narrow (xor x y)
  complement (Narrow x) = narrow (complement x)
  shiftL (Narrow x) n = narrow (shiftL x n)
  shiftR (Narrow x) n = Narrow (shiftR x n)
  unsafeShiftL (Narrow x) n = narrow (unsafeShiftL x n)
  unsafeShiftR (Narrow x) n = Narrow (unsafeShiftR x n)
  rotate x n = case n .&. (widthOf x - 1) of
    left -> narrow (unsafeShiftL (bitsOf x) left .|. unsafeShiftR (bitsOf x) (widthOf x - left))
  zeroBits = Narrow 0
  bit i = bitDefault i
  testBit x i = testBitDefault x i
  bitSizeMaybe x = Just (widthOf x)
  isSigned x = minBound < (0 `asTypeOf` x)
  popCount x = popCount (bitsOf x)
  {-# INLINE shiftL #-}
  {-# INLINE shiftR #-}
  {-# INLINE rotate #-}

instance Width t => FiniteBits (Narrow t) where
  finiteBitSize x = widthOf x
  countLeadingZeros x = countLeadingZeros (bitsOf x) - (64 - widthOf x)
  countTrailingZeros x = min (widthOf x) (countTrailingZeros (widen x))

newtype Int8 = Int8 (Narrow Int8)
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

instance Width Int8 where
  narrow (I# n) = Narrow (I# (narrow8Int# n))
  widthOf _ = 8
  nameOf _ = "Int8"

newtype Int16 = Int16 (Narrow Int16)
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

instance Width Int16 where
  narrow (I# n) = Narrow (I# (narrow16Int# n))
  widthOf _ = 16
  nameOf _ = "Int16"

newtype Int32 = Int32 (Narrow Int32)
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

instance Width Int32 where
  narrow (I# n) = Narrow (I# (narrow32Int# n))
  widthOf _ = 32
  nameOf _ = "Int32"

newtype Int64 = Int64 Int
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype Word8 = Word8 (Narrow Word8)
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

instance Width Word8 where
  narrow (I# n) = Narrow (I# (andI# n 0xff#))
  widthOf _ = 8
  nameOf _ = "Word8"

newtype Word16 = Word16 (Narrow Word16)
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

instance Width Word16 where
  narrow (I# n) = Narrow (I# (andI# n 0xffff#))
  widthOf _ = 16
  nameOf _ = "Word16"

newtype Word32 = Word32 (Narrow Word32)
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

instance Width Word32 where
  narrow (I# n) = Narrow (I# (andI# n 0xffffffff#))
  widthOf _ = 32
  nameOf _ = "Word32"

newtype Word64 = Word64 Word
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)
