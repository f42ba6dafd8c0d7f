-- The lazy reader, writer and state in one: a result triple is taken apart only when one of its parts is needed.
module Control.Monad.Trans.RWS.Lazy where

import Whnf.Lazily

{-# INCLUDE Whnf/Transformers/RWS.inc #-}
