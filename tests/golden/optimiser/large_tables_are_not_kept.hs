-- Each table dies with its call, so the two are never live together.
-- figure: max_live_bytes < 14_000_000 with -O1
import qualified Data.Map as Map

{-# NOINLINE successor #-}
successor, nextButOne :: Int -> Int
successor k = Map.findWithDefault 0 k (Map.fromList (zip [1 .. 200000] [2 ..]))
{-# NOINLINE nextButOne #-}
nextButOne k = Map.findWithDefault 0 k (Map.fromList (zip [1 .. 200000] [3 ..]))

main :: IO ()
main = mapM_ (\k -> print (successor k) >> print (nextButOne k)) [5, 6]
