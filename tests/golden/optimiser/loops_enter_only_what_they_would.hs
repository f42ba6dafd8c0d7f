-- A value that a loop takes apart at every turn may be entered before it, but not if an effect or an exit comes first.
import Control.Exception
import System.Exit

data Range = Range Int Int

{-# NOINLINE total #-}
total :: Range -> Int -> Int
total range n = go 0 0
  where go i sum' | i >= n = sum'
                  | otherwise = case range of Range low high -> go (i + 1) $! sum' + high - low

{-# NOINLINE noisy #-}
noisy :: Range -> Int -> IO ()
noisy range n = go n
  where go i = putStrLn "turn" >> case range of Range low _ -> if i > low then go (i - 1) else return ()

{-# NOINLINE leaving #-}
leaving :: Range -> Int -> IO ()
leaving range n = go n
  where go i = if i > 2 then exitWith (ExitFailure 3) else case range of Range low _ -> if i > low then go (i - 1) else return ()

main :: IO ()
main = do
  print (total undefined 0, total (Range 1 4) 5)
  noisy (Range 1 undefined) 2
  noisy (error "entered") 2 `catch` \(ErrorCall message) -> putStrLn message
  leaving (Range 0 0) 2
  leaving undefined 3
