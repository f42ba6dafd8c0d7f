module Control.Category (Category (..), (<<<), (>>>)) where

import Prelude ()
import qualified Prelude

infixr 9 .
infixr 1 <<<, >>>

class Category k where
  id :: k a a
  (.) :: k b c -> k a b -> k a c

instance Category (->) where
  id = Prelude.id
  (.) = (Prelude..)

(<<<) :: Category k => k b c -> k a b -> k a c
g <<< f = g . f

(>>>) :: Category k => k a b -> k b c -> k a c
f >>> g = g . f
