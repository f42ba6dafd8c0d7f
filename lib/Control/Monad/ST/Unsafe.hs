module Control.Monad.ST.Unsafe (unsafeInterleaveST, unsafeDupableInterleaveST, unsafeIOToST, unsafeSTToIO) where

import Whnf.Base (ST, unsafeCoerce#, unsafeInterleaveST)

unsafeDupableInterleaveST :: ST s a -> ST s a
unsafeDupableInterleaveST = unsafeInterleaveST

unsafeIOToST :: IO a -> ST s a
unsafeIOToST action = unsafeCoerce# action

unsafeSTToIO :: ST s a -> IO a
unsafeSTToIO action = unsafeCoerce# action
