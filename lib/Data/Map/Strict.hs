-- Finite maps from ordered keys, whose values are evaluated before they are stored.
module Data.Map.Strict (module Data.Map.Strict, module Whnf.Map.Common) where

import Whnf.Strictly

{-# INCLUDE Whnf/Map/Values.inc #-}
