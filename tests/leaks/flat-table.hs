-- A table is built once and then used.
import Data.List
import qualified Data.Map as M
import qualified Data.Map.Strict as MS
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = print (foldl' (\s k -> s + t M.! (k `mod` 5000)) 0 [1 .. n])
  where t = MS.fromList [(k,k) | k <- [0 .. 4999]]
