-- Int, and the operations on Int# and Word# that are not primops.

infixl 7 *#
infixl 6 +#, -#
infix 4 ==#, /=#, <#, <=#, >#, >=#

data Int = I# Int#

instance Eq Int where
  I# x == I# y = isTrue# (x ==# y)
  I# x /= I# y = isTrue# (x /=# y)

instance Ord Int where
  I# x < I# y = isTrue# (x <# y)
  I# x <= I# y = isTrue# (x <=# y)
  I# x > I# y = isTrue# (x ># y)
  I# x >= I# y = isTrue# (x >=# y)
  compare x y = if x < y then LT else if x == y then EQ else GT
  hasStrictOrder _ = True

instance Bounded Int where
  minBound = I# -9223372036854775808#
  maxBound = I# 9223372036854775807#

instance Num Int where
  I# x + I# y = I# (x +# y)
  I# x - I# y = I# (x -# y)
  I# x * I# y = I# (x *# y)
  negate (I# x) = I# (negateInt# x)
  abs (I# x) = case uncheckedIShiftRA# x 63# of sign -> I# (xorI# x sign -# sign)
  signum (I# x) = I# ((x ># 0#) -# (x <# 0#))
  fromInteger (Z# n) = I# (integerToInt# n)
  fromInt n = n
  fromWord (W# n) = I# (word2Int# n)
  positivePower (I# x) n = I# (powerInt# x (wrappingExponent (toInteger n)))
  hasStrictArithmetic _ = True

-- An exponent that fits in a word, and gives the same power modulo 2^64.
wrappingExponent :: Integer -> Int#
wrappingExponent n@(Z# m) =
  if n < 0x4000000000000000 then integerToInt# m else orI# (integerToInt# m) 0x4000000000000000#
{-# INLINE wrappingExponent #-}

instance Real Int where
  toRational n = toInteger n :% 1
  convertReal n
    | -0x20000000000000 <= n && n <= 0x20000000000000 = fromDouble $! fromInt n
    | otherwise = fromRational (toRational n)

instance Integral Int where
  quot (I# x) (I# y) = checkedQuotient x y (quotInt# x y)
  div (I# x) (I# y) = checkedQuotient x y (divInt# x y)
  rem (I# x) (I# y) = case y of { 0# -> divZeroError; _ -> I# (remInt# x y) }
  mod (I# x) (I# y) = case y of { 0# -> divZeroError; _ -> I# (modInt# x y) }
  quotRem (I# x) (I# y) = withRemainder x y (quotInt# x y)
  divMod (I# x) (I# y) = withRemainder x y (divInt# x y)
  toInteger (I# n) = Z# (intToInteger# n)
  convertIntegral n = fromInt n
  greatestCommonDivisor a@(I# x) b@(I# y)
    | a == minBound || b == minBound = euclid (abs a) (abs b) -- `abs minBound` is negative, and so may the result be
    | otherwise = I# (gcdInt# x y)
  {-# INLINE quot #-}
  {-# INLINE div #-}
  {-# INLINE rem #-}
  {-# INLINE mod #-}
  {-# INLINE quotRem #-}
  {-# INLINE divMod #-}

-- The division primops are total, so the quotient may be computed before it is checked.
checkedQuotient :: Int# -> Int# -> Int# -> Int
checkedQuotient x y q = case y of
  0# -> divZeroError
  _ -> if isTrue# (quotientOverflows x y) then overflowError else I# q
{-# INLINE checkedQuotient #-}

withRemainder :: Int# -> Int# -> Int# -> (Int, Int)
withRemainder x y q = case y of
  0# -> divZeroError
  _ | isTrue# (quotientOverflows x y) -> (overflowError, 0)
    | otherwise -> case x -# q *# y of r -> (I# q, I# r)
{-# INLINE withRemainder #-}

quotientOverflows :: Int# -> Int# -> Int#
quotientOverflows x y = case y of { -1# -> x ==# -9223372036854775808#; _ -> 0# }
{-# INLINE quotientOverflows #-}

quotRemInt#, divModInt#, addIntC#, subIntC# :: Int# -> Int# -> (# Int#, Int# #)
quotRemInt# x y = case quotInt# x y of q -> (# q, x -# q *# y #)
divModInt# x y = case divInt# x y of q -> (# q, x -# q *# y #)
addIntC# x y = case x +# y of r -> (# r, andI# (xorI# x r) (xorI# y r) <# 0# #)
subIntC# x y = case x -# y of r -> (# r, andI# (xorI# x y) (xorI# x r) <# 0# #)

quotRemWord#, plusWord2#, timesWord2# :: Word# -> Word# -> (# Word#, Word# #)
quotRemWord# x y = case quotWord# x y of q -> (# q, minusWord# x (timesWord# q y) #)
plusWord2# x y = case plusWord# x y of low -> (# int2Word# (ltWord# low x), low #)
timesWord2# x y = (# timesWordHigh# x y, timesWord# x y #)

-- Shifts by any count that is not negative. The mask is all ones unless every bit is shifted out.
shiftL#, shiftRL# :: Word# -> Int# -> Word#
shiftL# x n = and# (uncheckedShiftL# x n) (int2Word# (negateInt# (n <# 64#)))
shiftRL# x n = and# (uncheckedShiftRL# x n) (int2Word# (negateInt# (n <# 64#)))

iShiftL#, iShiftRA#, iShiftRL# :: Int# -> Int# -> Int#
iShiftL# x n = andI# (uncheckedIShiftL# x n) (negateInt# (n <# 64#))
iShiftRA# x n = uncheckedIShiftRA# x (orI# n (negateInt# (n >=# 64#)))
iShiftRL# x n = andI# (uncheckedIShiftRL# x n) (negateInt# (n <# 64#))
