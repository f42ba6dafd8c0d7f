-- Stresses Double arithmetic in lazy records and lists: gravity by leapfrog steps, and matrices as lists of rows.
module Main (main) where

import Data.List (foldl', transpose)
import System.Environment (getArgs)
import Text.Printf (printf)

data Vector = Vector Double Double Double
data Body = Body { mass :: Double, place :: Vector, speed :: Vector }

add, minus :: Vector -> Vector -> Vector
add (Vector a b c) (Vector x y z) = Vector (a + x) (b + y) (c + z)
minus u v = add u (scale (-1) v)

scale :: Double -> Vector -> Vector
scale k (Vector x y z) = Vector (k * x) (k * y) (k * z)

norm2 :: Vector -> Double
norm2 (Vector x y z) = x * x + y * y + z * z

step :: [Body] -> [Body]
step bodies = map move bodies
  where
    move body = body { place = add (place body) (scale 0.001 v), speed = v }
      where v = foldl' add (speed body) (map (pull body) bodies)
    pull body other = scale (0.001 * mass other / (d * sqrt d)) offset
      where offset = minus (place other) (place body)
            d = norm2 offset + 0.01

kinetic :: [Body] -> Double
kinetic bodies = sum [mass b * norm2 (speed b) / 2 | b <- bodies]

simulate :: Int -> [Body] -> [Body]
simulate 0 bodies = bodies
simulate n bodies = kinetic bodies `seq` simulate (n - 1) (step bodies)

multiply :: Num a => [[a]] -> [[a]] -> [[a]]
multiply a b = [[sum (zipWith (*) row column) | column <- columns] | row <- a]
  where columns = transpose b

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let ring = [Body (1 + i / 10) (Vector (cos i) (sin i) (i / 20)) (Vector (sin i) (-cos i) 0) | i <- [1 .. 24]]
      chain = [[if (i + 2 * j) `mod` 4 == 0 then 0.05 else 0.005 | j <- [1 .. 60 :: Int]] | i <- [1 .. 60]] :: [[Double]]
  printf "%.4f\n" (kinetic (simulate n ring))
  printf "%.4f\n" (log (sum (map sum (iterate (multiply chain) chain !! (n `div` 100)))))
