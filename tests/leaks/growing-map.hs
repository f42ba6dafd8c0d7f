-- A map that gains a key at each step.
-- leaks: data; cure: --max-live
import Data.List
import qualified Data.Map as M
import qualified Data.Map.Strict as MS
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = print (M.size (foldl' add M.empty [1 .. n `div` 4]))

add :: M.Map Int Int -> Int -> M.Map Int Int
add m k = MS.insert k k m -- blame
