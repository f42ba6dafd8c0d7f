-- Ix: types whose ranges index arrays.

class Ord a => Ix a where
  range :: (a, a) -> [a]
  index, unsafeIndex :: (a, a) -> a -> Int
  inRange :: (a, a) -> a -> Bool
  rangeSize, unsafeRangeSize :: (a, a) -> Int
  -- `index` into an array of that many elements, which is safe even if the instance lies.
  safeIndex :: (a, a) -> Int -> a -> Int
  safeIndex bounds count i = case index bounds i of
    position | position `isBelow` count -> position
             | otherwise -> badPosition position count
  {-# INLINE safeIndex #-}
  index bounds i = if inRange bounds i then unsafeIndex bounds i else hopelessIndexError
  unsafeIndex bounds i = index bounds i
  rangeSize bounds@(_, high) = if inRange bounds high then unsafeIndex bounds high + 1 else 0
  unsafeRangeSize bounds@(_, high) = unsafeIndex bounds high + 1
  {-# INLINE index #-}

isBelow :: Int -> Int -> Bool
isBelow (I# position) (I# count) = isTrue# (int2Word# position `ltWord#` int2Word# count)
{-# INLINE isBelow #-}

badPosition :: Int -> Int -> Int
badPosition !position !count =
  errorWithoutStackTrace ("Error in array index; " ++ show position ++ " not in range [0.." ++ show count ++ ")")
{-# NOINLINE badPosition #-}

hopelessIndexError :: Int
hopelessIndexError = errorWithoutStackTrace "Error in array index"

indexError :: Show a => (a, a) -> a -> String -> b
indexError bounds i name =
  errorWithoutStackTrace ("Ix{" ++ name ++ "}.index: Index (" ++ shows i (") out of range (" ++ shows bounds ")"))
{-# NOINLINE indexError #-}

-- Takes the bounds apart, so that a caller's loop need not keep them in a pair.
scalarIndexError :: Show a => a -> a -> a -> Addr# -> b
scalarIndexError !low !high !i name = indexError (low, high) i (unpackCString# name)
{-# NOINLINE scalarIndexError #-}

scalarIndex :: (Ix a, Show a) => Addr# -> (a, a) -> a -> Int
scalarIndex name bounds@(low, high) i =
  if inRange bounds i then unsafeIndex bounds i else scalarIndexError low high i name
{-# INLINE scalarIndex #-}

instance Ix Int where
  range (low, high) = enumFromTo low high
  unsafeIndex (low, _) i = i - low
  inRange (!low, !high) i = low <= i && i <= high
  index bounds i = scalarIndex "Int"# bounds i
  safeIndex (low, high) count i = if (i - low) `isBelow` count then i - low else scalarIndexError low high i "Int"#
  {-# INLINE safeIndex #-}
  {-# INLINE range #-}
  {-# INLINE index #-}

instance Ix Char where
  range (low, high) = enumFromTo low high
  unsafeIndex (low, _) i = ord i - ord low
  inRange (low, high) i = low <= i && i <= high
  index bounds i = scalarIndex "Char"# bounds i
  {-# INLINE index #-}

instance Ix Integer where
  range (low, high) = enumFromTo low high
  unsafeIndex (low, _) i = fromInteger (i - low)
  inRange (low, high) i = low <= i && i <= high
  index bounds i = scalarIndex "Integer"# bounds i
  {-# INLINE index #-}

instance Ix Word where
  range (low, high) = enumFromTo low high
  unsafeIndex (low, _) i = fromWord (i - low)
  inRange (low, high) i = low <= i && i <= high

instance Ix () where
  range ((), ()) = [()]
  unsafeIndex ((), ()) () = 0
  inRange ((), ()) () = True

instance (Ix a, Ix b) => Ix (a, b) where
  range ((l1, l2), (h1, h2)) = [(i1, i2) | i1 <- range (l1, h1), i2 <- range (l2, h2)]
  unsafeIndex ((l1, l2), (h1, h2)) (i1, i2) =
    unsafeIndex (l1, h1) i1 * unsafeRangeSize (l2, h2) + unsafeIndex (l2, h2) i2
  inRange ((l1, l2), (h1, h2)) (i1, i2) = inRange (l1, h1) i1 && inRange (l2, h2) i2
  {-# INLINE range #-}
  {-# INLINE unsafeIndex #-}
  {-# INLINE inRange #-}

instance (Ix a, Ix b, Ix c) => Ix (a, b, c) where
  range ((l1, l2, l3), (h1, h2, h3)) =
    [(i1, i2, i3) | i1 <- range (l1, h1), i2 <- range (l2, h2), i3 <- range (l3, h3)]
  unsafeIndex ((l1, l2, l3), (h1, h2, h3)) (i1, i2, i3) =
    unsafeIndex ((l1, l2), (h1, h2)) (i1, i2) * unsafeRangeSize (l3, h3) + unsafeIndex (l3, h3) i3
  inRange ((l1, l2, l3), (h1, h2, h3)) (i1, i2, i3) =
    inRange (l1, h1) i1 && inRange (l2, h2) i2 && inRange (l3, h3) i3
  {-# INLINE range #-}
  {-# INLINE unsafeIndex #-}
  {-# INLINE inRange #-}

instance (Ix a, Ix b, Ix c, Ix d) => Ix (a, b, c, d) where
  range ((l1, l2, l3, l4), (h1, h2, h3, h4)) =
    [(i1, i2, i3, i4) | i1 <- range (l1, h1), i2 <- range (l2, h2), i3 <- range (l3, h3), i4 <- range (l4, h4)]
  unsafeIndex ((l1, l2, l3, l4), (h1, h2, h3, h4)) (i1, i2, i3, i4) =
    unsafeIndex ((l1, l2, l3), (h1, h2, h3)) (i1, i2, i3) * unsafeRangeSize (l4, h4) + unsafeIndex (l4, h4) i4
  inRange ((l1, l2, l3, l4), (h1, h2, h3, h4)) (i1, i2, i3, i4) =
    inRange (l1, h1) i1 && inRange (l2, h2) i2 && inRange (l3, h3) i3 && inRange (l4, h4) i4

instance (Ix a, Ix b, Ix c, Ix d, Ix e) => Ix (a, b, c, d, e) where
  range ((l1, l2, l3, l4, l5), (h1, h2, h3, h4, h5)) =
    [(i1, i2, i3, i4, i5) | i1 <- range (l1, h1), i2 <- range (l2, h2), i3 <- range (l3, h3), i4 <- range (l4, h4),
                            i5 <- range (l5, h5)]
  unsafeIndex ((l1, l2, l3, l4, l5), (h1, h2, h3, h4, h5)) (i1, i2, i3, i4, i5) =
    unsafeIndex ((l1, l2, l3, l4), (h1, h2, h3, h4)) (i1, i2, i3, i4) * unsafeRangeSize (l5, h5)
      + unsafeIndex (l5, h5) i5
  inRange ((l1, l2, l3, l4, l5), (h1, h2, h3, h4, h5)) (i1, i2, i3, i4, i5) =
    inRange (l1, h1) i1 && inRange (l2, h2) i2 && inRange (l3, h3) i3 && inRange (l4, h4) i4 && inRange (l5, h5) i5
