-- `f 3` leaves the loop, but the thunk around the loop still needs `f`.
{-# NOINLINE choose #-}
choose :: Int -> Bool -> Bool
choose n b = n > 0 && b

{-# NOINLINE check #-}
check :: (Int -> Int) -> Int -> Bool
check f n = choose n (go 4)
  where
    go :: Int -> Bool
    go k | k <= 0 = f 3 > 5
         | otherwise = go (k - 1)

main :: IO ()
main = print [check (* 2) 1, check (+ 1) 1, check (* 2) 0]
