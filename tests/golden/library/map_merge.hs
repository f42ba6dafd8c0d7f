import Control.Exception
import qualified Data.Map as Map
import qualified Data.Map.Merge.Lazy as Lazy
import Data.Map.Merge.Strict

main :: IO ()
main = do
  let first = Map.fromList [(k, k * 10) | k <- [1 .. 9 :: Int]]
      second = Map.fromList [(k, show k) | k <- [0, 3 .. 12]]
  print (merge (mapMissing (\_ x -> show x)) preserveMissing (zipWithMatched (\k x y -> show (k + x) ++ y)) first second)
  print (merge (filterMissing (\k _ -> even k)) dropMissing (zipWithMaybeMatched (\k x _ -> if k > 3 then Just x else Nothing)) first second)
  merged <- mergeA (traverseMissing (\k x -> x <$ print k)) (traverseMaybeMissing (\k _ -> Nothing <$ print (-k)))
                   (zipWithAMatched (\_ _ y -> 0 <$ putStrLn y)) first second
  print (merged, Map.valid merged)
  print (Map.size (Lazy.merge (Lazy.mapMissing undefined) dropMissing (Lazy.zipWithMatched undefined) first second))
  try (evaluate (Map.size (merge dropMissing dropMissing (zipWithMatched (\_ _ _ -> throw Overflow)) first second)))
    >>= either (\e -> print (e :: ArithException)) print
