{-# LANGUAGE DerivingVia #-}
newtype N = N Int deriving Show via Bool -- error here
main = print (N 1)
