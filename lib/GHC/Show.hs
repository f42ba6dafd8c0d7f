module GHC.Show
  (module Text.Show, showLitChar, showLitString, showSpace, showCommaSpace, intToDigit, appPrec, appPrec1) where

import Data.Char
import Text.Show
import Whnf.Base (showCommaSpace, showLitString, showSpace)

appPrec, appPrec1 :: Int
appPrec = 10
appPrec1 = 11
