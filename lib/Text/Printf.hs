-- C's printf for any number of arguments, with GHC's departures from C.
module Text.Printf
  ( printf, hPrintf, PrintfType, HPrintfType, IsChar (..)
  , PrintfArg (..), FieldFormatter, FieldFormat (..), FormatAdjustment (..), FormatSign (..), vFmt
  , ModifierParser, FormatParse (..), formatString, formatChar, formatInt, formatInteger, formatRealFloat
  , errorBadFormat, errorShortFormat, errorMissingArgument, errorBadArgument, perror
  ) where

import Data.Char (chr, digitToInt, intToDigit, isDigit, ord, toUpper)
import Data.Int
import Data.List (foldl', stripPrefix)
import Data.Maybe (fromMaybe)
import Data.Word
import Numeric (showEFloat, showFFloat, showFFloatAlt, showIntAtBase)
import Numeric.Natural (Natural)
import System.IO (Handle, hPutStr)

printf :: PrintfType r => String -> r
printf format = collect format []

hPrintf :: HPrintfType r => Handle -> String -> r
hPrintf handle format = collectFor handle format []

-- Collecting the arguments, last first

data Argument = Argument ModifierParser FieldFormatter

argument :: PrintfArg a => a -> Argument
argument x = Argument (parseFormat x) (formatArg x)

class PrintfType r where
  collect :: String -> [Argument] -> r

class HPrintfType r where
  collectFor :: Handle -> String -> [Argument] -> r

class IsChar c where
  toChar :: c -> Char
  fromChar :: Char -> c

instance IsChar Char where { toChar c = c; fromChar c = c }

instance IsChar c => PrintfType [c] where
  collect format arguments = map fromChar (render format (reverse arguments))
instance a ~ () => PrintfType (IO a) where
  collect format arguments = putStr (render format (reverse arguments))
instance (PrintfArg a, PrintfType r) => PrintfType (a -> r) where
  collect format arguments x = collect format (argument x : arguments)
instance a ~ () => HPrintfType (IO a) where
  collectFor handle format arguments = hPutStr handle (render format (reverse arguments))
instance (PrintfArg a, HPrintfType r) => HPrintfType (a -> r) where
  collectFor handle format arguments x = collectFor handle format (argument x : arguments)

-- The format

data FormatAdjustment = LeftAdjust | ZeroPad
data FormatSign = SignPlus | SignSpace

data FieldFormat = FieldFormat
  { fmtWidth :: Maybe Int, fmtPrecision :: Maybe Int, fmtAdjust :: Maybe FormatAdjustment, fmtSign :: Maybe FormatSign
  , fmtAlternate :: Bool, fmtModifiers :: String, fmtChar :: Char }

data FormatParse = FormatParse {fpModifiers :: String, fpChar :: Char, fpRest :: String}

type FieldFormatter = FieldFormat -> ShowS
type ModifierParser = String -> FormatParse

plain :: Char -> FieldFormat
plain = FieldFormat Nothing Nothing Nothing Nothing False ""

render :: String -> [Argument] -> String
render [] [] = []
render [] _ = errorShortFormat
render ('%' : '%' : rest) arguments = '%' : render rest arguments
render ('%' : _) [] = errorMissingArgument
render ('%' : rest) arguments = flags (plain 'v') rest arguments
render (c : rest) arguments = c : render rest arguments

-- field ::= flag* width? ("." precision?)? modifier? conversion. Each step hands on the rest of the format.
flags, width, precision, conversion :: FieldFormat -> String -> [Argument] -> String
flags field ('-' : rest) = flags field {fmtAdjust = Just LeftAdjust} rest
flags field ('0' : rest) = flags field {fmtAdjust = Just (fromMaybe ZeroPad (fmtAdjust field))} rest
flags field ('+' : rest) = flags field {fmtSign = Just SignPlus} rest
flags field (' ' : rest) = flags field {fmtSign = Just (fromMaybe SignSpace (fmtSign field))} rest
flags field ('#' : rest) = flags field {fmtAlternate = True} rest
flags field rest = width field rest

width field text@(c : _) | c == '*' || isDigit c = number text $ \n ->
  precision field {fmtWidth = Just (abs n), fmtAdjust = if n < 0 then Just LeftAdjust else fmtAdjust field}
width field text = precision field text

precision field ('.' : text) = number text (\n -> conversion field {fmtPrecision = Just n})
precision field text = conversion field text

conversion _ _ [] = errorMissingArgument
conversion field text (Argument parse format : arguments) = case parse text of
  FormatParse modifiers letter rest -> format field {fmtModifiers = modifiers, fmtChar = letter} (render rest arguments)

-- Digits, or a star for the next argument.
number :: String -> (Int -> String -> [Argument] -> String) -> [Argument] -> String
number ('*' : _) _ [] = errorMissingArgument
number ('*' : rest) continue (Argument _ format : arguments) = case format (plain 'd') "" of
  '-' : digits -> continue (negate (decimal digits)) rest arguments
  digits -> continue (decimal digits) rest arguments
number text continue arguments = case span isDigit text of (digits, rest) -> continue (decimal digits) rest arguments

decimal :: String -> Int
decimal = foldl' (\n digit -> 10 * n + digitToInt digit) 0

-- Gives %v the meaning of another conversion.
vFmt :: Char -> FieldFormat -> FieldFormat
vFmt letter field = if fmtChar field == 'v' then field {fmtChar = letter} else field

-- The arguments

class PrintfArg a where
  formatArg :: a -> FieldFormatter
  parseFormat :: a -> ModifierParser
  parseFormat _ = parseLetter ""

parseLetter :: String -> ModifierParser
parseLetter modifiers (letter : rest) = FormatParse modifiers letter rest
parseLetter _ [] = errorShortFormat

-- The length modifiers, longest first, with the bits that each gives a negative number printed as unsigned.
lengthModifiers :: [(String, Int)]
lengthModifiers = [("hh", 8), ("h", 16), ("ll", 64), ("l", 32), ("L", 64)]

parseIntegral :: a -> ModifierParser
parseIntegral _ text =
  head [parseLetter name rest | name <- map fst lengthModifiers ++ [""], Just rest <- [stripPrefix name text]]

instance IsChar a => PrintfArg [a] where formatArg = formatString
instance PrintfArg Double where formatArg = formatRealFloat
instance PrintfArg Float where formatArg = formatRealFloat
instance PrintfArg Char where { formatArg = formatChar; parseFormat = parseIntegral }
instance PrintfArg Integer where { formatArg = formatInteger; parseFormat = parseIntegral }
instance PrintfArg Natural where { formatArg = formatInteger . toInteger; parseFormat = parseIntegral }
instance PrintfArg Int where { formatArg = formatInt; parseFormat = parseIntegral }
instance PrintfArg Int8 where { formatArg = formatInt; parseFormat = parseIntegral }
instance PrintfArg Int16 where { formatArg = formatInt; parseFormat = parseIntegral }
instance PrintfArg Int32 where { formatArg = formatInt; parseFormat = parseIntegral }
instance PrintfArg Int64 where { formatArg = formatInt; parseFormat = parseIntegral }
instance PrintfArg Word where { formatArg = formatInt; parseFormat = parseIntegral }
instance PrintfArg Word8 where { formatArg = formatInt; parseFormat = parseIntegral }
instance PrintfArg Word16 where { formatArg = formatInt; parseFormat = parseIntegral }
instance PrintfArg Word32 where { formatArg = formatInt; parseFormat = parseIntegral }
instance PrintfArg Word64 where { formatArg = formatInt; parseFormat = parseIntegral }

formatString :: IsChar a => [a] -> FieldFormatter
formatString text field = case fmtChar (vFmt 's' field) of
  's' -> pad field "" (map toChar (maybe text (`take` text) (fmtPrecision field)))
  letter -> errorBadFormat letter

formatChar :: Char -> FieldFormatter
formatChar c = formatIntegral (Just 0) (toInteger (ord c)) . vFmt 'c'

formatInt :: (Integral a, Bounded a) => a -> FieldFormatter
formatInt n = formatIntegral (Just (toInteger (minBound `asTypeOf` n))) (toInteger n) . vFmt 'd'

formatInteger :: Integer -> FieldFormatter
formatInteger n = formatIntegral Nothing n . vFmt 'd'

-- The first argument is the least value of the type, if it has one.
formatIntegral :: Maybe Integer -> Integer -> FieldFormatter
formatIntegral least n field = case fmtChar field of
  letter | letter == 'd' || letter == 'i' ->
    if n < 0 then digits "-" (show (negate n)) else digits (positiveSign field) (show n)
  'u' -> unsigned 10 "" id
  'o' -> unsigned 8 "0" id
  'b' -> unsigned 2 "0b" id
  'x' -> unsigned 16 "0x" id
  'X' -> unsigned 16 "0X" toUpper
  'c' | n >= 0 && n <= 0x10FFFF, Nothing <- fmtPrecision field, null (fmtModifiers field) ->
          pad field "" [chr (fromInteger n)]
      | otherwise -> perror "illegal char conversion"
  letter -> errorBadFormat letter
  where
    digits prefix text = case fmtPrecision field of
      Nothing -> pad field prefix text
      Just 0 | n == 0 -> pad unpadded prefix ""
      Just count -> pad unpadded prefix (replicate (count - length text) '0' ++ text)
    unpadded = case fmtAdjust field of
      Just ZeroPad -> field {fmtAdjust = Nothing}
      _ -> field
    unsigned base prefix recase =
      digits (if fmtAlternate field && n /= 0 then prefix else "") (showIntAtBase base (recase . intToDigit) wrapped "")
    wrapped | n >= 0 = n
            | Just size <- modulus, n >= negate size = n + size
            | otherwise = errorBadArgument
    modulus = maybe (fmap (* (-2)) least) (\bits -> Just (2 ^ bits)) (lookup (fmtModifiers field) lengthModifiers)

formatRealFloat :: RealFloat a => a -> FieldFormatter
formatRealFloat x field = case (if letter `elem` "EFG" then map toUpper else id) (shown "") of
  '-' : text -> pad field "-" text
  text -> pad field (positiveSign field) text
  where
    letter = fmtChar (vFmt 'g' field)
    shown | letter `elem` "eE" = scientific
          | letter `elem` "fF" = fixed
          | letter `elem` "gG" = if x /= 0 && (abs x < 0.1 || abs x >= 1e7) then scientific else fixed
          | otherwise = errorBadFormat letter
    scientific = showEFloat (fmtPrecision field) x
    fixed = (if fmtAlternate field then showFFloatAlt else showFFloat) (fmtPrecision field) x

positiveSign :: FieldFormat -> String
positiveSign field = case fmtSign field of
  Just SignPlus -> "+"
  Just SignSpace -> " "
  Nothing -> ""

-- Fills the field's width. Zeros go between the prefix and the text.
pad :: FieldFormat -> String -> String -> ShowS
pad field prefix text rest = case fmtAdjust field of
  Nothing -> filler ' ' ++ prefix ++ text ++ rest
  Just ZeroPad -> prefix ++ filler '0' ++ text ++ rest
  Just LeftAdjust -> prefix ++ text ++ filler ' ' ++ rest
  where filler = maybe (const "") (\columns -> replicate (columns - length prefix - length text)) (fmtWidth field)

-- Errors

perror :: String -> a
perror message = errorWithoutStackTrace ("printf: " ++ message)

errorBadFormat :: Char -> a
errorBadFormat letter = perror ("bad formatting char " ++ show letter)

errorShortFormat, errorMissingArgument, errorBadArgument :: a
errorShortFormat = perror "formatting string ended prematurely"
errorMissingArgument = perror "argument list ended prematurely"
errorBadArgument = perror "bad argument"
