-- The arithmetic types of C, on a machine whose `long` has 64 bits.
module Foreign.C.Types where

import Data.Bits
import Data.Int
import Data.Ix
import Data.Word

newtype CChar = CChar Int8
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CSChar = CSChar Int8
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CUChar = CUChar Word8
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CShort = CShort Int16
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CUShort = CUShort Word16
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CInt = CInt Int32
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CUInt = CUInt Word32
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CLong = CLong Int64
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CULong = CULong Word64
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CLLong = CLLong Int64
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CULLong = CULLong Word64
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CSize = CSize Word64
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CPtrdiff = CPtrdiff Int64
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CBool = CBool Word8
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CTime = CTime Int64
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CClock = CClock Int64
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Num, Real, Integral, Bits, FiniteBits, Show, Read)

newtype CFloat = CFloat Float
  deriving newtype (Eq, Ord, Enum, Num, Real, Fractional, Floating, RealFrac, RealFloat, Show, Read)

newtype CDouble = CDouble Double
  deriving newtype (Eq, Ord, Enum, Num, Real, Fractional, Floating, RealFrac, RealFloat, Show, Read)
