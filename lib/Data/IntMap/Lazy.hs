-- Finite maps from Int, whose values are stored unevaluated.
module Data.IntMap.Lazy (module Data.IntMap.Lazy, module Whnf.IntMap.Common) where

import Whnf.Lazily

{-# INCLUDE Whnf/IntMap/Values.inc #-}
