-- With every field strict, forcing the record at each step leaves no thunks behind.
module Main (main) where

import System.Environment (getArgs)

data Lift = Lift { level :: !Int, wear :: !Int }

move :: Int -> Lift -> Lift
move call (Lift from worn) = Lift to worn'
  where
    to = (from * 5 + call) `mod` 23
    worn' = (worn * 3 + from) `mod` (call + 101)

serve :: Int -> Int -> Lift -> Lift
serve n call lift
  | call > n = lift
  | otherwise = serve n (call + 1) $! move call lift

main :: IO ()
main = do
  [arg] <- getArgs
  let lift = serve (read arg) 1 (Lift 0 0)
  print (level lift)
  if level lift < 23 then print (wear lift) else putStrLn "out of the shaft"

-- figure: max_live_bytes < 1_000_000 with -O0
-- figure: max_live_bytes < 1_000_000 with -O1
