-- Haskell's tokens, as far as Read needs them. A literal's scanner also counts the characters that it takes, from
-- which `lex` recovers its spelling.

lex :: ReadS String
lex input = case skipWhiteSpace input of
  [] -> [("", "")]
  text@(c : rest)
    | isSpecialChar c -> [([c], rest)]
    | isAlpha c || c == '_' -> [span isIdentifierChar text]
    | isDigit c -> [lexNumber text]
    | c == '\'' -> spellingOf scanCharLiteral text
    | c == '"' -> spellingOf scanStringLiteral text
    | isOperatorChar c -> [span isOperatorChar text]
    | otherwise -> []

isSpecialChar, isIdentifierChar, isOperatorChar :: Char -> Bool
isSpecialChar c = listElem c ",;()[]{}`"
isIdentifierChar c = isAlphaNum c || c == '_' || c == '\''
isOperatorChar c@(C# code)
  | isAscii c = listElem c "!#$%&*+./<=>?@\\^|-~:"
  | otherwise = listElem (I# (generalCategory# code)) [11, 12, 17, 18, 19, 20, 21] -- symbols, dashes and the like

lexNumber :: String -> (String, String)
lexNumber text = case text of
  '0' : letter : digits@(first : _)
    | letter == 'x' || letter == 'X', isHexDigit first -> prefixed ['0', letter] (span isHexDigit digits)
    | letter == 'o' || letter == 'O', isOctDigit first -> prefixed ['0', letter] (span isOctDigit digits)
  _ -> part startsExponent 2 (part startsFraction 1 (span isDigit text))
  where
    prefixed before (token, rest) = (before ++ token, rest)
    part starts marks (token, rest)
      | starts rest = prefixed (token ++ take marks rest) (span isDigit (drop marks rest))
      | otherwise = (token, rest)

data Scanned a = Scanned a !Int String | NotScanned

valueOf :: (String -> Scanned a) -> ReadS a
valueOf scan text = case scan text of { Scanned x _ rest -> [(x, rest)]; NotScanned -> [] }

spellingOf :: (String -> Scanned a) -> ReadS String
spellingOf scan text = case scan text of { Scanned _ size rest -> [(take size text, rest)]; NotScanned -> [] }

readCharLiteral :: ReadS Char
readCharLiteral = valueOf scanCharLiteral

readStringLiteral :: ReadS String
readStringLiteral = valueOf scanStringLiteral

scanCharLiteral :: String -> Scanned Char
scanCharLiteral ('\'' : text@(first : _))
  | first /= '\'', Scanned c size ('\'' : rest) <- scanChar text = Scanned c (size + 2) rest
scanCharLiteral _ = NotScanned

scanStringLiteral :: String -> Scanned String
scanStringLiteral ('"' : body) = go [] 2 body
  where
    go :: String -> Int -> String -> Scanned String
    go before !size text = case text of
      '"' : rest -> Scanned (reverse before) size rest
      '\\' : '&' : rest -> go before (size + 2) rest
      '\\' : gap@(c : _) | isSpace c, (blank, '\\' : rest) <- span isSpace gap ->
        go before (size + listLength blank + 2) rest
      _ | Scanned c taken rest <- scanChar text -> go (c : before) (size + taken) rest
        | otherwise -> NotScanned
scanStringLiteral _ = NotScanned

scanChar :: String -> Scanned Char
scanChar text = case text of
  '\\' : '^' : c : rest | isBetween '@' '_' c -> Scanned (unsafeChr (ord c - 64)) 3 rest
  '\\' : escape@(c : rest)
    | isDigit c -> numeric 1 10 escape
    | c == 'x' || c == 'X' -> numeric 2 16 rest
    | c == 'o' || c == 'O' -> numeric 2 8 rest
    | Just meaning <- lookup c (zip "abfnrtv\\\"'" "\a\b\f\n\r\t\v\\\"'") -> Scanned meaning 2 rest
    | (name, meaning) : _ <- filter (\(name, _) -> name `isPrefixOf` escape) controlNames ->
        Scanned meaning (listLength name + 1) (drop (listLength name) escape)
  c : rest | c /= '\\' -> Scanned c 1 rest
  _ -> NotScanned
  where
    numeric marks base digits = case scanDigits base digits of
      (# count, code, rest #)
        | count > 0 && code <= 0x10FFFF -> Scanned (unsafeChr (fromInteger code)) (marks + count) rest
        | otherwise -> NotScanned

-- SOH comes before SO, which is a prefix of it.
controlNames :: [(String, Char)]
controlNames = ("DEL", '\DEL') : zip (words names) ['\NUL' .. ' ']
  where names = "NUL SOH STX ETX EOT ENQ ACK BEL BS HT LF VT FF CR SO SI \
                \DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC FS GS RS US SP"
