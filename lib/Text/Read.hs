module Text.Read
  ( Read (..), ReadS, reads, read, readParen, lex, readMaybe, readEither, readListDefault, readListPrecDefault
  , Lexeme (..), lexP, parens, module Text.ParserCombinators.ReadPrec
  ) where

import Text.ParserCombinators.ReadPrec
import Whnf.Base
  (Read (..), ReadPrec (..), completeParses, isAlpha, isDigit, isSpecialChar, readListDefault, skipWhiteSpace)

readEither :: Read a => String -> Either String a
readEither text = case completeParses (reads text) of
  [x] -> Right x
  [] -> Left "Prelude.read: no parse"
  _ -> Left "Prelude.read: ambiguous parse"

readMaybe :: Read a => String -> Maybe a
readMaybe text = case completeParses (reads text) of
  [x] -> Just x
  _ -> Nothing

readListPrecDefault :: Read a => ReadPrec [a]
readListPrecDefault = ReadPrec (\_ -> readListDefault)

parens :: ReadPrec a -> ReadPrec a
parens (ReadPrec parser) = ReadPrec (\p text -> parser p (skipWhiteSpace text) ++ readParen True (parser 0) text)

data Lexeme = Char Char | String String | Punc String | Ident String | Symbol String | Number Number | EOF
  deriving (Eq, Show)

newtype Number = Spelt String
  deriving (Eq, Show)

lexP :: ReadPrec Lexeme
lexP = ReadPrec (\_ text -> [(classify token, rest) | (token, rest) <- lex text])
  where
    classify [] = EOF
    classify token@(c : _)
      | c == '\'' = Char (read token)
      | c == '"' = String (read token)
      | isDigit c = Number (Spelt token)
      | isAlpha c || c == '_' = Ident token
      | isSpecialChar c || token `elem` words ".. :: = \\ | <- -> @ ~ =>" = Punc token
      | otherwise = Symbol token
