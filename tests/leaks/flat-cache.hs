-- A cache fills up, and then stays as it is.
import Data.List
import qualified Data.Map as M
import qualified Data.Map.Strict as MS
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = print (M.size (foldl' (\m k -> MS.insertWith (+) ((k * k*7 + k) `mod` 503) 1 m) M.empty [1 .. n]))
