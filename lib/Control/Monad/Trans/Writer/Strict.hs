-- The strict writer transformer: an action's result pair is taken apart before the next action runs.
module Control.Monad.Trans.Writer.Strict where

import Whnf.Strictly

{-# INCLUDE Whnf/Transformers/Writer.inc #-}
