-- Finite maps from Int, whose values are evaluated before they are stored.
module Data.IntMap.Strict (module Data.IntMap.Strict, module Whnf.IntMap.Common) where

import Whnf.Strictly

{-# INCLUDE Whnf/IntMap/Values.inc #-}
