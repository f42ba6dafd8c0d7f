module Text.Parsec.Expr (Assoc (..), Operator (..), OperatorTable, buildExpressionParser) where

import Text.Parsec

data Assoc = AssocNone | AssocLeft | AssocRight deriving Eq

data Operator s u m a
  = Infix (ParsecT s u m (a -> a -> a)) Assoc
  | Prefix (ParsecT s u m (a -> a))
  | Postfix (ParsecT s u m (a -> a))

-- The tightest level comes first.
type OperatorTable s u m a = [[Operator s u m a]]

buildExpressionParser :: OperatorTable s u m a -> ParsecT s u m a -> ParsecT s u m a
buildExpressionParser table term = foldl level term table

level :: ParsecT s u m a -> [Operator s u m a] -> ParsecT s u m a
level inner operators = operand >>= \x -> rightward x <|> leftward x <|> alone x <|> pure x <?> "operator"
  where
    binary side = choice [p | Infix p own <- operators, own == side]
    unary ps = option id (choice ps <?> "")
    operand = (\before x after -> after (before x))
      <$> unary [p | Prefix p <- operators] <*> inner <*> unary [p | Postfix p <- operators]
    ambiguous side = try (binary side >> fail ("ambiguous use of a " ++ describe side ++ " associative operator"))
    describe = \case { AssocNone -> "non"; AssocLeft -> "left"; AssocRight -> "right" }
    rightward x = (binary AssocRight >>= \f -> f x <$> (operand >>= \y -> rightward y <|> pure y))
      <|> ambiguous AssocLeft <|> ambiguous AssocNone
    leftward x = (binary AssocLeft >>= \f -> operand >>= \y -> leftward (f x y) <|> pure (f x y))
      <|> ambiguous AssocRight <|> ambiguous AssocNone
    alone x = binary AssocNone >>= \f -> operand >>= \y ->
      ambiguous AssocRight <|> ambiguous AssocLeft <|> ambiguous AssocNone <|> pure (f x y)
