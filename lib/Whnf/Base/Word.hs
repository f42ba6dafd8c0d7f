-- Word.

data Word = W# Word#

instance Eq Word where
  W# x == W# y = isTrue# (eqWord# x y)
  W# x /= W# y = isTrue# (neWord# x y)

instance Ord Word where
  W# x < W# y = isTrue# (ltWord# x y)
  W# x <= W# y = isTrue# (leWord# x y)
  W# x > W# y = isTrue# (gtWord# x y)
  W# x >= W# y = isTrue# (geWord# x y)
  compare x y = if x < y then LT else if x == y then EQ else GT
  hasStrictOrder _ = True

instance Bounded Word where
  minBound = W# 0##
  maxBound = W# 18446744073709551615##

instance Num Word where
  W# x + W# y = W# (plusWord# x y)
  W# x - W# y = W# (minusWord# x y)
  W# x * W# y = W# (timesWord# x y)
  negate (W# x) = W# (minusWord# 0## x)
  abs x = x
  signum (W# x) = W# (int2Word# (neWord# x 0##))
  fromInteger (Z# n) = W# (int2Word# (integerToInt# n))
  fromInt (I# n) = W# (int2Word# n)
  fromWord n = n
  positivePower x n = fromInt (positivePower (fromWord x) n)
  hasStrictArithmetic _ = True

instance Real Word where
  toRational n = toInteger n :% 1

instance Integral Word where
  quot (W# x) (W# y) = case y of { 0## -> divZeroError; _ -> W# (quotWord# x y) }
  rem (W# x) (W# y) = case y of { 0## -> divZeroError; _ -> W# (remWord# x y) }
  quotRem x y = let { !q = quot x y; !r = x - q * y } in (q, r)
  div x y = quot x y
  mod x y = rem x y
  divMod x y = quotRem x y
  toInteger (W# n) = Z# (wordToInteger# n)
  convertIntegral n = fromWord n
  {-# INLINE quot #-}
  {-# INLINE rem #-}
  {-# INLINE quotRem #-}

instance Enum Word where
  succ n = if n == maxBound then enumStepError "succ" "Word" "maxBound" else n + 1
  pred n = if n == 0 then enumStepError "pred" "Word" "minBound" else n - 1
  toEnum n = if n < 0 then enumTagError "Word" n (minBound :: Word, maxBound :: Word) else fromInt n
  fromEnum n = if fromWord n < (0 :: Int) then enumValueError "Word" n else fromWord n
  enumFrom x = enumFromTo x maxBound
  enumFromThen x next = enumFromThenTo x next (if next >= x then maxBound else 0)
  enumFromTo x limit = countUp wordOfRank (rankOfWord x) (rankOfWord limit)
  enumFromThenTo x next limit = countBy wordOfRank (rankOfWord x) (rankOfWord next) (rankOfWord limit)
  {-# INLINE enumFrom #-}
  {-# INLINE enumFromTo #-}
  {-# INLINE enumFromThenTo #-}

-- Words in their order, as Ints in theirs.
rankOfWord :: Word -> Int
rankOfWord n = fromWord n + minBound

wordOfRank :: Int -> Word
wordOfRank n = fromInt (n - minBound)
