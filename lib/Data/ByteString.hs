module Data.ByteString (ByteString, module Data.ByteString) where

import Whnf.Packed.Octets

{-# INCLUDE Whnf/Packed/Sequence.inc #-}
{-# INCLUDE Whnf/Packed/Bytes.inc #-}
{-# INCLUDE Whnf/Packed/Files.inc #-}
