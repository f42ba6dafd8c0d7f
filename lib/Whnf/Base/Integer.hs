-- Integer. The arithmetic is in rts/primops/integer.h.

data Integer = Z# Integer#

instance Eq Integer where
  Z# x == Z# y = isTrue# (eqInteger# x y)
  Z# x /= Z# y = isTrue# (neInteger# x y)

instance Ord Integer where
  Z# x < Z# y = isTrue# (ltInteger# x y)
  Z# x <= Z# y = isTrue# (leInteger# x y)
  Z# x > Z# y = isTrue# (gtInteger# x y)
  Z# x >= Z# y = isTrue# (geInteger# x y)
  compare x y = if x < y then LT else if x == y then EQ else GT
  hasStrictOrder _ = True

instance Num Integer where
  Z# x + Z# y = Z# (plusInteger# x y)
  Z# x - Z# y = Z# (minusInteger# x y)
  Z# x * Z# y = Z# (timesInteger# x y)
  negate x = 0 - x
  abs x = if x < 0 then negate x else x
  signum (Z# x) = Z# (intToInteger# (signumInteger# x))
  fromInteger n = n
  positivePower (Z# x) n = case toInteger n of Z# m -> Z# (powerInteger# x m)
  hasStrictArithmetic _ = True

instance Real Integer where
  toRational n = n :% 1

instance Integral Integer where
  quot (Z# x) d@(Z# y) = if d == 0 then divZeroError else Z# (quotInteger# x y)
  rem (Z# x) d@(Z# y) = if d == 0 then divZeroError else Z# (remInteger# x y)
  div (Z# x) d@(Z# y) = if d == 0 then divZeroError else Z# (divInteger# x y)
  mod (Z# x) d@(Z# y) = if d == 0 then divZeroError else Z# (modInteger# x y)
  quotRem x y = let { !q = quot x y; !r = x - q * y } in (q, r)
  divMod x y = let { !q = div x y; !r = x - q * y } in (q, r)
  toInteger n = n
  convertIntegral n = fromInteger n
  greatestCommonDivisor (Z# x) (Z# y) = Z# (gcdInteger# x y)
  {-# INLINE quot #-}
  {-# INLINE rem #-}
  {-# INLINE div #-}
  {-# INLINE mod #-}
  {-# INLINE quotRem #-}
  {-# INLINE divMod #-}

instance Enum Integer where
  succ n = n + 1
  pred n = n - 1
  toEnum n = toInteger n
  fromEnum n = fromInteger n
  enumFrom x = countIntegersWhile (\_ -> True) x 1
  enumFromThen x next = countIntegersWhile (\_ -> True) x (next - x)
  enumFromTo x !limit = countIntegersWhile (\n -> n <= limit) x 1
  enumFromThenTo x next !limit = case next >= x of
    rises -> countIntegersWhile (\n -> if rises then n <= limit else n >= limit) x (next - x)
  {-# INLINE enumFrom #-}
  {-# INLINE enumFromThen #-}
  {-# INLINE enumFromTo #-}
  {-# INLINE enumFromThenTo #-}

countIntegersWhile :: (Integer -> Bool) -> Integer -> Integer -> [Integer]
countIntegersWhile isWithin first step = build (\cons nil ->
  let go !n = if isWithin n then cons n (go (n + step)) else nil in go first)
{-# INLINE countIntegersWhile #-}

integerShiftL, integerShiftR :: Integer -> Int -> Integer
integerShiftL (Z# n) (I# count) = Z# (shiftLInteger# n count)
integerShiftR (Z# n) (I# count) = Z# (shiftRInteger# n count)
