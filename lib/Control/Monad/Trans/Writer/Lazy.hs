-- The lazy writer transformer: an action's result pair is taken apart only when one of its parts is needed.
module Control.Monad.Trans.Writer.Lazy where

import Whnf.Lazily

{-# INCLUDE Whnf/Transformers/Writer.inc #-}
