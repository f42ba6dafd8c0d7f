-- How a ByteString is stored: the low byte of each character.
module Whnf.Packed.ByteString where

{-# INCLUDE Whnf/Packed/Storage.inc #-}

-- The array, the start and the size.
data ByteString = Packed ByteArray# !Int !Int
type Packed = ByteString

width :: Int
width = 1

peek :: ByteArray# -> Int# -> Char#
peek array i = indexCharArray# array i

poke :: Buffer -> Int# -> Char# -> State# RealWorld -> State# RealWorld
poke buffer i c s = writeCharArray# buffer i c s

-- For messages.
home :: String
home = "Data.ByteString"
