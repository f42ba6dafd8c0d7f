-- The text of numbers and characters, in both directions.
import Data.Char
import Numeric
import Text.ParserCombinators.ReadP as P
import Text.Read as R

newtype Metres = Metres Int deriving Show

instance Read Metres where
  readPrec = parens (prec 10 (do { Ident "Metres" <- lexP; Metres <$> step readPrec }))

sums :: ReadP Int
sums = chainl1 (read <$> munch1 isDigit) (((+) <$ char '+') P.<++ ((-) <$ char '-'))

main :: IO ()
main = do
  print (Just (minBound :: Int), Just (-(10 ^ 20)), Just (-0.0 :: Double), [Just (-1 / 0 :: Float)], (1, 'a', "b", (), [()], 2.5, LT))
  print [0.1, 0.05, 1234567, 1e7, 1e23, 5e-324, 2 ^^ (-1022), 2 ^ 70, 9007199254740993, 1 / 3e200, 4.35, 2 ^^ (-44) :: Double]
  print [0.1, 16777216, 1e-45, 1.17549435e-38, 3.4e38, 8.5e-3 :: Float]
  print (sum (map (length . show) [x / 7 * 10 ^^ e :: Double | x <- [1 .. 6], e <- [-30 .. 30]]), length (show (7 ^ 5000)))
  print (['\0' .. ' '] ++ "\"'\\\DEL\200\&1\SO\&H\1114111", '\'', '"', '\SO')
  print (read (show ['\0' .. '\300']) == ['\0' .. '\300'], read "\"a\\  \\\\^B\\x41\\o101\\&1\"" :: String, read " ( '\\n' ) " :: Char)
  print (map readMaybe ["0X1f", "1e3", "( -3 )", "--3", "1_0", "18446744073709551617", "(1"] :: [Maybe Int])
  print (map readMaybe ["0x10", "1e99999999999", "1e-99999999999", "-0", "1.5E+2", "NaNa", "0.1000000000000000055511151231257827"] :: [Maybe Double])
  print (reads "1e" :: [(Int, String)], reads "1.x" :: [(Float, String)], read "[(1,-2,\"\"),((3,4,[]))]" :: [(Int, Integer, String)])
  print (concatMap lex ["'a' x", "\"a\\\"\"c", "1.5e+3x", "0x1fz", "M.x", "_a'", "->x", "`a", "'ab'", "∘+a", " "])
  print (readLitChar "\\SOHx", lexLitChar "\\SO\\&Hx", readLitChar "\\1114112", readMaybe "(Metres (-3))" :: Maybe Metres)
  print (readP_to_S sums "10-2+3", readP_to_S (gather (sepBy (string "ab") skipSpaces) <* eof) "ab abab")
  mapM_ (\x -> putStrLn (unwords [format places (x :: Double) "" | format <- [showEFloat, showFFloat, showGFloat, showFFloatAlt],
                                                                  places <- [Nothing, Just 0, Just 2]]))
        [0, -2.5, 0.005, 0.0051, 0.00007, 0.5, 9.999, 99.5, 1234.5678, 1e21]
  print (floatToDigits 10 (123.25 :: Float), floatToDigits 2 0.625, floatToDigits 16 0.1, showHFloat (212.21 :: Double) "", showHFloat (-0.75 :: Float) "")
  print (showHex (2 ^ 70) "", showOct 64 "", readHex "fFg", readFloat "1.5e2x" :: [(Double, String)], readSigned readDec " - 5 x")
  print [filter test "aZ9 _+é\160ǅ٣½€\768\n" | test <- [isAlpha, isAlphaNum, isUpper, isLower, isSpace, isPunctuation, isSymbol, isNumber, isPrint, isControl]]
  print (map toUpper "aéßǆ", map toLower "AÉΣ", toTitle 'ǆ', map generalCategory "a$\55296\1114111", map digitToInt "9aF")
