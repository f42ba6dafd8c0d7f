{-# NOINLINE samples #-}
samples :: [Double]
samples = [1.1, 0.7, 123456.789, 999983]

{-# NOINLINE four #-}
four :: Int
four = 4

main :: IO ()
main = do
  print (map (^ 4) samples, [x ^ 5 | x <- samples], [x ^ four | x <- samples], [x ^ 6 | x <- samples])
  print ([realToFrac x ^ (4 :: Int) :: Float | x <- samples], map (^ 4) [3, 2 ^ 40 :: Integer])
