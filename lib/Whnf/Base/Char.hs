-- Char, with the tests that Read needs. Data.Char has the others.

data Char = C# Char#

instance Eq Char where
  C# x == C# y = isTrue# (eqChar# x y)
  C# x /= C# y = isTrue# (neChar# x y)

instance Ord Char where
  C# x < C# y = isTrue# (ltChar# x y)
  C# x <= C# y = isTrue# (leChar# x y)
  C# x > C# y = isTrue# (gtChar# x y)
  C# x >= C# y = isTrue# (geChar# x y)
  compare x y = if x < y then LT else if x == y then EQ else GT
  hasStrictOrder _ = True

instance Bounded Char where
  minBound = '\0'
  maxBound = '\x10FFFF'

instance Enum Char where
  succ c = if c == maxBound then enumError "Prelude.Enum.Char.succ: bad argument"# else unsafeChr (ord c + 1)
  pred c = if c == minBound then enumError "Prelude.Enum.Char.pred: bad argument"# else unsafeChr (ord c - 1)
  toEnum n = chr n
  fromEnum c = ord c
  enumFrom c = enumFromTo c maxBound
  enumFromThen c next = boundedEnumFromThen c next
  enumFromTo c limit = countUp unsafeChr (ord c) (ord limit)
  enumFromThenTo c next limit = countBy unsafeChr (ord c) (ord next) (ord limit)
  {-# INLINE enumFromTo #-}

ord :: Char -> Int
ord (C# c) = I# (ord# c)

chr, unsafeChr :: Int -> Char
chr (I# n) = if isTrue# (leWord# (int2Word# n) 0x10FFFF##) then C# (chr# n) else chrError n
unsafeChr (I# n) = C# (chr# n)
{-# INLINE chr #-}

chrError :: Int# -> a
chrError n = errorWithoutStackTrace ("Prelude.chr: bad argument: " ++ showsPrec 9 (I# n) "")
{-# NOINLINE chrError #-}

isBetween :: Char -> Char -> Char -> Bool
isBetween (C# low) (C# high) (C# c) =
  isTrue# (leWord# (int2Word# (ord# c -# ord# low)) (int2Word# (ord# high -# ord# low)))
{-# INLINE isBetween #-}

isAscii, isDigit, isOctDigit, isHexDigit, isSpace, isAlpha, isAlphaNum :: Char -> Bool
isAscii c = c < '\x80'
isDigit c = isBetween '0' '9' c
isOctDigit c = isBetween '0' '7' c
isHexDigit c = digitValue c < 16
isSpace (C# c) = isTrue# (isSpace# c)
isAlpha (C# c) = isTrue# (isAlpha# c)
isAlphaNum (C# c) = isTrue# (isAlphaNum# c)

-- At least 16 for what is not a hexadecimal digit.
digitValue :: Char -> Int
digitValue (C# c) = I# (digitValue# c)
