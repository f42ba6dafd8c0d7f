module Data.Map.Merge.Strict (module Data.Map.Merge.Strict, module Whnf.Map.Merge) where

import qualified Data.Map.Strict as Map
import Whnf.Strictly

{-# INCLUDE Whnf/Map/Tactics.inc #-}
