-- Counts readings by weather station. It has a space leak, which docs/finding-a-leak.md tracks down.
import Data.List (foldl')
import qualified Data.Map.Strict as Map
import System.Environment (getArgs)

data Summary = Summary {count :: Int, highest :: Int}

readings :: Int -> [(String, Int)]
readings n = [(station i, i * 7919 `mod` 400) | i <- [1 .. n]]
  where station i = ["Bergen", "Lima", "Perth"] !! (i `mod` 3)

record :: Map.Map String Summary -> (String, Int) -> Map.Map String Summary
record summaries (station, rain) = Map.insertWith merge station (Summary 1 rain) summaries

merge :: Summary -> Summary -> Summary
merge (Summary newCount newHighest) (Summary oldCount oldHighest) =
  Summary
    (oldCount + newCount)
    (max oldHighest newHighest)

main :: IO ()
main = do
  [size] <- getArgs
  mapM_ report (Map.toList (foldl' record Map.empty (readings (read size))))
  where report (station, summary) = putStrLn (unwords [station, show (count summary), show (highest summary)])
