-- The library's loops keep nothing alive and build no thunk chains, even without the optimiser.
-- figure: max_live_bytes < 1_000_000 with -O0
-- figure: max_live_bytes < 1_000_000 with -O1
-- skip: stress
import Control.Exception
import Control.Monad
import Data.Foldable
import Data.IORef
import Data.List
import Data.Monoid

-- Each use makes its own list, with evaluated elements.
upTo :: Int -> [Int]
upTo n = [1 .. n]
{-# NOINLINE upTo #-}

run :: Int -> IO ()
run n = do
  print (sum (upTo n), length (upTo n), maximum (upTo n), minimumBy compare (upTo n), last (upTo n))
  print (elemIndex n (upTo n), upTo n == upTo n, [n] `isSuffixOf` upTo n, getSum (foldMap' Sum (upTo n)))
  print (length (words (concatMap (const "a ") (upTo n))), map length (lines (replicate n 'a' ++ "\nb")))
  print (case span (< n) (upTo n) of (front, back) -> length (front ++ back))
  print (map length (group (replicate n 'a' ++ "b")), last (scanl' (+) 0 (upTo n)), last (tails (upTo n)))
  counter <- newIORef 0
  replicateM_ n (modifyIORef' counter (+ 1))
  zipWithM_ (\a b -> modifyIORef' counter (+ (a - b + 1))) (upTo n) (upTo n)
  forM_ (upTo n) (\_ -> modifyIORef' counter (+ 1)) `finally` mapM_ evaluate (upTo n)
  foldM (\total x -> pure $! total + x) 0 (upTo n) >>= print
  readIORef counter >>= print

main :: IO ()
main = mapM_ evaluate (upTo 100000) >> run 100000
