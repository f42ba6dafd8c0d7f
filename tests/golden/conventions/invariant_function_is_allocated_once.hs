-- figure: functions_allocated < 20 with -O1
-- figure: functions_allocated < 20 with -O1 --conv closures=flat
import Control.Monad
import Data.IORef

{-# NOINLINE visit #-}
visit :: IORef Int -> (Int -> Int) -> IO ()
visit total f = modifyIORef' total f

{-# NOINLINE inLoop #-}
inLoop :: IORef Int -> Int -> Int -> IO ()
inLoop total step n = forM_ [1 .. n] $ \_ -> forM_ [1 .. n] $ \_ -> visit total (\x -> x + step) >> visit total (\x -> x + 1)

{-# NOINLINE byRecursion #-}
byRecursion :: IORef Int -> Int -> Int -> IO ()
byRecursion _ _ 0 = return ()
byRecursion total step n = visit total (\x -> x - step) >> byRecursion total step (n - 1)

main :: IO ()
main = do
  total <- newIORef 0
  forM_ [2, 3] $ \step -> inLoop total step 30 >> byRecursion total step 500
  readIORef total >>= print
