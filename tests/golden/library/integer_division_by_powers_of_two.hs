import Control.Monad

main :: IO ()
main = forM_ [2 ^ 62, -(2 ^ 62) - 1, 2 ^ 64, 3 ^ 90, -(3 ^ 90), 1 - 2 ^ 128] $ \x ->
  print [(quotRem x y, divMod x y) | y <- [1, -1, 2, -8, 2 ^ 40, 2 ^ 63, -(2 ^ 63) :: Integer]]
