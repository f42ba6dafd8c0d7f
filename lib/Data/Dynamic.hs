module Data.Dynamic (Dynamic, toDyn, fromDyn, fromDynamic, dynTypeRep, Typeable) where

import Control.Exception (Exception)
import Data.Maybe (fromMaybe)
import Data.Typeable

data Dynamic = forall a. Typeable a => Dynamic a

instance Show Dynamic where showsPrec _ value = showString "<<" . shows (dynTypeRep value) . showString ">>"
instance Exception Dynamic

toDyn :: Typeable a => a -> Dynamic
toDyn = Dynamic

fromDynamic :: Typeable a => Dynamic -> Maybe a
fromDynamic (Dynamic x) = cast x

fromDyn :: Typeable a => Dynamic -> a -> a
fromDyn value fallback = fromMaybe fallback (fromDynamic value)

dynTypeRep :: Dynamic -> TypeRep
dynTypeRep (Dynamic x) = typeOf x
