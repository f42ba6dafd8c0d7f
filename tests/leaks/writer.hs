-- Even the strict Writer waits for the rest of its output.
-- leaks: stack; cure: Writer
import qualified Data.Monoid as W
import qualified Control.Monad.Writer.Strict as WS
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = print (W.getSum (WS.execWriter (go n)))

go :: Int -> WS.Writer (W.Sum Int) ()
go 0 = return ()
go k = do
  WS.tell (W.Sum k) -- blame
  go (k - 1) -- blame
