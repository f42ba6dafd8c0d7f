-- Time since some fixed moment, which never goes back.
module GHC.Clock (getMonotonicTime, getMonotonicTimeNSec) where

import Data.Word (Word64)
import Whnf.Base

getMonotonicTimeNSec :: IO Word64
getMonotonicTimeNSec = IO (\s -> case monotonicNanoseconds# s of (# s', time #) -> (# s', fromIntegral (I# time) #))

-- In seconds.
getMonotonicTime :: IO Double
getMonotonicTime = fmap (\time -> fromIntegral time / 1e9) getMonotonicTimeNSec
