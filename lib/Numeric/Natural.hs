module Numeric.Natural (Natural) where

import Data.Bits
import Whnf.Base

newtype Natural = Natural Integer
  deriving newtype (Eq, Ord, Ix, Real, Integral, Show)

instance Num Natural where
  Natural x + Natural y = Natural (x + y)
  Natural x - Natural y = fromInteger (x - y)
  Natural x * Natural y = Natural (x * y)
  abs x = x
  signum (Natural x) = Natural (signum x)
  fromInteger n = if n < 0 then underflowError else Natural n
  positivePower (Natural x) n = Natural (positivePower x n)
  hasStrictArithmetic _ = True

instance Enum Natural where
  succ x = x + 1
  pred x = x - 1
  toEnum n = if n < 0 then errorWithoutStackTrace "toEnum: unexpected negative Int" else fromInt n
  fromEnum (Natural x)
    | x > toInteger (maxBound :: Int) = errorWithoutStackTrace "fromEnum: out of Int range"
    | otherwise = fromInteger x
  enumFrom (Natural x) = map Natural [x ..]
  enumFromThen (Natural x) (Natural next) = map Natural (if next >= x then [x, next ..] else [x, next .. 0])
  enumFromTo (Natural x) (Natural limit) = map Natural [x .. limit]
  enumFromThenTo (Natural x) (Natural next) (Natural limit) = map Natural [x, next .. limit]

instance Read Natural where
  readsPrec p text = [(Natural n, rest) | (n, rest) <- readsPrec p text, n >= 0]

instance Bits Natural where
  Natural x .&. Natural y = Natural (x .&. y)
  Natural x .|. Natural y = Natural (x .|. y)
  xor (Natural x) (Natural y) = Natural (xor x y)
  complement _ = errorWithoutStackTrace "Bits.complement: Natural complement undefined"
  shift (Natural x) n = Natural (shift x n)
  rotate x n = shift x n
  bit i = Natural (bit i)
  clearBit (Natural x) i = Natural (clearBit x i)
  testBit (Natural x) i = testBit x i
  bitSizeMaybe _ = Nothing
  isSigned _ = False
  popCount (Natural x) = popCount x
