-- figure: known_calls < 10_000 with -O1
import Data.IORef

data Tree = Leaf | Node Tree Tree

height :: Tree -> Int
height Leaf = 0
height (Node l r) = if height l > height r then height l + 1 else height r + 1

power :: Int -> Int
power 0 = 1
power n = power (n - 1) + power (n - 1)

bump :: IORef Int -> Int -> IO Bool
bump counter 0 = even <$> readIORef counter
bump counter n = modifyIORef counter (+ 1) >> bump counter (n - 1)

main :: IO ()
main = do
  print (height (iterate (`Node` Leaf) Leaf !! 16), power 16)
  counter <- newIORef 0
  first <- bump counter 3
  second <- bump counter 3
  print (first, second)
