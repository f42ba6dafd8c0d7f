{-# LANGUAGE MagicHash, UnboxedTuples #-}
import GHC.Exts
import GHC.ST

{-# NOINLINE wide #-}
wide :: Int -> Int -> (Int, Int, Int)
wide (I# x) (I# y) = case timesInt2# x y of (# carries, high, low #) -> (I# carries, I# high, I# low)

data Small a = Small (SmallArray# a)

{-# NOINLINE scalars #-}
scalars :: Word -> Double -> Float -> Addr# -> ([Word], [Int])
scalars (W# w) (D# d) (F# f) bytes =
  ( [ W# (narrow8Word# w), W# (narrow16Word# w), W# (narrow32Word# w)
    , W# (indexWord8OffAddr# bytes 1#), W# (indexWordOffAddr# bytes 0#) ]
  , [ I# (float2Int# (negateFloat# f)), I# (indexInt8OffAddr# bytes 1#), I# (indexInt16OffAddr# bytes 0#)
    , I# (indexInt32OffAddr# bytes 1#), I# (indexIntOffAddr# bytes 0#), I# (cstringLength# bytes)
    , I# (minusAddr# (plusAddr# bytes 3#) bytes), I# (addr2Int# (plusAddr# bytes 2#) -# addr2Int# bytes)
    , I# (mulIntMayOflo# 3# 4#), signum (abs (I# (mulIntMayOflo# (word2Int# w) (word2Int# w)))) ] )

main :: IO ()
main = do
  print [wide x y | x <- [minBound, -3, maxBound], y <- [minBound, -1, 2]]
  print (scalars 0x1234567890 3.9 2.5 "\1\255\3\4\5\6\7\200"#)
  case runST (ST (\s -> case newSmallArray# 3# 'a' s of
         (# s1, array #) -> case copySmallMutableArray# array 0# array 2# 1# (writeSmallArray# array 0# 'b' s1) of
           s2 -> case unsafeFreezeSmallArray# array s2 of
             (# s3, frozen #) -> (# s3, (Small frozen, I# (sizeofSmallMutableArray# array)) #))) of
    (Small array, size) -> print ([case indexSmallArray# array i of (# x #) -> x | I# i <- [0 .. size - 1]], I# (sizeofSmallArray# array))
