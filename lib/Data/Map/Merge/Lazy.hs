module Data.Map.Merge.Lazy (module Data.Map.Merge.Lazy, module Whnf.Map.Merge) where

import qualified Data.Map.Lazy as Map
import Whnf.Lazily

{-# INCLUDE Whnf/Map/Tactics.inc #-}
