-- Finite maps from ordered keys, whose values are stored unevaluated.
module Data.Map.Lazy (module Data.Map.Lazy, module Whnf.Map.Common) where

import Whnf.Lazily

{-# INCLUDE Whnf/Map/Values.inc #-}
