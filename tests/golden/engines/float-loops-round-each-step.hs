import GHC.Float

{-# NOINLINE orbit #-}
orbit :: Int -> Float -> Float
orbit 0 x = x
orbit n x = orbit (n - 1) (3.7 * x * (1 - x))

-- The total starts as a Float, and must not stay one.
{-# NOINLINE widened #-}
widened :: Int -> Float -> Double
widened n x = go n (float2Double (x / 3)) 0.1
  where
    go :: Int -> Double -> Float -> Double
    go 0 total step = total + float2Double step
    go k total step = go (k - 1) (total * 1.0000001 + float2Double step) (step * 1.01)

main :: IO ()
main = print (orbit 1000 0.3, orbit 0 0.1, widened 100 0.7, widened 0 0.7)
