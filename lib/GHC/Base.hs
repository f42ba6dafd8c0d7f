module GHC.Base
  ( module GHC.Prim, module GHC.Types, Maybe (..), NonEmpty (..), String
  , Eq (..), Ord (..), Semigroup (..), Monoid (..)
  , Functor (..), Applicative (..), Alternative (..), Monad (..), MonadPlus (..)
  , (&&), (||), not, otherwise, id, const, (.), flip, ($), ($!), until, asTypeOf, assert
  , error, errorWithoutStackTrace, undefined
  , (<**>), liftA, liftA3, (=<<), join, when, ap, liftM, liftM2, liftM3, liftM4, liftM5, unIO, returnIO, bindIO, thenIO
  , foldr, map, (++), build, augment, eqString, unpackCString#, unpackCStringUtf8#, inline, lazy, oneShot
  , ord, unsafeChr, minInt, maxInt, quotInt, remInt, divInt, modInt, quotRemInt, divModInt
  , quotRemInt#, divModInt#, addIntC#, subIntC#, quotRemWord#, plusWord2#, timesWord2#
  , shiftL#, shiftRL#, iShiftL#, iShiftRA#, iShiftRL#
  ) where

import Control.Applicative (liftA, liftA3, (<**>))
import Control.Monad (liftM3, liftM4, liftM5)
import GHC.Exts (inline)
import GHC.List (foldr)
import GHC.Prim
import GHC.Types
import Prelude ()
import Whnf.Base hiding (foldr)

returnIO :: a -> IO a
returnIO = pure

bindIO :: IO a -> (a -> IO b) -> IO b
bindIO = (>>=)

thenIO :: IO a -> IO b -> IO b
thenIO = (>>)

minInt, maxInt :: Int
minInt = minBound
maxInt = maxBound

quotInt, remInt, divInt, modInt :: Int -> Int -> Int
quotInt = quot
remInt = rem
divInt = div
modInt = mod

quotRemInt, divModInt :: Int -> Int -> (Int, Int)
quotRemInt = quotRem
divModInt = divMod
