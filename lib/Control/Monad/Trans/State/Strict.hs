-- The strict state transformer: an action's result pair is taken apart before the next action runs.
module Control.Monad.Trans.State.Strict where

import Whnf.Strictly

{-# INCLUDE Whnf/Transformers/State.inc #-}
