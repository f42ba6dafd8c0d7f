-- Scopes with heaps of their own, and the slots in them. See docs/regions.md.
module Whnf.Region
  ( RW, RO, Imm, Mode, RegionT, Scope, lift, liftIO, MonadIO
  , withRegion, withRegionLimit, withBumpRegion, scoped
  , module Whnf.Region.Slots
  ) where

import Control.Exception
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import System.IO.Unsafe (unsafePerformIO)
import Whnf.Fault.Type
import Whnf.Region.Capability
import Whnf.Region.Slots

enter :: Scope p => Store -> Int -> e -> RegionT RW r p a -> p a
enter store limit failure body = withRunInIO (\inIO -> inRegion limit failure (inIO (runWith store body)))
{-# INLINE enter #-}

withRegion :: Scope p => (forall r. RegionT RW r p a) -> p a
withRegion body = enter ownHeap (-1) () body
{-# INLINE withRegion #-}

-- Raises HeapLimit once more than that many bytes are live in the region and those within it.
withRegionLimit :: Scope p => Int -> (forall r. RegionT RW r p a) -> p a
withRegionLimit limit body = enter ownHeap (max 0 limit) (toException HeapLimit) body
{-# INLINE withRegionLimit #-}

-- Freeing a slot here does nothing, so no reference is ever stale and no generation is checked.
withBumpRegion :: Scope p => (forall r. RegionT RW r p a) -> p a
withBumpRegion body = enter bumpHeap (-1) () body
{-# INLINE withBumpRegion #-}

-- Evaluates to weak head normal form in a region of its own.
scoped :: a -> a
scoped x = unsafePerformIO (inRegion (-1) () (evaluate x))
{-# NOINLINE scoped #-}
