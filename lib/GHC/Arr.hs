module GHC.Arr (module Data.Array, numElements, unsafeAt) where

import Data.Array
import Data.Array.Base (numElements, unsafeAt)
