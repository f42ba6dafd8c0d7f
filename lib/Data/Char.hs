module Data.Char
  ( Char, GeneralCategory (..), generalCategory
  , isControl, isSpace, isLower, isUpper, isAlpha, isLetter, isAlphaNum, isPrint, isDigit, isOctDigit, isHexDigit
  , isMark, isNumber, isPunctuation, isSymbol, isSeparator, isAscii, isLatin1, isAsciiUpper, isAsciiLower
  , toUpper, toLower, toTitle, digitToInt, intToDigit, ord, chr, showLitChar, lexLitChar, readLitChar
  ) where

import Whnf.Base

data GeneralCategory
  = UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter
  | NonSpacingMark | SpacingCombiningMark | EnclosingMark
  | DecimalNumber | LetterNumber | OtherNumber
  | ConnectorPunctuation | DashPunctuation | OpenPunctuation | ClosePunctuation | InitialQuote | FinalQuote
  | OtherPunctuation
  | MathSymbol | CurrencySymbol | ModifierSymbol | OtherSymbol
  | Space | LineSeparator | ParagraphSeparator
  | Control | Format | Surrogate | PrivateUse | NotAssigned
  deriving (Eq, Ord, Enum, Bounded, Ix, Show, Read)

generalCategory :: Char -> GeneralCategory
generalCategory (C# c) = tagToEnum# (generalCategory# c)

hasCategoryBetween :: GeneralCategory -> GeneralCategory -> Char -> Bool
hasCategoryBetween first final (C# c) = inRange (fromEnum first, fromEnum final) (I# (generalCategory# c))

isControl, isLetter, isPrint, isMark, isNumber, isPunctuation, isSymbol, isSeparator, isLatin1 :: Char -> Bool
isControl c = c < ' ' || isBetween '\DEL' '\x9f' c
isLetter c = isAlpha c
isPrint c = if isAscii c then isBetween ' ' '~' c else hasCategoryBetween UppercaseLetter Space c
isMark c = hasCategoryBetween NonSpacingMark EnclosingMark c
isNumber c = if isAscii c then isDigit c else hasCategoryBetween DecimalNumber OtherNumber c
isPunctuation c = hasCategoryBetween ConnectorPunctuation OtherPunctuation c
isSymbol c = hasCategoryBetween MathSymbol OtherSymbol c
isSeparator c = hasCategoryBetween Space ParagraphSeparator c
isLatin1 c = c <= '\xff'

isLower, isUpper :: Char -> Bool
isLower c = if isAscii c then isAsciiLower c else hasCategoryBetween LowercaseLetter LowercaseLetter c
isUpper c = if isAscii c then isAsciiUpper c else isWideUpper c

isWideUpper :: Char -> Bool
isWideUpper c = case generalCategory c of { UppercaseLetter -> True; TitlecaseLetter -> True; _ -> False }

isAsciiLower, isAsciiUpper :: Char -> Bool
isAsciiLower c = isBetween 'a' 'z' c
isAsciiUpper c = isBetween 'A' 'Z' c

toUpper, toLower, toTitle :: Char -> Char
toUpper (C# c) = C# (toUpper# c)
toLower (C# c) = C# (toLower# c)
toTitle (C# c) = C# (toTitle# c)

digitToInt :: Char -> Int
digitToInt c = case digitValue c of n -> if n < 16 then n else notADigit "digitToInt" c
{-# INLINE digitToInt #-}

intToDigit :: Int -> Char
intToDigit n
  | n < 0 || n > 15 = notADigit "intToDigit" n
  | otherwise = unsafeChr (if n < 10 then ord '0' + n else ord 'a' + n - 10)
{-# INLINE intToDigit #-}

notADigit :: Show a => String -> a -> b
notADigit function x = errorWithoutStackTrace ("Char." ++ function ++ ": not a digit " ++ show x)
{-# NOINLINE notADigit #-}

readLitChar :: ReadS Char
readLitChar text = [(c, skipEmptyEscapes rest) | (c, rest) <- valueOf scanChar text]

lexLitChar :: ReadS String
lexLitChar text = [(spelling, skipEmptyEscapes rest) | (spelling, rest) <- spellingOf scanChar text]

skipEmptyEscapes :: String -> String
skipEmptyEscapes ('\\' : '&' : rest) = skipEmptyEscapes rest
skipEmptyEscapes text = text
