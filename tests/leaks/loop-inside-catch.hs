-- Each turn of the loop leaves a handler.
-- leaks: stack; cure: `catch`
import Control.Monad
import Control.Exception
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = loop n

loop :: Int -> IO ()
loop 0 = print 0
loop k = (when (k<0) (print k) >> loop (k - 1)) `catch` \e -> print (e :: ArithException) -- blame
