-- Thunks pile up inside a table that is itself large and steady.
-- leaks: thunks; cure: map's values
import Data.List
import qualified Data.Map as M
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = print (M.foldl' (+) 0 (foldl' add t [1 .. n]))
  where t = M.fromList [(k,0) | k <- [0 .. 4999]]

add :: M.Map Int Int -> Int -> M.Map Int Int
add m k = M.adjust (+k) (k `mod` 5000) m -- blame
