-- The lexemes of a language, from a description of it.
module Text.Parsec.Token (LanguageDef, GenLanguageDef (..), TokenParser, GenTokenParser (..), makeTokenParser) where

import Control.Monad (void)
import Data.Char (chr, digitToInt, isAlpha, isSpace, readLitChar, showLitChar, toLower, toUpper)
import Data.Functor.Identity
import Data.List (foldl', sortOn)
import Text.Parsec

type LanguageDef u = GenLanguageDef String u Identity
type TokenParser u = GenTokenParser String u Identity

data GenLanguageDef s u m = LanguageDef
  { commentStart, commentEnd, commentLine :: String
  , nestedComments :: Bool
  , identStart, identLetter, opStart, opLetter :: ParsecT s u m Char
  , reservedNames, reservedOpNames :: [String]
  , caseSensitive :: Bool
  }

data GenTokenParser s u m = TokenParser
  { identifier, operator, stringLiteral, semi, comma, colon, dot :: ParsecT s u m String
  , reserved, reservedOp :: String -> ParsecT s u m ()
  , charLiteral :: ParsecT s u m Char
  , natural, integer, decimal, hexadecimal, octal :: ParsecT s u m Integer
  , float :: ParsecT s u m Double
  , naturalOrFloat :: ParsecT s u m (Either Integer Double)
  , symbol :: String -> ParsecT s u m String
  , whiteSpace :: ParsecT s u m ()
  , lexeme, parens, braces, angles, brackets, squares :: forall a. ParsecT s u m a -> ParsecT s u m a
  , semiSep, semiSep1, commaSep, commaSep1 :: forall a. ParsecT s u m a -> ParsecT s u m [a]
  }

makeTokenParser :: forall s u m. Stream s m Char => GenLanguageDef s u m -> GenTokenParser s u m
makeTokenParser LanguageDef {..} = TokenParser
  { identifier = name "identifier" identStart identLetter (\word -> cased word `elem` map cased reservedNames) (("reserved word " ++) . show)
  , operator = name "operator" opStart opLetter (`elem` reservedOpNames) (("reserved operator " ++) . show)
  , reserved = \word -> whole word (if caseSensitive then void (string word) else mapM_ (anyCase word) word) identLetter
  , reservedOp = \word -> whole word (void (string word)) opLetter
  , charLiteral = spaced (quoted '\'' "end of character" (plain '\'' <|> char '\\' *> escape <?> "literal character")) <?> "character"
  , stringLiteral = spaced (concat <$> quoted '"' "end of string" (many inString) <?> "literal string")
  , natural = spaced unsigned <?> "natural"
  , integer = spaced (spaced sign <*> unsigned) <?> "integer"
  , float = spaced (base10 >>= fractional) <?> "float"
  , naturalOrFloat = spaced (char '0' *> (Left <$> (base16 <|> base8) <|> (base10 >>= perhapsFractional) <|> perhapsFractional 0)
                             <|> (base10 >>= perhapsFractional)) <?> "number"
  , decimal = base10, hexadecimal = base16, octal = base8
  , symbol = mark, lexeme = spaced, whiteSpace = blanks
  , parens = within "(" ")", braces = within "{" "}", angles = within "<" ">", brackets = within "[" "]", squares = within "[" "]"
  , semi = mark ";", comma = mark ",", colon = mark ":", dot = mark "."
  , semiSep = (`sepBy` mark ";"), semiSep1 = (`sepBy1` mark ";"), commaSep = (`sepBy` mark ","), commaSep1 = (`sepBy1` mark ",")
  }
  where
    spaced :: ParsecT s u m a -> ParsecT s u m a
    spaced p = p <* blanks
    mark = spaced . string
    within :: String -> String -> ParsecT s u m a -> ParsecT s u m a
    within open close = between (mark open) (mark close)

    blanks = skipMany (choice (skipMany1 (satisfy isSpace) : [lineComment | not (null commentLine)] ++ [comment | not (null commentStart)]) <?> "")
    lineComment = try (string commentLine) >> skipMany (satisfy (/= '\n'))
    comment = try (string commentStart) >> inComment
    inComment = void (try (string commentEnd)) <|> choice [comment >> inComment | nestedComments]
      <|> (skipMany1 (noneOf delimiters) >> inComment) <|> (oneOf delimiters >> inComment) <?> "end of comment"
    delimiters = commentEnd ++ commentStart

    cased = if caseSensitive then id else map toLower
    anyCase word c = (if isAlpha c then char (toLower c) <|> char (toUpper c) else char c) <?> show word
    whole word spelt continuation = spaced (try (spelt >> (notFollowedBy continuation <?> "end of " ++ show word)))
    name what first later isReserved refusal = spaced $ try $ do
      word <- (:) <$> first <*> many later <?> what
      if isReserved word then unexpected (refusal word) else pure word

    inString = pure <$> plain '"' <|> char '\\' *> (gap <|> "" <$ char '&' <|> pure <$> escape) <?> "string character"
    gap = "" <$ (many1 space >> (char '\\' <?> "end of string gap"))

quoted :: Stream s m Char => Char -> String -> ParsecT s u m a -> ParsecT s u m a
quoted quote end = between (char quote) (char quote <?> end)

plain :: Stream s m Char => Char -> ParsecT s u m Char
plain quote = satisfy (\c -> c /= quote && c /= '\\' && c > '\026')

escape :: Stream s m Char => ParsecT s u m Char
escape = named (map pure "abfnrtv\\\"'") <|> numbered <|> named asciiNames <|> control <?> "escape code"
  where
    named names = choice [fst (head (readLitChar ('\\' : one))) <$ try (string one) | one <- names]
    asciiNames = sortOn (negate . length) ("SP" : words "BEL BS HT LF VT FF CR" ++ [tail (showLitChar c "") | c <- '\DEL' : ['\0' .. '\US']])
    control = char '^' *> fmap (\c -> chr (fromEnum c - fromEnum '@')) upper
    numbered = (base10 <|> char 'o' *> number 8 octDigit <|> char 'x' *> number 16 hexDigit) >>= \code ->
      if code > 0x10FFFF then fail "invalid numerical escape sequence" else pure (chr (fromInteger code))

number :: Integer -> ParsecT s u m Char -> ParsecT s u m Integer
number base one = foldl' (\n c -> base * n + toInteger (digitToInt c)) 0 <$> many1 one

base8, base10, base16, unsigned :: Stream s m Char => ParsecT s u m Integer
base8 = oneOf "oO" *> number 8 octDigit
base10 = number 10 digit
base16 = oneOf "xX" *> number 16 hexDigit
unsigned = (char '0' *> (base16 <|> base8 <|> base10 <|> pure 0) <?> "") <|> base10

sign :: Stream s m Char => ParsecT s u m (Integer -> Integer)
sign = negate <$ char '-' <|> id <$ char '+' <|> pure id

perhapsFractional :: Stream s m Char => Integer -> ParsecT s u m (Either Integer Double)
perhapsFractional n = option (Left n) (Right <$> fractional n)

fractional :: Stream s m Char => Integer -> ParsecT s u m Double
fractional n = read . (show n ++) <$> ((++) <$> fraction <*> option "" power <|> power)
  where
    fraction = (:) <$> char '.' <*> (many1 digit <?> "fraction") <?> "fraction"
    power = oneOf "eE" *> (('e' :) . show <$> (sign <*> (base10 <?> "exponent"))) <?> "exponent"
