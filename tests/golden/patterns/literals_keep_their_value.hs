{-# LANGUAGE ForeignFunctionInterface #-}
foreign import ccall "ldexp" scale :: Double -> Int -> Double
foreign import ccall "labs" magnitude :: Int -> IO Int

table :: Int -> [(Int, Maybe Int)]
table n =
  [ (0, Nothing), (1, Just 1), (2, Just n), (3, Just (n + 1)), (4, Nothing), (5, Nothing), (6, Nothing), (7, Nothing)
  , (8, Nothing), (9, Nothing), (10, Nothing), (11, Nothing), (12, Nothing), (13, Nothing), (14, Nothing), (15, Nothing)
  , (16, Nothing), (17, Nothing), (18, Nothing), (19, Nothing), (20, Nothing), (21, Nothing), (22, Nothing)
  , (23, Nothing), (24, Nothing), (25, Nothing), (26, Nothing), (27, Nothing), (28, Nothing), (29, Nothing)
  , (30, Nothing), (31, Nothing), (32, Just (n * 2)), (33, Just (-n)), (34, Just (-34)), (35, Nothing) ]

main :: IO ()
main = do
  print (18446744073709551617 :: Int, -9223372036854775808 :: Int, -1 :: Word, -0 :: Integer, -36893488147419103232)
  print (0.1 :: Float, 16777217.0000001 :: Float, 5.0e-324 :: Double, 1.7976931348623157e308 :: Double, -0.0 :: Double)
  print (2.5e-3 :: Rational, "", "\1234", "a\0\1114111\55296")
  print (map fst (table 7) == [0 .. 35], [(i, x) | (i, Just x) <- table 7])
  magnitude (-3) >>= print . scale 1.5
