-- Show.

type ShowS = String -> String

class Show a where
  showsPrec :: Int -> a -> ShowS
  show :: a -> String
  showList :: [a] -> ShowS
  showsPrec _ x rest = show x ++ rest
  show x = showsPrec 0 x ""
  showList xs rest = showListWith shows xs rest

shows :: Show a => a -> ShowS
shows x = showsPrec 0 x

showChar :: Char -> ShowS
showChar c rest = c : rest

showString :: String -> ShowS
showString text rest = text ++ rest

showParen :: Bool -> ShowS -> ShowS
showParen isNeeded inner rest = if isNeeded then '(' : inner (')' : rest) else inner rest

showSpace, showCommaSpace :: ShowS
showSpace rest = ' ' : rest
showCommaSpace rest = ',' : ' ' : rest

showListWith :: (a -> ShowS) -> [a] -> ShowS
showListWith _ [] rest = '[' : ']' : rest
showListWith showElement (first : others) rest = '[' : showElement first (go others)
  where
    go [] = ']' : rest
    go (x : xs) = ',' : showElement x (go xs)

instance Show a => Show [a] where
  showsPrec _ xs rest = showList xs rest

-- Numbers

instance Show Int where
  showsPrec p (I# n) rest
    | isTrue# (n >=# 0#) = showDigits (int2Word# n) rest
    | p > 6 = let !digits = showDigits (int2Word# (negateInt# n)) (')' : rest) in '(' : '-' : digits
    | otherwise = let !digits = showDigits (int2Word# (negateInt# n)) rest in '-' : digits

instance Show Word where
  showsPrec _ (W# n) rest = showDigits n rest

showDigits :: Word# -> ShowS
showDigits n rest = case quotWord# n 10## of
  q -> case chr# (48# +# word2Int# n -# 10# *# word2Int# q) of
    digit -> case q of
      0## -> C# digit : rest
      _ -> showDigits q (C# digit : rest)

instance Show Integer where
  showsPrec (I# p) (Z# n) rest = unpackText (integerToText# n (p ># 6#)) rest

instance Show Double where
  showsPrec (I# p) (D# x) rest = unpackText (floatingToText# x 53# (p ># 6#)) rest

instance Show Float where
  showsPrec (I# p) (F# x) rest = unpackText (floatingToText# (float2Double# x) 24# (p ># 6#)) rest

-- Characters

instance Show Char where
  showsPrec _ '\'' rest = "'\\''" ++ rest
  showsPrec _ c rest = '\'' : showLitChar c ('\'' : rest)
  showList text rest = '"' : showLitString text ('"' : rest)

showLitString :: String -> ShowS
showLitString [] rest = rest
showLitString ('"' : text) rest = '\\' : '"' : showLitString text rest
showLitString (c : text) rest = showLitChar c (showLitString text rest)

showLitChar :: Char -> ShowS
showLitChar c@(C# code) rest
  | isBetween ' ' '~' c && c /= '\\' = c : rest
  | otherwise = unpackText (escapeToText# code) (if c > '\DEL' || c == '\SO' then guarded else rest)
  where
    guarded = case rest of
      next : _ | if c == '\SO' then next == 'H' else isDigit next -> '\\' : '&' : rest
      _ -> rest

-- Tuples

instance Show () where
  showsPrec _ () rest = '(' : ')' : rest

instance (Show a, Show b) => Show (a, b) where
  showsPrec _ (a, b) rest = '(' : shows a (',' : shows b (')' : rest))

-- A wider tuple is shown as its first field, then the tuple of the others with a comma for its opening bracket.
continueTuple :: ShowS
continueTuple shown = case shown of { _ : fields -> ',' : fields; [] -> [] }

instance (Show a, Show b, Show c) => Show (a, b, c) where
  showsPrec _ (a, b, c) rest = '(' : shows a (continueTuple (shows (b, c) rest))

instance (Show a, Show b, Show c, Show d) => Show (a, b, c, d) where
  showsPrec _ (a, b, c, d) rest = '(' : shows a (continueTuple (shows (b, c, d) rest))

instance (Show a, Show b, Show c, Show d, Show e) => Show (a, b, c, d, e) where
  showsPrec _ (a, b, c, d, e) rest = '(' : shows a (continueTuple (shows (b, c, d, e) rest))

instance (Show a, Show b, Show c, Show d, Show e, Show f) => Show (a, b, c, d, e, f) where
  showsPrec _ (a, b, c, d, e, f) rest = '(' : shows a (continueTuple (shows (b, c, d, e, f) rest))

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g) => Show (a, b, c, d, e, f, g) where
  showsPrec _ (a, b, c, d, e, f, g) rest = '(' : shows a (continueTuple (shows (b, c, d, e, f, g) rest))

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h) => Show (a, b, c, d, e, f, g, h) where
  showsPrec _ (a, b, c, d, e, f, g, h) rest = '(' : shows a (continueTuple (shows (b, c, d, e, f, g, h) rest))

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i)
    => Show (a, b, c, d, e, f, g, h, i) where
  showsPrec _ (a, b, c, d, e, f, g, h, i) rest = '(' : shows a (continueTuple (shows (b, c, d, e, f, g, h, i) rest))

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j)
    => Show (a, b, c, d, e, f, g, h, i, j) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j) rest =
    '(' : shows a (continueTuple (shows (b, c, d, e, f, g, h, i, j) rest))

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k)
    => Show (a, b, c, d, e, f, g, h, i, j, k) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k) rest =
    '(' : shows a (continueTuple (shows (b, c, d, e, f, g, h, i, j, k) rest))

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l)
    => Show (a, b, c, d, e, f, g, h, i, j, k, l) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l) rest =
    '(' : shows a (continueTuple (shows (b, c, d, e, f, g, h, i, j, k, l) rest))

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l, Show m)
    => Show (a, b, c, d, e, f, g, h, i, j, k, l, m) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m) rest =
    '(' : shows a (continueTuple (shows (b, c, d, e, f, g, h, i, j, k, l, m) rest))

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l, Show m,
    Show n) => Show (a, b, c, d, e, f, g, h, i, j, k, l, m, n) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m, n) rest =
    '(' : shows a (continueTuple (shows (b, c, d, e, f, g, h, i, j, k, l, m, n) rest))

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l, Show m,
    Show n, Show o) => Show (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) rest =
    '(' : shows a (continueTuple (shows (b, c, d, e, f, g, h, i, j, k, l, m, n, o) rest))
