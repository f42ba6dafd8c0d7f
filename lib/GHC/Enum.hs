module GHC.Enum (Bounded (..), Enum (..), boundedEnumFrom, boundedEnumFromThen) where

import Whnf.Base
