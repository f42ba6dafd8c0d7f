-- The strict State monad does not force its state.
-- leaks: thunks; cure: modify'
import Control.Monad
import qualified Control.Monad.State.Strict as SS
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = SS.execStateT (forM_ [1 .. n] step) 0 >>= print

step :: Int -> SS.StateT Int IO ()
step i = do
  s <- SS.get
  SS.put (s + i) -- blame
