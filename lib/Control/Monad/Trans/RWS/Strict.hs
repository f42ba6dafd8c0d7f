-- The strict reader, writer and state in one: a result triple is taken apart before the next action runs.
module Control.Monad.Trans.RWS.Strict where

import Whnf.Strictly

{-# INCLUDE Whnf/Transformers/RWS.inc #-}
