{-# LANGUAGE PatternSynonyms #-}
module Shapes.Square (Square (side, Unit), square, area, (<+>)) where

infixl 6 <+>

data Square = Square {side :: Int} deriving Show

pattern Unit :: Square
pattern Unit = Square 1

square :: Int -> Square
square = Square

area :: Square -> Int
area s = side s ^ 2

(<+>) :: Square -> Square -> Square
a <+> b = Square (side a + side b)
