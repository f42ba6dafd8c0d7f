module GHC.Ix (Ix (..), indexError) where

import Whnf.Base
