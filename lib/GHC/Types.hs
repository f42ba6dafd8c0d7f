module GHC.Types
  ( Bool (..), Ordering (..), Char (..), Int (..), Word (..), Float (..), Double (..), IO (..), isTrue#
  , Type, Constraint
  ) where

import Data.Kind
import Whnf.Base
