-- Each sized integer is a type of its own, which wraps at its own width.
import Control.Exception
import Data.Bits
import Data.Int
import Data.Word

class Named a where name :: a -> String
instance Named Int8 where name _ = "Int8"
instance Named Word16 where name _ = "Word16"
instance Named Word64 where name _ = "Word64"

survey :: (Named a, FiniteBits a, Integral a, Bounded a, Show a, Read a) => a -> IO ()
survey x = do
  putStrLn (name x)
  print [minBound, maxBound, x ^ 7, fromIntegral (-300 :: Int), read "70000", x `div` 7, x `mod` 7, truncate 99.9]
  print [rotate x 5, rotate x (-67), shiftL x 70, shiftR x 70, shift x (-1), complement x, bit (finiteBitSize x - 1)]
  print (popCount x, map countLeadingZeros [x, 0], map countTrailingZeros [x, 0], isSigned x, [maxBound - 1 `asTypeOf` x ..])

attempt :: Show a => a -> IO ()
attempt x = try (evaluate x) >>= either (\e -> print (e :: SomeException)) print

main :: IO ()
main = do
  survey (-100 :: Int8)
  survey (0xbee0 :: Word16)
  survey (0xfedcba9876543210 :: Word64)
  print (byteSwap32 0x01020304, toIntegralSized (200 :: Int) :: Maybe Int8, toIntegralSized (200 :: Int) :: Maybe Word8)
  print (popCount (-5 :: Integer), clearBit (-1) 70 :: Integer, fromIntegral (maxBound :: Word32) :: Double)
  attempt (minBound `quot` (-1 :: Int32))
  attempt (succ (255 :: Word8))
  attempt (toEnum 40000 :: Int16)
  attempt (shiftL (1 :: Int) (-1))
