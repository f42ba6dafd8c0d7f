-- The elements of Data.Text and Data.ByteString.Char8.
module Whnf.Packed.Characters where

type Element = Char

inward, outward :: Char -> Char
inward c = c
outward c = c
