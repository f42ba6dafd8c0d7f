-- Types at run time, as far as exceptions need them. The compiler makes every instance of Typeable.

data Proxy a = Proxy

-- A constructor is known by its qualified name.
data TypeRep = TypeConstructor Addr# | TypeApplication TypeRep TypeRep

class Typeable a where
  typeRep# :: Proxy a -> TypeRep

mkTypeRep :: Addr# -> TypeRep
mkTypeRep name = TypeConstructor name

applyTypeRep :: TypeRep -> TypeRep -> TypeRep
applyTypeRep function argument = TypeApplication function argument

sameTypeRep :: TypeRep -> TypeRep -> Bool
sameTypeRep (TypeConstructor a) (TypeConstructor b) = sameCString a b 0#
sameTypeRep (TypeApplication f x) (TypeApplication g y) = if sameTypeRep f g then sameTypeRep x y else False
sameTypeRep _ _ = False

sameCString :: Addr# -> Addr# -> Int# -> Bool
sameCString a b i = case indexCharOffAddr# a i of
  c -> case eqChar# c (indexCharOffAddr# b i) of
    0# -> False
    _ -> case c of
      '\0'# -> True
      _ -> sameCString a b (i +# 1#)

cast :: forall a b. (Typeable a, Typeable b) => a -> Maybe b
cast x
  | sameTypeRep from to = Just (unsafeCoerce# x)
  | otherwise = Nothing
  where
    !from = typeRep# (Proxy :: Proxy a)
    !to = typeRep# (Proxy :: Proxy b)
{-# NOINLINE cast #-}

infix 4 ~

-- The compiler solves this too. The dependencies only tell it which signatures are ambiguous.
class a ~ b | a -> b, b -> a
