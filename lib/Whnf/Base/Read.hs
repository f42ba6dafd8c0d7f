-- Read. The instances for numbers do without `lex`, since nearly every program reads one and little else.

type ReadS a = String -> [(a, String)]

-- The parsers of Text.Read, which take a precedence.
newtype ReadPrec a = ReadPrec (Int -> ReadS a)

class Read a where
  readsPrec :: Int -> ReadS a
  readList :: ReadS [a]
  readPrec :: ReadPrec a
  readListPrec :: ReadPrec [a]
  readsPrec p = case readPrec of ReadPrec parser -> parser p
  readList = readListDefault
  readPrec = ReadPrec readsPrec
  readListPrec = ReadPrec (\_ -> readList)

reads :: Read a => ReadS a
reads text = readsPrec 0 text

read :: Read a => String -> a
read text = case completeParses (reads text) of
  [x] -> x
  [] -> errorWithoutStackTrace "Prelude.read: no parse"
  _ -> errorWithoutStackTrace "Prelude.read: ambiguous parse"

completeParses :: [(a, String)] -> [a]
completeParses [] = []
completeParses ((x, rest) : parses) = case completeParses parses of
  !others -> case skipWhiteSpace rest of { [] -> x : others; _ -> others }

skipWhiteSpace :: String -> String
skipWhiteSpace (c : rest) | isSpace c = skipWhiteSpace rest
skipWhiteSpace text = text

-- What follows a bracket or a comma, if that comes next.
afterPunctuation :: Char -> String -> [String]
afterPunctuation wanted text = case skipWhiteSpace text of
  c : rest | c == wanted -> [rest]
  _ -> []

readParen :: Bool -> ReadS a -> ReadS a
readParen isNeeded parser = if isNeeded then bracketed else optional
  where
    optional text = parser text ++ bracketed text
    bracketed text = [(x, rest) | inside <- afterPunctuation '(' text, (x, close) <- optional inside,
                                  rest <- afterPunctuation ')' close]

readListDefault :: Read a => ReadS [a]
readListDefault = readParen False (\text -> [parse | inside <- afterPunctuation '[' text, parse <- start inside])
  where
    start text = case afterPunctuation ']' text of
      [rest] -> [([], rest)]
      _ -> elements [] text
    elements before text = case reads text of
      [(x, rest)] -> continue (x : before) rest -- a tail call, for the sake of long lists
      parses -> [parse | (x, rest) <- parses, parse <- continue (x : before) rest]
    continue before text = case skipWhiteSpace text of
      ',' : rest -> elements before rest
      ']' : rest -> [(reverse before, rest)]
      _ -> []

instance Read a => Read [a] where
  readsPrec _ = readList

-- Numbers

instance Read Integer where
  readsPrec _ text = readNumber readWhole text

instance Read Int where
  readsPrec _ text = readNumber readWhole text

instance Read Word where
  readsPrec _ text = readNumber readWhole text

instance Read Double where
  readsPrec _ text = readNumber readFractional text

instance Read Float where
  readsPrec _ text = readNumber readFractional text

-- Adds brackets and a sign to a parser that has at most one result.
readNumber :: Num a => ReadS a -> ReadS a
readNumber unsigned text = case skipWhiteSpace text of
  '(' : inside
    | [(x, close)] <- readNumber unsigned inside, ')' : rest <- skipWhiteSpace close -> [(x, rest)]
  '-' : after
    | !digits <- skipWhiteSpace after, [(x, rest)] <- unsigned digits ->
        case negate x of !negative -> [(negative, rest)]
  other -> unsigned other

readWhole :: Num a => ReadS a
readWhole text = case scanNatural text of
  (# 0#, _, _ #) -> []
  (# 10#, _, rest #) | startsFraction rest || startsExponent rest -> []
  (# _, n, rest #) -> case fromInteger n of !x -> [(x, rest)]

readFractional :: Fractional a => ReadS a
readFractional text = case scanNatural text of
  (# 0#, _, _ #) -> case span isIdentifierChar text of
    ("NaN", rest) -> [(0 / 0, rest)]
    ("Infinity", rest) -> [(1 / 0, rest)]
    _ -> []
  (# 10#, whole, rest #) -> case scanDecimal whole rest of
    (# digits, scale, after #) -> case fromRational (scaleDecimal digits scale) of !x -> [(x, after)]
  (# _, n, rest #) -> [(fromRational (n :% 1), rest)]

-- Only for conversion to floating point: it is not in lowest terms, and a scale beyond that range is cut short.
scaleDecimal :: Integer -> Integer -> Rational
scaleDecimal digits@(Z# n) scale
  | scale >= 0 = (digits * positivePower 10 (min scale 400)) :% 1
  | otherwise = digits :% positivePower 10 (min (negate scale) (toInteger (I# (bitLengthInteger# n)) + 400))

-- The base, or 0# if there is no number; its value; and the text after it.
scanNatural :: String -> (# Int#, Integer, String #)
scanNatural text = case text of
  '0' : letter : digits@(first : _)
    | letter == 'x' || letter == 'X', digitValue first < 16 -> inBase 16# digits
    | letter == 'o' || letter == 'O', digitValue first < 8 -> inBase 8# digits
  first : _ | isDigit first -> inBase 10# text
  _ -> (# 0#, 0, text #)
  where inBase base digits = case scanDigits (I# base) digits of (# _, n, rest #) -> (# base, n, rest #)

-- The number of digits, their value, and the text after them. The base is at most 16.
scanDigits :: Int -> String -> (# Int, Integer, String #)
scanDigits base@(I# radix) text = go 0 0 text
  where
    go :: Int -> Int -> String -> (# Int, Integer, String #)
    go !count !value (c : rest) | digitValue c < base = go (count + 1) (value * base + digitValue c) rest
    go count value rest =
      let !n = if count < 16 then toInteger value else Z# (textToInteger# (packTextPrefix count text) radix)
      in (# count, n, rest #)

-- Reads any fraction and exponent after the whole part, giving all the digits and a power of ten.
scanDecimal :: Integer -> String -> (# Integer, Integer, String #)
scanDecimal whole text
  | startsFraction text = case scanDigits 10 (tail text) of
      (# count, fraction, rest #) -> scaled (whole * positivePower 10 count + fraction) (toInteger (negate count)) rest
  | otherwise = scaled whole 0 text
  where
    scaled :: Integer -> Integer -> String -> (# Integer, Integer, String #)
    scaled !digits !scale rest
      | startsExponent rest, _ : signed@(sign : unsigned) <- rest =
          case scanDigits 10 (if isDigit sign then signed else unsigned) of
            (# _, power, after #) -> (# digits, if sign == '-' then scale - power else scale + power, after #)
      | otherwise = (# digits, scale, rest #)

startsFraction, startsExponent :: String -> Bool
startsFraction ('.' : c : _) = isDigit c
startsFraction _ = False
startsExponent (e : rest) | e == 'e' || e == 'E' = case rest of
  sign : c : _ | sign == '-' || sign == '+' -> isDigit c
  c : _ -> isDigit c
  [] -> False
startsExponent _ = False

-- Characters

instance Read Char where
  readsPrec _ = readParen False (\text -> readCharLiteral (skipWhiteSpace text))
  readList text = readParen False (\inner -> readStringLiteral (skipWhiteSpace inner)) text ++ readListDefault text

-- Tuples

instance Read () where
  readsPrec _ = readTuple (\text -> [((), text)])

readTuple :: ReadS a -> ReadS a
readTuple fields = readParen False (\text ->
  [(x, rest) | inside <- afterPunctuation '(' text, (x, close) <- fields inside, rest <- afterPunctuation ')' close])

readFirstField :: Read a => (a -> b) -> ReadS b
readFirstField make text = [(make x, rest) | (x, rest) <- reads text]

readNextField :: Read a => ReadS (a -> b) -> ReadS b
readNextField before text =
  [(make x, rest) | (make, comma) <- before text, field <- afterPunctuation ',' comma, (x, rest) <- reads field]

instance (Read a, Read b) => Read (a, b) where
  readsPrec _ = readTuple $ readNextField $ readFirstField (,)

instance (Read a, Read b, Read c) => Read (a, b, c) where
  readsPrec _ = readTuple $ readNextField $ readNextField $ readFirstField (,,)

instance (Read a, Read b, Read c, Read d) => Read (a, b, c, d) where
  readsPrec _ = readTuple $ readNextField $ readNextField $ readNextField $ readFirstField (,,,)

instance (Read a, Read b, Read c, Read d, Read e) => Read (a, b, c, d, e) where
  readsPrec _ = readTuple $ readNextField $ readNextField $ readNextField $ readNextField $ readFirstField (,,,,)

instance (Read a, Read b, Read c, Read d, Read e, Read f) => Read (a, b, c, d, e, f) where
  readsPrec _ = readTuple $
    readNextField $ readNextField $ readNextField $ readNextField $ readNextField $ readFirstField (,,,,,)

instance (Read a, Read b, Read c, Read d, Read e, Read f, Read g) => Read (a, b, c, d, e, f, g) where
  readsPrec _ = readTuple $ readNextField $
    readNextField $ readNextField $ readNextField $ readNextField $ readNextField $ readFirstField (,,,,,,)
