module Text.ParserCombinators.Parsec.Language (module Exports) where

import Text.Parsec.Language as Exports
import Text.Parsec.Token as Exports (GenLanguageDef (..))
