-- The right to use a region, as a monad transformer. The public modules hide whatever could forge or keep one.
module Whnf.Region.Capability
  ( RW, RO, Imm, Mode, RegionT (..), Scope, Unlift (..), Store (..), ownHeap, bumpHeap
  , runWith, inRegion, withStore, checkedWith, primitive, effect
  ) where

import Control.Applicative (liftA2)
import Control.Exception (toException)
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import GHC.Base (IO (..), unIO)
import GHC.Exts
import Whnf.Fault.Type

-- Read and write; read while others may write; read while nobody may.
data RW
data RO
data Imm

-- Where a region's slots are made: see rts/primops/region.h.
data Store = Store Int#

ownHeap, bumpHeap :: Store
ownHeap = Store 0#
bumpHeap = Store 1#

newtype RegionT m r p a = RegionT (Store -> p a)

runWith :: Store -> RegionT m r p a -> p a
runWith store (RegionT body) = body store

instance Functor p => Functor (RegionT m r p) where
  fmap f body = RegionT (oneShot (\store -> fmap f (runWith store body)))

instance Applicative p => Applicative (RegionT m r p) where
  pure x = RegionT (\_ -> pure x)
  f <*> x = RegionT (oneShot (\store -> runWith store f <*> runWith store x))
  liftA2 f x y = RegionT (oneShot (\store -> liftA2 f (runWith store x) (runWith store y)))
  x *> y = RegionT (oneShot (\store -> runWith store x *> runWith store y))

instance Monad p => Monad (RegionT m r p) where
  body >>= next = RegionT (oneShot (\store -> runWith store body >>= \x -> runWith store (next x)))
  x >> y = RegionT (oneShot (\store -> runWith store x >> runWith store y))

instance MonadFail p => MonadFail (RegionT m r p) where
  fail message = lift (fail message)

instance MonadTrans (RegionT m r) where
  lift action = RegionT (\_ -> action)

instance MonadIO p => MonadIO (RegionT m r p) where
  liftIO action = RegionT (\_ -> liftIO action)

-- Scope and Mode are closed, since a program cannot name their superclasses.
class Unlift p where
  withRunInIO :: ((forall x. p x -> IO x) -> IO a) -> p a

instance Unlift IO where
  withRunInIO use = use id
  {-# INLINE withRunInIO #-}

instance Unlift p => Unlift (RegionT m r p) where
  withRunInIO use = RegionT (oneShot (\store -> withRunInIO (\inIO -> use (\body -> inIO (runWith store body)))))
  {-# INLINE withRunInIO #-}

class (MonadIO p, MonadFail p, Unlift p) => Scope p
instance Scope IO
instance Scope p => Scope (RegionT m r p)

-- How a mode tells that a reference is not stale.
newtype Check m = Check (forall a. Store -> Ref# a -> IO ())

class Checks m where
  check :: Check m

instance Checks RW where
  check = Check checkRef

instance Checks RO where
  check = Check checkRef

instance Checks Imm where
  check = Check (\_ ref -> require (isUnpoisoned# ref))

class Checks m => Mode m
instance Mode RW
instance Mode RO
instance Mode Imm

checkRef :: Store -> Ref# a -> IO ()
checkRef (Store store) ref = case andI# store 1# of
  0# -> require (isCurrent# ref)
  _ -> require (isUnpoisoned# ref)
{-# INLINE checkRef #-}

require :: (State# RealWorld -> (# State# RealWorld, Int# #)) -> IO ()
require test = IO $ \s -> case test s of
  (# s', 0# #) -> unIO dangling s'
  (# s', _ #) -> (# s', () #)
{-# INLINE require #-}

dangling :: IO a
dangling = IO (\s -> raiseIO# (toException DanglingRef) s)

withStore :: Scope p => (Store -> IO a) -> RegionT m r p a
withStore action = RegionT (oneShot (\store -> liftIO (action store)))
{-# INLINE withStore #-}

-- Checks the reference as the mode asks, and then runs the action.
checkedWith :: forall m r p a b. (Mode m, Scope p) => Ref# a -> (Store -> IO b) -> RegionT m r p b
checkedWith ref action = case check :: Check m of Check test -> withStore (\store -> test store ref >> action store)
{-# INLINE checkedWith #-}

-- A negative limit is none.
inRegion :: Int -> e -> IO a -> IO a
inRegion (I# limit) failure (IO action) = IO (\s -> region# limit failure action s)
{-# INLINE inRegion #-}

-- A primop that returns a Fault.
primitive :: (State# RealWorld -> (# State# RealWorld, Int# #)) -> IO ()
primitive action = IO (\s -> case action s of (# s', code #) -> unIO (checkFault code) s')
{-# INLINE primitive #-}

effect :: (State# RealWorld -> State# RealWorld) -> IO ()
effect change = IO (\s -> case change s of s' -> (# s', () #))
{-# INLINE effect #-}
