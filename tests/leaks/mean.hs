-- The length needs the list that the sum is walking.
-- leaks: data; cure: one pass
import System.Environment (getArgs)

main :: IO ()
main = getArgs >>= run . read . head

run :: Int -> IO ()
run n = do
  let xs = map fromIntegral [1 .. n] :: [Double] -- blame
  print (sum xs / fromIntegral (length xs)) -- blame
