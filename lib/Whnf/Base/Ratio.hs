-- Ratios, always in lowest terms with a positive denominator.

infixl 7 %, :%

data Ratio a = !a :% !a

type Rational = Ratio Integer

(%) :: Integral a => a -> a -> Ratio a
n % d = reduceRatio (n * signum d) (abs d)

reduceRatio :: Integral a => a -> a -> Ratio a
reduceRatio n d
  | d == 0 = ratioZeroDenominatorError
  | otherwise = case gcd n d of !common -> (n `quot` common) :% (d `quot` common)

numerator, denominator :: Ratio a -> a
numerator (n :% _) = n
denominator (_ :% d) = d

instance Eq a => Eq (Ratio a) where
  (a :% b) == (c :% d) = a == c && b == d

instance Integral a => Ord (Ratio a) where
  (a :% b) <= (c :% d) = a * d <= c * b
  (a :% b) < (c :% d) = a * d < c * b
  x >= y = y <= x
  x > y = y < x
  hasStrictOrder _ = True

instance Integral a => Num (Ratio a) where
  (a :% b) + (c :% d) = reduceRatio (a * d + c * b) (b * d)
  (a :% b) - (c :% d) = reduceRatio (a * d - c * b) (b * d)
  (a :% b) * (c :% d) = reduceRatio (a * c) (b * d)
  negate (a :% b) = negate a :% b
  abs (a :% b) = abs a :% b
  signum (a :% _) = signum a :% 1
  fromInteger n = fromInteger n :% 1
  positivePower (a :% b) n = positivePower a n :% positivePower b n
  hasStrictArithmetic _ = True

instance Integral a => Fractional (Ratio a) where
  (a :% b) / (c :% d) = (a * d) % (b * c)
  recip (a :% b)
    | a == 0 = ratioZeroDenominatorError
    | a < 0 = negate b :% negate a
    | otherwise = b :% a
  fromRational (n :% d) = fromInteger n % fromInteger d

instance Integral a => Real (Ratio a) where
  toRational (n :% d) = toInteger n :% toInteger d

instance Integral a => RealFrac (Ratio a) where
  properFraction (n :% d) = case quotRem n d of (q, r) -> (fromIntegral q, r :% d)

instance Integral a => Enum (Ratio a) where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromInt n :% 1
  fromEnum x = truncate x
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo = numericEnumFromTo
  enumFromThenTo = numericEnumFromThenTo

instance Show a => Show (Ratio a) where
  showsPrec p (n :% d) = showParen (p > 7) (showsPrec 8 n . showString " % " . showsPrec 8 d)

instance (Integral a, Read a) => Read (Ratio a) where
  readsPrec p = readParen (p > 7) (\text ->
    [(n % d, rest) | (n, afterN) <- readsPrec 8 text, ("%", beforeD) <- lex afterN, (d, rest) <- readsPrec 8 beforeD])
