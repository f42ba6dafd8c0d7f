-- Numbers with a fixed count of decimal places, and division for any Real.
module Data.Fixed where

div' :: (Real a, Integral b) => a -> a -> b
div' n d = floor (toRational n / toRational d)

mod' :: Real a => a -> a -> a
mod' n d = n - fromInteger (div' n d) * d

divMod' :: (Real a, Integral b) => a -> a -> (b, a)
divMod' n d = let whole = div' n d in (whole, n - fromIntegral whole * d)

newtype Fixed a = MkFixed Integer deriving (Eq, Ord)

class HasResolution a where resolution :: p a -> Integer

data E0
data E1
data E2
data E3
data E6
data E9
data E12

instance HasResolution E0 where resolution _ = 1
instance HasResolution E1 where resolution _ = 10
instance HasResolution E2 where resolution _ = 100
instance HasResolution E3 where resolution _ = 1_000
instance HasResolution E6 where resolution _ = 1_000_000
instance HasResolution E9 where resolution _ = 1_000_000_000
instance HasResolution E12 where resolution _ = 1_000_000_000_000

type Uni = Fixed E0
type Deci = Fixed E1
type Centi = Fixed E2
type Milli = Fixed E3
type Micro = Fixed E6
type Nano = Fixed E9
type Pico = Fixed E12

instance Enum (Fixed a) where
  succ (MkFixed a) = MkFixed (a + 1)
  pred (MkFixed a) = MkFixed (a - 1)
  toEnum = MkFixed . toEnum
  fromEnum (MkFixed a) = fromEnum a
  enumFrom (MkFixed a) = map MkFixed [a ..]
  enumFromThen (MkFixed a) (MkFixed b) = map MkFixed [a, b ..]
  enumFromTo (MkFixed a) (MkFixed c) = map MkFixed [a .. c]
  enumFromThenTo (MkFixed a) (MkFixed b) (MkFixed c) = map MkFixed [a, b .. c]

instance HasResolution a => Num (Fixed a) where
  MkFixed a + MkFixed b = MkFixed (a + b)
  MkFixed a - MkFixed b = MkFixed (a - b)
  x@(MkFixed a) * MkFixed b = MkFixed (a * b `div` resolution x)
  negate (MkFixed a) = MkFixed (negate a)
  abs (MkFixed a) = MkFixed (abs a)
  signum (MkFixed a) = fromInteger (signum a)
  fromInteger n = fromRational (fromInteger n)

instance HasResolution a => Real (Fixed a) where
  toRational x@(MkFixed a) = fromInteger a / fromInteger (resolution x)

instance HasResolution a => Fractional (Fixed a) where
  x@(MkFixed a) / MkFixed b = MkFixed (a * resolution x `div` b)
  fromRational r = MkFixed (floor (r * fromInteger (resolution (MkFixed 0 :: Fixed a))))

instance HasResolution a => RealFrac (Fixed a) where
  properFraction x = let whole = truncate (toRational x) in (whole, x - fromIntegral whole)

instance HasResolution a => Show (Fixed a) where
  showsPrec precedence x = showParen (precedence > 6 && x < 0) (showString (showFixed False x))

instance HasResolution a => Read (Fixed a) where
  readsPrec precedence = readParen False $ \text -> case lex text of
    [("-", rest)] | precedence <= 6 -> [(negate x, after) | (x, after) <- readsPrec 7 rest]
    [(token, rest)] | (whole@(_ : _), point) <- span (`elem` ['0' .. '9']) token, all (`elem` ['0' .. '9']) (drop 1 point) ->
      [(fromRational (fromInteger (read (whole ++ drop 1 point)) / 10 ^ length (drop 1 point)), rest)]
    _ -> []

-- Drops the trailing zeros if asked to.
showFixed :: HasResolution a => Bool -> Fixed a -> String
showFixed chops x@(MkFixed a)
  | a < 0 = '-' : showFixed chops (negate x)
  | otherwise = show whole ++ if null digits then "" else '.' : digits
  where
    (whole, part) = a `divMod` resolution x
    scale = until (>= resolution x) (* 10) 1
    padded = drop 1 (show (scale + (part * scale + resolution x - 1) `div` resolution x))
    digits = if chops then reverse (dropWhile (== '0') (reverse padded)) else if null padded then "0" else padded
