module Shapes (module Shapes, module S) where

import Shapes.Square as S hiding (area)
import qualified Shapes.Square as S (area)

class Shape a where
  area :: a -> Int

instance Shape Square where
  area = S.area
