module GHC.ST (ST (..), STRep, runST, unsafeInterleaveST, unsafeDupableInterleaveST) where

import Control.Monad.ST.Unsafe
import Whnf.Base (ST (..), State#, runST)

type STRep s a = State# s -> (# State# s, a #)
