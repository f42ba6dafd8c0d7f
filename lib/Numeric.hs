module Numeric
  ( showSigned, showIntAtBase, showInt, showHex, showOct, showBin
  , showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt, showFloat, showHFloat, floatToDigits
  , readSigned, readInt, readDec, readOct, readHex, readBin, readFloat, lexDigits, fromRat, Floating (..)
  ) where

import Data.Char
import Whnf.Base

-- Showing whole numbers

showSigned :: Real a => (a -> ShowS) -> Int -> a -> ShowS
showSigned showPositive p x =
  if x < 0 then showParen (p > 6) (showChar '-' . showPositive (negate x)) else showPositive x

showIntAtBase :: (Integral a, Show a) => a -> (Int -> Char) -> a -> ShowS
showIntAtBase base digit number
  | base <= 1 = errorWithoutStackTrace ("Numeric.showIntAtBase: applied to unsupported base " ++ show base)
  | number < 0 = errorWithoutStackTrace ("Numeric.showIntAtBase: applied to negative number " ++ show number)
  | otherwise = go number
  where
    go n rest = case quotRem n base of
      (q, r) -> case digit (fromIntegral r) of !c -> if q == 0 then c : rest else go q (c : rest)

showInt :: Integral a => a -> ShowS
showInt n = if n < 0 then errorWithoutStackTrace "Numeric.showInt: can't show negative numbers" else shows (toInteger n)

showHex, showOct, showBin :: (Integral a, Show a) => a -> ShowS
showHex = showIntAtBase 16 intToDigit
showOct = showIntAtBase 8 intToDigit
showBin = showIntAtBase 2 intToDigit

-- Showing floating point. A number is its digits d1 d2 ... and an exponent e, and stands for 0.d1d2... * 10^e.

type Digits = ([Int], Int)

showFloat :: RealFloat a => a -> ShowS
showFloat = showGFloat Nothing

showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt :: RealFloat a => Maybe Int -> a -> ShowS
showEFloat places = showDigitsWith (scientific places)
showFFloat places = showDigitsWith (positional False places)
showFFloatAlt places = showDigitsWith (positional True places)
showGFloat places = showDigitsWith (general False places)
showGFloatAlt places = showDigitsWith (general True places)

showDigitsWith :: RealFloat a => (Digits -> String) -> a -> ShowS
showDigitsWith format = showFiniteWith (format . floatToDigits 10)

showFiniteWith :: RealFloat a => (a -> String) -> a -> ShowS
showFiniteWith format x rest
  | isNaN x = "NaN" ++ rest
  | x < 0 || isNegativeZero x = '-' : showFiniteWith format (negate x) rest
  | isInfinite x = "Infinity" ++ rest
  | otherwise = format x ++ rest

general :: Bool -> Maybe Int -> Digits -> String
general keepsPoint places digits@(_, e) =
  if e < 0 || e > 7 then scientific places digits else positional keepsPoint places digits

scientific :: Maybe Int -> Digits -> String
scientific places digits = case maybe digits (\count -> roundDigits (max count 0 + 1) digits) places of
  (ds, e) -> let count = fromMaybe (max 1 (length ds - 1)) places
             in withPoint False 1 count ds ++ 'e' : show (if all (== 0) ds then 0 else e - 1)

positional :: Bool -> Maybe Int -> Digits -> String
positional keepsPoint places digits@(_, before) =
  case maybe digits (\count -> roundDigits (max count 0 + before) digits) places of
    (ds, e) -> withPoint keepsPoint (max e 1) (fromMaybe (max 1 (length ds - e)) places) (replicate (1 - e) 0 ++ ds)

-- So many digits before the point and after it, made up with zeros.
withPoint :: Bool -> Int -> Int -> [Int] -> String
withPoint keepsPoint before after = go before
  where
    go :: Int -> [Int] -> String
    go 0 ds | after > 0 || keepsPoint = '.' : next 0 ds
    go place ds = next place ds
    next place ds
      | place <= negate after && place <= 0 = []
      | d : others <- ds, !c <- intToDigit d, !rest <- go (place - 1) others = c : rest
      | !rest <- go (place - 1) [] = '0' : rest

-- Keeps at most so many digits. A tie goes to the even one.
roundDigits :: Int -> Digits -> Digits
roundDigits count (digits, e)
  | count < 0 = ([], e)
  | otherwise = case go count False digits of
      (# True, ds #) -> (1 : ds, e + 1)
      (# False, ds #) -> (ds, e)
  where
    go :: Int -> Bool -> [Int] -> (# Bool, [Int] #)
    go _ !_ [] = (# False, [] #)
    go 0 followsOdd (d : ds) = case d > 5 || d == 5 && (followsOdd || any (/= 0) ds) of !carries -> (# carries, [] #)
    go n _ (d : ds) = case go (n - 1) (odd d) ds of
      (# False, rest #) -> (# False, d : rest #)
      (# True, rest #) -> case d + 1 of { 10 -> (# True, 0 : rest #); raised -> (# False, raised : rest #) }

-- The fewest digits that tell a number which is not negative from its neighbours.
floatToDigits :: RealFloat a => Integer -> a -> Digits
floatToDigits base x
  | x == 0 = ([0], 0)
  | base == 10, I# precision <- floatDigits x, floatDigits x == 53 || floatDigits x == 24, D# y <- realToFrac x =
      spell (I# (shortestDigits# y precision)) [] (I# (shortestExponent# y precision))
  | otherwise = digitsInBase base x
  where spell n ds !e = if n == 0 then (ds, e) else case quotRem n 10 of (q, !d) -> spell q (d : ds) (e + 1)

-- Steele and White's algorithm. The number is value / unit, and those within below and above of it read back as it.
digitsInBase :: RealFloat a => Integer -> a -> Digits
digitsInBase base x = scaleDown 0 (2 * radix * mantissa * up) (2 * radix * down) (gapBelow * up) (radix * up)
  where
    radix = floatRadix x
    least = fst (floatRange x) - floatDigits x
    (mantissa, e) = case decodeFloat x of (m, n) -> if n < least then (m `quot` radix ^ (least - n), least) else (m, n)
    (up, down) = (radix ^ max e 0, radix ^ max (negate e) 0)
    gapBelow = if e > least && mantissa == radix ^ (floatDigits x - 1) then 1 else radix
    scaleDown :: Int -> Integer -> Integer -> Integer -> Integer -> Digits
    scaleDown !k !value !unit !below !above
      | value + above > unit = scaleDown (k + 1) value (unit * base) below above
      | (value + above) * base <= unit = scaleDown (k - 1) (value * base) unit (below * base) (above * base)
      | otherwise = (generate value unit below above, k)
    generate value unit below above = case quotRem (value * base) unit of
      (d, r) -> case (r < below * base, r + above * base > unit) of
        (False, False) -> fromInteger d : generate r unit (below * base) (above * base)
        (isLow, isHigh) -> [fromInteger (if isLow && (not isHigh || 2 * r < unit) then d else d + 1)]

showHFloat :: RealFloat a => a -> ShowS
showHFloat = showFiniteWith (\x -> case digitsOf x of
  (0, _) -> "0x0p+0"
  (m, e) -> "0x1" ++ fraction (reverse (dropWhile (== '0') (reverse (drop 1 (showHex m ""))))) ++ 'p' : show e)
  where
    digitsOf x = case decodeFloat x of (m, e) -> (m * 2 ^ ((1 - floatDigits x) `mod` 4), e + floatDigits x - 1)
    fraction digits = if null digits then "" else '.' : digits

-- Reading

readSigned :: Real a => ReadS a -> ReadS a
readSigned readPositive = readParen False (\text ->
    token text ++ [(negate x, rest) | ("-", after) <- lex text, (x, rest) <- token after])
  where token text = [(x, rest) | (spelling, rest) <- lex text, (x, "") <- readPositive spelling]

readInt :: Num a => a -> (Char -> Bool) -> (Char -> Int) -> ReadS a
readInt base isValid valueOfDigit text = case span isValid text of
  ([], _) -> []
  (digits, rest) -> [(listFoldl' (\n c -> n * base + fromInt (valueOfDigit c)) 0 digits, rest)]

readInBase :: Num a => Int -> ReadS a
readInBase base text = case scanDigits base text of (# count, n, rest #) -> [(fromInteger n, rest) | count > 0]

readBin, readOct, readDec, readHex :: (Eq a, Num a) => ReadS a
readBin = readInBase 2
readOct = readInBase 8
readDec = readInBase 10
readHex = readInBase 16

readFloat :: RealFrac a => ReadS a
readFloat text = case scanNatural (skipWhiteSpace text) of
  (# 0#, _, _ #) -> []
  (# 10#, whole, rest #) -> case scanDecimal whole rest of
    (# digits, scale, after #) -> [(fromRational (fromInteger digits * 10 ^^ scale), after)]
  (# _, n, rest #) -> [(fromInteger n, rest)]

lexDigits :: ReadS String
lexDigits text = [token | token@(_ : _, _) <- [span isDigit text]]

fromRat :: RealFloat a => Rational -> a
fromRat = fromRational
