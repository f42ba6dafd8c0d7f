-- How a Text is stored: four bytes to a character.
module Whnf.Packed.Text where

{-# INCLUDE Whnf/Packed/Storage.inc #-}

-- The array, the start and the size.
data Text = Packed ByteArray# !Int !Int
type Packed = Text

width :: Int
width = 4

peek :: ByteArray# -> Int# -> Char#
peek array i = indexWideCharArray# array i

poke :: Buffer -> Int# -> Char# -> State# RealWorld -> State# RealWorld
poke buffer i c s = writeWideCharArray# buffer i c s

-- For messages.
home :: String
home = "Data.Text"
