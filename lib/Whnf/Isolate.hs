-- Heaps with one owner, which are borrowed to be read or changed. See docs/regions.md.
module Whnf.Isolate
  ( Isolate, newIsolate, newBumpIsolate, open, view, imm, destroy
  , Frozen, freeze, frozen
  , module Whnf.Region
  ) where

import Control.Exception
import GHC.Base (IO (..), unIO)
import GHC.Exts
import Whnf.Region
import Whnf.Region.Capability

data Isolate f = Isolate Shared#
data Frozen f = Frozen Shared#

-- The modes are numbered in rts/region/isolate.h.
borrow :: Shared# -> Int# -> (Store -> IO a) -> IO a
borrow handle mode action = primitive (mayBorrow# handle mode) >> IO (\s -> borrow# handle mode begin s)
  where begin s = case isolateStore# handle s of (# s', store #) -> unIO (action (Store store)) s'
{-# INLINE borrow #-}

fromRoot :: Scope p => Shared# -> Int# -> (f r -> RegionT m r p a) -> p a
fromRoot handle mode body = withRunInIO $ \inIO -> borrow handle mode $ \store@(Store address) -> do
  root <- IO (isolateRoot# address)
  inIO (runWith store (body root))
{-# INLINE fromRoot #-}

create :: Int# -> (Store -> IO (f r)) -> IO (Isolate f)
create neverFrees build = do
  isolate@(Isolate handle) <- IO (\s -> case newIsolate# neverFrees s of (# s', handle #) -> (# s', Isolate handle #))
  let fill store@(Store address) = build store >>= \root -> primitive (setIsolateRoot# address root)
  borrow handle 0# fill `onException` effect (destroyIsolate# handle)
  pure isolate

newIsolate :: Scope p => (forall r. RegionT RW r p (f r)) -> p (Isolate f)
newIsolate body = withRunInIO (\inIO -> create 0# (\store -> inIO (runWith store body)))
{-# INLINE newIsolate #-}

-- Freeing a slot here does nothing, so no reference is ever stale and no generation is checked.
newBumpIsolate :: Scope p => (forall r. RegionT RW r p (f r)) -> p (Isolate f)
newBumpIsolate body = withRunInIO (\inIO -> create 1# (\store -> inIO (runWith store body)))
{-# INLINE newBumpIsolate #-}

open :: Scope p => Isolate f -> (forall r. f r -> RegionT RW r p a) -> p a
open (Isolate handle) body = fromRoot handle 0# body
{-# INLINE open #-}

-- May overlap `open`.
view :: Scope p => Isolate f -> (forall r. f r -> RegionT RO r p a) -> p a
view (Isolate handle) body = fromRoot handle 1# body
{-# INLINE view #-}

-- Never overlaps `open`, so its reads check no generation.
imm :: Scope p => Isolate f -> (forall r. f r -> RegionT Imm r p a) -> p a
imm (Isolate handle) body = fromRoot handle 2# body
{-# INLINE imm #-}

destroy :: Scope p => Isolate f -> p ()
destroy (Isolate handle) = liftIO (primitive (mayMoveIsolate# handle) >> effect (destroyIsolate# handle))

-- Gives up the isolate, for a value that never changes and that any number of tasks may share.
freeze :: Scope p => Isolate f -> p (Frozen f)
freeze (Isolate handle) = liftIO $ do
  primitive (mayMoveIsolate# handle)
  IO (\s -> case freezeIsolate# handle s of (# s', holder #) -> (# s', Frozen holder #))

frozen :: Scope p => Frozen f -> (forall r. f r -> RegionT Imm r p a) -> p a
frozen (Frozen holder) body = fromRoot holder 2# body
{-# INLINE frozen #-}
