-- Enum and Bounded. Arithmetic sequences are written with `build`, so that a loop over one makes no list.

class Bounded a where
  minBound, maxBound :: a

class Enum a where
  succ, pred :: a -> a
  toEnum :: Int -> a
  fromEnum :: a -> Int
  enumFrom :: a -> [a]
  enumFromThen, enumFromTo :: a -> a -> [a]
  enumFromThenTo :: a -> a -> a -> [a]
  succ x = toEnum (fromEnum x + 1)
  pred x = toEnum (fromEnum x - 1)
  enumFrom x = map toEnum (enumFrom (fromEnum x))
  enumFromThen x next = map toEnum (enumFromThen (fromEnum x) (fromEnum next))
  enumFromTo x limit = map toEnum (enumFromTo (fromEnum x) (fromEnum limit))
  enumFromThenTo x next limit = map toEnum (enumFromThenTo (fromEnum x) (fromEnum next) (fromEnum limit))

instance Enum Int where
  succ n = if n == maxBound then enumError "Prelude.Enum.succ{Int}: tried to take `succ' of maxBound"# else n + 1
  pred n = if n == minBound then enumError "Prelude.Enum.pred{Int}: tried to take `pred' of minBound"# else n - 1
  toEnum n = n
  fromEnum n = n
  enumFrom x = enumFromTo x maxBound
  enumFromThen x next = enumFromThenTo x next (if next >= x then maxBound else minBound)
  enumFromTo x limit = countUp (\n -> n) x limit
  enumFromThenTo x next limit = countBy (\n -> n) x next limit
  {-# INLINE enumFrom #-}
  {-# INLINE enumFromThen #-}
  {-# INLINE enumFromTo #-}
  {-# INLINE enumFromThenTo #-}

-- Both loops stop on reaching the last element, since the one after it may overflow. `convert` is cheap and total.
countUp :: (Int -> a) -> Int -> Int -> [a]
countUp convert first limit = build (\cons nil ->
  let go !n = case convert n of !x -> cons x (if n == limit then nil else go (n + 1))
  in if first > limit then nil else go first)
{-# INLINE countUp #-}

countBy :: (Int -> a) -> Int -> Int -> Int -> [a]
countBy convert first next limit = build (\cons nil ->
  if (if next >= first then first > limit else first < limit) then nil else
    let !step = next - first
        !final = lastOfSequence first next limit
        go !n = case convert n of !x -> cons x (if n == final then nil else go (n + step))
    in go first)
{-# INLINE countBy #-}

-- For a sequence that stands still, a number that it never reaches.
lastOfSequence :: Int -> Int -> Int -> Int
lastOfSequence first next limit
  | next > first = limit - overshoot (limit - first) (next - first)
  | next < first = limit + overshoot (first - limit) (first - next)
  | otherwise = first + 1
  where overshoot (I# distance) (I# step) = I# (word2Int# (remWord# (int2Word# distance) (int2Word# step)))

-- Each element is computed from the first, so that rounding errors do not add up.
numericSequence :: Num a => (a -> Bool) -> (a -> a) -> [a]
numericSequence isWithin element = build (\cons nil ->
  let go !k = case element k of !x -> if isWithin x then cons x (go (k + 1)) else nil in go 0)
{-# INLINE numericSequence #-}

numericEnumFrom :: Fractional a => a -> [a]
numericEnumFrom x = numericSequence (\_ -> True) (\k -> x + k)
{-# INLINE numericEnumFrom #-}

numericEnumFromThen :: Fractional a => a -> a -> [a]
numericEnumFromThen x next = let !step = next - x in numericSequence (\_ -> True) (\k -> x + k * step)

numericEnumFromTo :: (Ord a, Fractional a) => a -> a -> [a]
numericEnumFromTo x limit = let !end = limit + 1 / 2 in numericSequence (\y -> y <= end) (\k -> x + k)
{-# INLINE numericEnumFromTo #-}

numericEnumFromThenTo :: (Ord a, Fractional a) => a -> a -> a -> [a]
numericEnumFromThenTo x next limit =
  let { !step = next - x; !end = limit + step / 2 }
  in numericSequence (\y -> if next >= x then y <= end else y >= end) (\k -> x + k * step)
{-# INLINE numericEnumFromThenTo #-}

boundedEnumFrom :: (Enum a, Bounded a) => a -> [a]
boundedEnumFrom x = enumFromTo x maxBound
{-# INLINE boundedEnumFrom #-}

boundedEnumFromThen :: (Enum a, Bounded a) => a -> a -> [a]
boundedEnumFromThen x next = enumFromThenTo x next (if fromEnum next >= fromEnum x then maxBound else minBound)

enumError :: Addr# -> a
enumError message = errorWithoutStackTrace (unpackCString# message)
{-# NOINLINE enumError #-}

enumStepError :: String -> String -> String -> a
enumStepError method name bound =
  errorWithoutStackTrace ("Enum." ++ method ++ "{" ++ name ++ "}: tried to take `" ++ method ++ "' of " ++ bound)

enumTagError :: Show b => String -> Int -> b -> a
enumTagError name tag bounds =
  errorWithoutStackTrace ("Enum.toEnum{" ++ name ++ "}: tag (" ++ shows tag (") is outside of bounds " ++ show bounds))

enumValueError :: Show b => String -> b -> a
enumValueError name value = errorWithoutStackTrace ("Enum.fromEnum{" ++ name ++ "}: value (" ++ shows value
  ") is outside of Int's bounds (-9223372036854775808,9223372036854775807)")

instance Enum () where
  succ _ = enumError "Prelude.Enum.().succ: bad argument"#
  pred _ = enumError "Prelude.Enum.().pred: bad argument"#
  toEnum n = if n == 0 then () else enumError "Prelude.Enum.().toEnum: bad argument"#
  fromEnum () = 0
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Bounded () where
  minBound = ()
  maxBound = ()

instance (Bounded a, Bounded b) => Bounded (a, b) where
  minBound = (minBound, minBound)
  maxBound = (maxBound, maxBound)

instance (Bounded a, Bounded b, Bounded c) => Bounded (a, b, c) where
  minBound = (minBound, minBound, minBound)
  maxBound = (maxBound, maxBound, maxBound)

instance (Bounded a, Bounded b, Bounded c, Bounded d) => Bounded (a, b, c, d) where
  minBound = (minBound, minBound, minBound, minBound)
  maxBound = (maxBound, maxBound, maxBound, maxBound)

instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e) => Bounded (a, b, c, d, e) where
  minBound = (minBound, minBound, minBound, minBound, minBound)
  maxBound = (maxBound, maxBound, maxBound, maxBound, maxBound)

instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f) => Bounded (a, b, c, d, e, f) where
  minBound = (minBound, minBound, minBound, minBound, minBound, minBound)
  maxBound = (maxBound, maxBound, maxBound, maxBound, maxBound, maxBound)

instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g)
    => Bounded (a, b, c, d, e, f, g) where
  minBound = (minBound, minBound, minBound, minBound, minBound, minBound, minBound)
  maxBound = (maxBound, maxBound, maxBound, maxBound, maxBound, maxBound, maxBound)
