-- Each table dies with its call, so the two are never live together.
-- figure: max_live_bytes < 14_000_000 with -O1
import qualified Data.Map as Map

{-# NOINLINE successor #-}
successor, nextButOne :: Int -> Int
successor k = Map.findWithDefault 0 k (Map.fromList (zip [1 .. 200000] [2 ..]))
{-# NOINLINE nextButOne #-}
nextButOne k = Map.findWithDefault 0 k (Map.fromList (zip [1 .. 200000] [3 ..]))

{-# NOINLINE streamed #-}
streamed :: Int -> Int
streamed k = sum (Map.fromList [(i, [1 .. i * 500000]) | i <- [1 .. 3]] Map.! k)

main :: IO ()
main = print (streamed 2) >> print (streamed 3) >> mapM_ (\k -> print (successor k) >> print (nextButOne k)) [5, 6]
