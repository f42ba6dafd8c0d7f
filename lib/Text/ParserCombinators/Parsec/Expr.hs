module Text.ParserCombinators.Parsec.Expr (Assoc (..), Operator (..), OperatorTable, buildExpressionParser) where

import Text.Parsec.Expr (Assoc (..))
import qualified Text.Parsec.Expr as General
import Text.Parsec.String (GenParser)

data Operator t u a = Infix (GenParser t u (a -> a -> a)) Assoc | Prefix (GenParser t u (a -> a)) | Postfix (GenParser t u (a -> a))
type OperatorTable t u a = [[Operator t u a]]

buildExpressionParser :: OperatorTable t u a -> GenParser t u a -> GenParser t u a
buildExpressionParser = General.buildExpressionParser . map (map general)
  where general = \case { Infix p side -> General.Infix p side; Prefix p -> General.Prefix p; Postfix p -> General.Postfix p }
