-- Ordinary Haskell: an infinite list that is defined in terms of itself.
import System.Environment (getArgs)

primes :: [Int]
primes = 2 : filter isPrime [3, 5 ..]
  where
    isPrime n = all (\p -> n `mod` p /= 0) (takeWhile (\p -> p * p <= n) primes)

main :: IO ()
main = do
  arguments <- getArgs
  let count = case arguments of
        [size] -> read size
        _ -> 10
  print (take count primes)
