-- The sized integers, with the constructors that they have in GHC.
module GHC.Int (Int (..), Int8 (I8#), Int16 (I16#), Int32 (I32#), Int64 (I64#)) where

import Whnf.Base
import Whnf.Sized

pattern I8# :: Int# -> Int8
pattern I8# n = Int8 (Narrow (I# n))

pattern I16# :: Int# -> Int16
pattern I16# n = Int16 (Narrow (I# n))

pattern I32# :: Int# -> Int32
pattern I32# n = Int32 (Narrow (I# n))

pattern I64# :: Int# -> Int64
pattern I64# n = Int64 (I# n)
