{-# LANGUAGE BangPatterns #-}
-- figure: saves < 50_000 with -O1
data Chain = Link !Double Int !Chain !Int | Twice !Chain | End

{-# NOINLINE chain #-}
chain :: Int -> Chain
chain 0 = End
chain n
  | n `rem` 7 == 0 = chain (n - 1)
  | n `rem` 5 == 0 = Twice (Link 0.5 n (chain (n - 1)) 1)
  | otherwise = Link 1.5 n (chain (n - 1)) 2

weigh :: Double -> Chain -> Double
weigh !total End = total
weigh total (Twice rest) = weigh (total + 1000) rest
weigh total (Link x n rest k) = weigh (total + x * fromIntegral (n * k)) rest

{-# NOINLINE insertSorted #-}
insertSorted :: Int -> [Int] -> [Int]
insertSorted x [] = lastly x
insertSorted x (y : ys)
  | x <= y = x : y : ys
  | otherwise = let !rest = insertSorted x ys in y : rest

{-# NOINLINE lastly #-}
lastly :: Int -> [Int]
lastly x = [x]

main :: IO ()
main = do
  print (weigh 0 (chain 200000))
  print (foldr insertSorted [] [5, 1, 9, 3, 9, 12, 0])
