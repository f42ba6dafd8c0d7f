-- Counts evaluations of work that the source shares, in shapes that invite inlining, sinking or a rise in arity.
{-# LANGUAGE BangPatterns #-}
import Control.Exception
import Control.Monad
import Control.Monad.Reader
import Control.Monad.ST
import Control.Monad.State.Strict
import Data.IORef
import Data.List
import Data.STRef
import System.IO.Unsafe

{-# NOINLINE ticks #-}
ticks :: IORef Int
ticks = unsafePerformIO (newIORef 0)

{-# NOINLINE tick #-}
tick :: a -> a
tick x = unsafePerformIO (modifyIORef' ticks (+ 1) >> return x)

{-# NOINLINE opaque #-}
opaque :: a -> a
opaque x = x

class Table a where
  table :: [a]
  scale :: a -> a
instance Table Int where
  table = map tick [1, 2]
  scale = let k = tick 3 in (* k)
instance Table a => Table (Maybe a) where
  table = map (tick . Just) table
  scale = fmap scale

{-# NOINLINE twiceOver #-}
twiceOver :: Table a => ([a] -> Int) -> Int
twiceOver f = f table + f (map scale table)

staged :: Int -> Int -> Int
staged a = let b = tick a in \c -> b + c

{-# INLINE inlined #-}
inlined :: Int -> Int -> Int
inlined a = let b = tick a in \c -> b * c

chosen :: Int -> Int -> Int
chosen a = if tick a > 0 then (+ 1) else (+ 2)

compile :: [Int] -> Int -> Int
compile [] = id
compile (x : xs) = let k = tick x; rest = compile xs in \y -> rest (y + k)

action :: Int -> IO Int
action a = let b = tick a in return () >> (return $! b)

constant :: Int
constant = tick 7

memo :: Int -> Int
memo = (map (\k -> tick (if k < 2 then k else memo (k - 1) + memo (k - 2))) [0 ..] !!)

newtype Parser a = Parser (String -> [(a, String)])

keyword :: String -> Parser Int
keyword word = let n = tick (length word) in Parser (\s -> [(n, drop n s) | word `isPrefixOf` s])

cases :: [(String, Int -> IO Int)]
cases =
  [ ("staged", \n -> return (sum (map (staged n) [1 .. n])))
  , ("INLINE", \n -> return (let f = inlined n in f 1 + f 2))
  , ("chosen", \n -> return (foldr (\x r -> chosen n x + r) 0 [1] + sum (map (chosen n) [1 .. n])))
  , ("compiled", \n -> return (sum (map (compile [1 .. n]) [1 .. n])))
  , ("action", \n -> sum <$> replicateM n (action n))
  , ("action twice", \n -> let a = action n in (+) <$> a <*> a)
  , ("action in a loop", \n -> let a = action n; go 0 = return 0; go k = a >> go (k - 1) in go n)
  , ("ST", \n -> return (runST (newSTRef 0 >>= \r -> let k = tick n in replicateM_ n (modifySTRef r (+ k)) >> readSTRef r)))
  , ("state", \n -> return (execState (replicateM_ n (let k = tick n in modify (+ k))) 0))
  , ("reader", \n -> let m = (let k = tick n in asks (+ k)) in return (runReader m 1 + runReader m 2))
  , ("parser", \n -> let Parser p = keyword (replicate n 'a') in return (sum (map (sum . map fst . p) ["aaa", "b", "aaaa"])))
  , ("loop", \n -> let k = tick n; go 0 s = s; go i s = go (i - 1) (s + k) in return (go n 0))
  , ("loop, in a branch", \n -> let k = tick n; go 0 s = s; go i s = go (i - 1) (if odd i then s + k else s) in return (go n 0))
  , ("inner list", \n -> let ys = map tick [1 .. n] in return (sum [x * y | x <- [1 .. n], y <- ys]))
  , ("fused function", \n -> let k = tick n in return (sum (concatMap (\x -> [x, k]) [1 .. n])))
  , ("fused tail", \n -> return (foldr (\x r -> r + x + r) (tick 0) (map tick [1 .. n])))
  , ("fused element", \n -> return (sum (map (\x -> x * x) (filter odd (map tick [1 .. n])))))
  , ("fold to a function", \n -> let f = foldr (\x r -> let k = tick x in \a -> r (a + k)) id [1 .. n] in return (f 1 + f 2))
  , ("fold that calls twice", \n -> return (foldr (\x r -> let k = tick x in \a -> r a + r k) id [1 .. n] 0))
  , ("left fold", \n -> let f = foldl (\g x -> let k = tick x in g . (+ k)) id [1 .. n] in return (f 1 + f 2))
  , ("repeat", \n -> return (sum (take n (repeat (tick n))) + sum (replicate n (tick n))))
  , ("cycle", \n -> return (sum (take 9 (cycle (map tick [1 .. n])))))
  , ("zip with a constant", \n -> return (sum (zipWith (+) [1 .. n] (repeat (tick n)))))
  , ("a pair used twice", \n -> let p = (tick n, tick n) in return (fst p + fst (opaque p) + uncurry (+) p))
  , ("lazy pattern", \n -> let (a, b) = tick (n, n) in return (sum (map (\x -> if odd x then a else b) [1 .. n])))
  , ("both branches and after", \n -> let k = tick n in return ((if opaque True then k else k + 1) + opaque k))
  , ("recursive closure", \n -> let f = let k = tick n in \i -> if i == 0 then k else k + f (i - 1) in return (f n))
  , ("knot", \n -> let xs = 1 : map (tick . (* 2)) xs in return (xs !! n + xs !! 2))
  , ("handler", \n -> let k = tick n in (evaluate k >> throwIO Overflow) `catch` \Overflow -> return k)
  , ("constant", \n -> return (sum (map (+ constant) [1 .. n])))
  , ("memo", \n -> return (memo (5 * n)))
  , ("methods", \_ -> return (twiceOver sum + twiceOver product))
  , ("methods of a derived dictionary", \_ -> return (twiceOver (sum . map (maybe 0 id))))
  ]

main :: IO ()
main = forM_ cases $ \(name, run) -> do
  writeIORef ticks 0
  result <- run (opaque 3) >>= evaluate
  count <- readIORef ticks
  putStrLn (name ++ ": " ++ show result ++ " after " ++ show count)
