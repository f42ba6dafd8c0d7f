-- Results are collected, and then dropped.
-- leaks: stack; cure: mapM_
import Data.IORef
import Control.Monad
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = do
  r <- newIORef (0::Int)
  _ <- replicateM n (modifyIORef' r (+1)) -- blame
  readIORef r >>= print
