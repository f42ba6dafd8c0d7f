module GHC.IO
  ( IO (..), unIO, FilePath, stToIO, ioToST, unsafeIOToST, unsafeSTToIO
  , unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO
  , catch, throwIO, evaluate, bracket, finally, onException
  , MaskingState (..), getMaskingState, mask, mask_, uninterruptibleMask, uninterruptibleMask_, interruptible
  ) where

import Control.Exception
import Control.Monad.ST.Unsafe
import System.IO.Unsafe
import Whnf.Base (IO (..), ioToST, stToIO, unIO)
