-- Functions that return the parts of a sum or product still call one another in constant stack.
-- options: --max-stack 256K
{-# LANGUAGE BangPatterns #-}

ping, pong :: Int -> Either String (Int, Double)
ping n | n < 0 = Left "negative" | n == 0 = Right (1, 2.5) | otherwise = pong (n - 1)
pong n | n == 0 = Right (2, 0.5) | otherwise = ping (n - 1)
{-# NOINLINE ping #-}
{-# NOINLINE pong #-}

search :: Int -> IO (Maybe Int)
search n | n == 7 = return (Just n) | n < 0 = return Nothing | otherwise = again (n - 2)
{-# NOINLINE search #-}

again :: Int -> IO (Maybe Int)
again !n = search n
{-# NOINLINE again #-}

main :: IO ()
main = do
  mapM_ (\n -> case ping n of { Left e -> putStrLn e; Right (a, b) -> print (fromIntegral a + b) }) [-1, 100000, 100001]
  mapM_ (\n -> search n >>= \found -> case found of { Just k -> print k; Nothing -> putStrLn "none" }) [200001, 200000]
