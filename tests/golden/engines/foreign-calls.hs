-- C functions of each kind of argument and result.
import Data.Int
import Data.Word

foreign import ccall "math.h cbrt" cubeRoot :: Double -> Double
foreign import ccall "fmaf" multiplyAdd :: Float -> Float -> Float -> Float
foreign import ccall "ldexp" scale :: Double -> Int32 -> Double
foreign import ccall "ilogb" binaryExponent :: Double -> Int32
foreign import ccall "labs" magnitude :: Int -> Int
foreign import ccall "htonl" swapBytes :: Word32 -> Word32
foreign import ccall "srand48" seed :: Int -> IO ()
foreign import ccall "lrand48" draw :: IO Int

main :: IO ()
main = do
  print (cubeRoot 64, multiplyAdd 1.5 2 0.25, scale 3 (-2), binaryExponent 0.001, magnitude (-2 ^ 62), swapBytes 255)
  first <- seed 7 >> draw
  second <- draw
  again <- seed 7 >> draw
  print (first == again, first == second)
