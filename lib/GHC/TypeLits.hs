-- Numbers and strings as types. Each is a type constructor whose name is its literal, so Typeable knows its value.
module GHC.TypeLits (Nat, Symbol, KnownNat, natVal, KnownSymbol, symbolVal) where

import Data.Typeable

data Nat
data Symbol

class Typeable n => KnownNat n
instance Typeable n => KnownNat n

class Typeable s => KnownSymbol s
instance Typeable s => KnownSymbol s

literal :: Typeable a => proxy a -> String
literal = tyConName . typeRepTyCon . typeRep

natVal :: KnownNat n => proxy n -> Integer
natVal = read . literal

symbolVal :: KnownSymbol s => proxy s -> String
symbolVal = init . tail . literal
