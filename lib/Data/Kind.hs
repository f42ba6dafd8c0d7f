-- Names for kinds, for use in kind signatures.
module Data.Kind (Type, Constraint) where

data Type
data Constraint
