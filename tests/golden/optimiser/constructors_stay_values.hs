{-# NOINLINE atFourAndSix #-}
atFourAndSix :: (Int -> [Integer]) -> [[Integer]]
atFourAndSix f = [f 4, f 6]

{-# NOINLINE firstFew #-}
firstFew :: Int -> [Integer] -> [Integer]
firstFew n cells = cells `seq` n `seq` take n cells

-- The first field turns out to be cheap only once `cells` is passed on as evaluated.
main :: IO ()
main = print (atFourAndSix (\n -> let cells = fromIntegral n : map (+ 1) cells in firstFew (n `mod` 6) cells))
