import Control.Exception

first :: [a] -> a
first (x : _) = x

report :: Int -> IO ()
report x = (evaluate x >>= print) `catch` \(PatternMatchFail message) -> putStrLn (takeWhile (/= '\n') message)

main :: IO ()
main = do
  report (first [])
  report (case Nothing of Just n -> n)
  report (let Just n = Nothing in n)
  error "stop"
