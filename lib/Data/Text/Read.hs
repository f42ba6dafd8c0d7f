module Data.Text.Read (Reader, decimal, hexadecimal, signed, rational, double) where

import Data.Char (digitToInt, isDigit, isHexDigit, toLower)
import Data.Text (Text)
import qualified Data.Text as Text

type Reader a = Text -> Either String (a, Text)

digits :: Num a => a -> (Char -> Bool) -> String -> Reader a
digits base isOne failure text = case Text.span isOne text of
  (found, rest) | Text.null found -> Left failure
                | otherwise -> Right (Text.foldl' (\n c -> base * n + fromIntegral (digitToInt c)) 0 found, rest)

decimal, hexadecimal :: Integral a => Reader a
decimal = digits 10 isDigit "input does not start with a digit"
hexadecimal text = digits 16 isHexDigit "input does not start with a hexadecimal digit" $
  if Text.toLower (Text.take 2 text) == Text.pack "0x" then Text.drop 2 text else text

signed :: Num a => Reader a -> Reader a
signed reader text = case Text.uncons text of
  Just ('-', rest) -> fmap (\(n, after) -> (negate n, after)) (reader rest)
  Just ('+', rest) -> reader rest
  _ -> reader text

rational :: Fractional a => Reader a
rational = signed $ \text -> do
  (whole, afterWhole) <- decimal text
  let (fraction, afterFraction) = part '.' decimal afterWhole
      (power, rest) = part 'e' (signed decimal) afterFraction
      places = max 0 (Text.length afterWhole - Text.length afterFraction - 1)
  pure (fromRational (fromInteger (whole * 10 ^ places + fraction) * 10 ^^ (power - toInteger places)), rest)
  where
    part mark reader text | Just (c, rest) <- Text.uncons text, toLower c == mark, Right found <- reader rest = found
                          | otherwise = (0, text)

double :: Reader Double
double = rational
