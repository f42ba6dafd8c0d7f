-- The names of Parsec 2.
module Text.ParserCombinators.Parsec (module Exports, CharParser, pzero) where

import Text.Parsec as Exports hiding (Parsec, ParsecT, Stream (..), crlf, endOfLine, modifyState, putState)
import qualified Text.Parsec as Parsec
import Text.Parsec.String as Exports

type CharParser u = GenParser Char u

pzero :: GenParser t u a
pzero = Parsec.parserZero
