module Data.Typeable
  ( Typeable, typeOf, typeRep, cast, gcast, eqT, (:~:) (..), Proxy (..)
  , TypeRep, showsTypeRep, splitTyConApp, typeRepArgs, typeRepTyCon, TyCon, tyConName
  ) where

import Data.Char (isUpper)
import Data.Proxy
import Data.Type.Equality
import Whnf.Base (Typeable (..), TypeRep (..), cast, intersperse, sameTypeRep, unpackCStringUtf8#, unsafeCoerce#)

typeRep :: forall proxy a. Typeable a => proxy a -> TypeRep
typeRep _ = typeRep# (Proxy :: Proxy a)

typeOf :: forall a. Typeable a => a -> TypeRep
typeOf _ = typeRep# (Proxy :: Proxy a)

gcast :: forall a b c. (Typeable a, Typeable b) => c a -> Maybe (c b)
gcast x
  | typeRep (Proxy :: Proxy a) == typeRep (Proxy :: Proxy b) = Just (unsafeCoerce# x)
  | otherwise = Nothing
{-# NOINLINE gcast #-}

eqT :: forall a b. (Typeable a, Typeable b) => Maybe (a :~: b)
eqT = gcast (Refl :: a :~: a)

-- Holds the qualified name.
newtype TyCon = TyCon String
  deriving (Eq, Ord)

instance Show TyCon where
  showsPrec _ constructor = showString (tyConName constructor)

tyConName :: TyCon -> String
tyConName (TyCon qualified) = unqualify qualified
  where
    unqualify name = case break (== '.') name of
      (c : _, _ : rest@(_ : _)) | isUpper c -> unqualify rest
      _ -> name

splitTyConApp :: TypeRep -> (TyCon, [TypeRep])
splitTyConApp rep = go rep []
  where
    go (TypeConstructor name) arguments = (TyCon (unpackCStringUtf8# name), arguments)
    go (TypeApplication function argument) arguments = go function (argument : arguments)

typeRepTyCon :: TypeRep -> TyCon
typeRepTyCon = fst . splitTyConApp

typeRepArgs :: TypeRep -> [TypeRep]
typeRepArgs = snd . splitTyConApp

instance Eq TypeRep where
  (==) = sameTypeRep

instance Ord TypeRep where
  compare a b = compare (splitTyConApp a) (splitTyConApp b)

instance Show TypeRep where
  showsPrec precedence rep = case (tyConName constructor, arguments) of
    (name, []) -> showString name
    ("[]", [element]) -> showChar '[' . shows element . showChar ']'
    ("->", [from, to]) -> showParen (precedence > 8) (showsPrec 9 from . showString " -> " . showsPrec 8 to)
    ('(' : commas, _) | length commas == length arguments -> showParen True (joined ',' shownArguments)
    (name, _) -> showParen (precedence > 9) (joined ' ' (showString name : shownArguments))
    where
      (constructor, arguments) = splitTyConApp rep
      shownArguments = map (showsPrec 10) arguments
      joined separator parts = foldr (.) id (intersperse (showChar separator) parts)

showsTypeRep :: TypeRep -> ShowS
showsTypeRep = shows
