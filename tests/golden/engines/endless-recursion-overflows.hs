-- options: --max-stack 1M
-- The C compiler must not turn this recursion into a loop.
climb :: Int -> Int
climb n = n + climb (n + 1)

main :: IO ()
main = putStrLn "climbing" >> print (climb 0)
