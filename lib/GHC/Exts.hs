module GHC.Exts
  ( -- Primitives, and the boxes around them
    module GHC.Prim, Int (..), Word (..), Char (..), Float (..), Double (..), isTrue#
  , unpackCString#, unpackCStringUtf8#
    -- Primops that the library defines
  , quotRemInt#, addIntC#, subIntC#, quotRemWord#, plusWord2#, timesWord2#
  , shiftL#, shiftRL#, iShiftL#, iShiftRA#, iShiftRL#
    -- Talking to the optimiser
  , build, augment, inline, lazy, oneShot
    -- Lists and strings
  , IsString (..), Down (..), groupWith, sortWith, the, Constraint, Coercible, coerce
  ) where

import Data.Coerce
import Data.Kind
import Data.List (groupBy, sortBy)
import Data.Ord
import Data.String
import GHC.Prim
import Whnf.Base

-- The optimiser makes its own choice.
inline :: a -> a
inline x = x

sortWith :: Ord b => (a -> b) -> [a] -> [a]
sortWith key = sortBy (comparing key)

groupWith :: Ord b => (a -> b) -> [a] -> [[a]]
groupWith key = groupBy ((==) `on` key) . sortWith key

the :: Eq a => [a] -> a
the [] = errorWithoutStackTrace "GHC.Exts.the: empty list"
the (x : xs)
  | all (== x) xs = x
  | otherwise = errorWithoutStackTrace "GHC.Exts.the: non-identical list"
