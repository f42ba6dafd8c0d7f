-- Processor time, in picoseconds.
module System.CPUTime (getCPUTime, cpuTimePrecision) where

import Whnf.Base

getCPUTime :: IO Integer
getCPUTime = IO (\s -> case cpuNanoseconds# s of (# s', time #) -> (# s', toInteger (I# time) * cpuTimePrecision #))

cpuTimePrecision :: Integer
cpuTimePrecision = 1000
