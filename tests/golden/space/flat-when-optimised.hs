-- Each of these runs in constant space as written, and tempts one pass to hold a list, a chain or a stack.
-- options: --max-heap 2M --max-stack 256K --nursery 256K
-- skip: native-O0
{-# LANGUAGE BangPatterns #-}
import Control.Exception
import Control.Monad
import Control.Monad.ST
import qualified Control.Monad.State.Lazy as Lazy
import Control.Monad.State.Strict
import qualified Control.Monad.Writer.Lazy as Lazy
import Data.Char
import Data.IORef
import Data.List
import Data.STRef

{-# NOINLINE opaque #-}
opaque :: a -> a
opaque x = x

{-# NOINLINE upTo #-}
upTo :: Int -> [Int]
upTo n = [1 .. n]

{-# NOINLINE total #-}
total :: [Int] -> Int
total = foldl' (+) 0

data Box = Box [Int] Int
data Strict = Strict !Int !Box
data Stream = Stream !Int Stream

class Source a where items :: a -> [Int]
instance Source () where items _ = upTo 200000
instance Source a => Source (Maybe a) where items = maybe [] items

{-# NOINLINE boxed #-}
boxed :: Int -> Box
boxed n = Box (upTo n) n

{-# NOINLINE halves #-}
halves :: Int -> ([Int], [Int])
halves n = span (< n) (upTo n)

cases :: [(String, Int -> IO Int)]
cases =
  [ ("the same call twice", \n -> return $! total (upTo n) + length (upTo n))
  , ("an invariant list", \n -> return $! sum [total (map (+ k) (upTo n)) | k <- upTo 2])
  , ("an invariant inner list", \n -> return $! total (opaque [x + y | x <- upTo 2, y <- upTo n]))
  , ("a constant under a lambda", \_ -> let f k = total (map (+ k) (upTo 200000)) in return $! opaque f 1 + opaque f 2)
  , ("invariant words", \n -> return $! sum [length (filter ((> k) . length) (words (take (2 * n) (cycle "a ")))) | k <- upTo 2])
  , ("words of a cycle", \n -> let s = opaque (cycle "ab ") in return $! sum [length (take (n + k) (words s)) | k <- upTo 2])
  , ("lines of a cycle", \n -> let s = opaque (cycle "ab\n") in return $! sum [length (take (n + k) (lines s)) | k <- upTo 2])
  , ("groups of a cycle", \n -> let s = opaque (cycle "aab") in return $! sum [length (take (n + k) (group s)) | k <- upTo 2])
  , ("a specialised method", \_ -> return $! total (items (Just ())) + length (items (Just ())))
  , ("a selector used late", \n -> let (a, b) = halves n in return $! opaque (+) (total a) (total b))
  , ("a selector inlined late", \n -> let (a, b) = halves n in return $! total (a ++ 0 : b))
  , ("a selector in a branch", \n -> let (a, b) = halves n in return $! if total a > 0 then total b else 0)
  , ("a selector after an effect", \n -> let (a, b) = halves n in evaluate (total a) >> evaluate (total b))
  , ("a selector in a closure", \n -> let (a, b) = halves n in return $! foldr (\x r -> x `seq` r) (total b) a)
  , ("a field beside a list", \n -> case boxed n of Box xs k -> return $! total xs + k)
  , ("a box that is rebuilt", \n -> case boxed n of Box xs k -> return $! (if total xs > 0 then size (Box [] k) else 0))
  , ("a cell that is rebuilt", \n -> case upTo n of [] -> return 0; x : xs -> return $! total xs + total [x])
  , ("an unpacked field", \n -> case opaque (Strict 1 (boxed n)) of Strict a (Box xs k) -> return $! total xs + a + k)
  , ("a length forced early", \n -> let xs = upTo n; !first = head xs in return $! total xs + first)
  , ("a test forced early", \n -> let xs = upTo n; !none = null xs in return $! total xs + opaque fromEnum none)
  , ("a loop that drops its start", \n -> let go !s [] = s; go !s (x : xs) = go (s + x) xs in return $! go 0 (upTo n))
  , ("an argument that is only passed on", \n -> let go :: Int -> Int -> Int; go 0 a = a; go k !a = go (k - 1) (opaque k) in return $! go n 0)
  , ("a strict accumulator that may be unused", \n -> let go :: Int -> Int -> Int; go k !a = if k == 0 then (if opaque False then a else 1) else go (k - 1) (a + opaque k) in return $! go n 0)
  , ("a pair returned through an unknown call", \n -> let go :: Int -> (Int, Int); go k | k == 0 = (1, 2) | even k = opaque go (k - 1) | otherwise = go (k - 1) in return $! fst (go n))
  , ("a number returned through an unknown call", \n -> let go :: Int -> Int; go k | k == 0 = 1 | otherwise = opaque go (k - 1) in return $! go n)
  , ("mutual calls with a product", \n -> return $! fst (ping n))
  , ("an action through an unknown call", \n -> let go :: Int -> IO Int; go 0 = return 1; go k = opaque go (k - 1) in go n)
  , ("a unit action through an unknown call", \n -> let go :: Int -> IO (); go k = when (k > 0) (opaque go (k - 1)) in n <$ go n)
  , ("a continuation", \n -> let go :: Int -> (Int -> Int) -> Int; go 0 c = c 0; go k c = opaque (\j -> go j c) (k - 1) in return $! go n (+ 1))
  , ("a lazy right fold", \n -> return $! fromEnum (all (> 0) (upTo n)) + foldr (\x r -> if x == n then x else r) 0 (upTo n))
  , ("a long gap in a filter", \n -> return $! total (opaque (filter (== n) (upTo n))))
  , ("empty inner lists", \n -> return $! total (opaque (concatMap (\x -> [x | x == n]) (upTo n))))
  , ("a left fold of a fused list", \n -> return $! foldl' (+) 0 (concatMap (\x -> if opaque (odd x) then [x] else []) [1 .. n]))
  , ("a zip with a counter", \n -> return $! fst (last (opaque (zip [1 ..] (upTo n)))))
  , ("a strict scan", \n -> return $! last (opaque (scanl' (+) 0 (upTo n))))
  , ("a stream", \n -> let from k = Stream k (from (k + 1)); at 0 (Stream x _) = x; at k (Stream _ s) = at (k - 1) s in return $! at n (opaque (from 0)))
  , ("unzip, in step", \n -> let (a, b) = unzip (opaque [(x, x) | x <- upTo n]) in return $! total (zipWith (+) a b))
  , ("one long line", \n -> return $! total (map length (lines (opaque (replicate n 'x' ++ "\ny")))))
  , ("break, then the rest", \n -> let (a, b) = break isSpace (opaque (replicate n 'x' ++ " y")) in return $! length (a ++ b))
  , ("splitAt, then the rest", \n -> let (a, b) = splitAt n (upTo (n + 2)) in return $! total (a ++ b))
  , ("an action run twice", \n -> newIORef 0 >>= \r -> replicateM_ 2 (opaque (return ()) >>= \_ -> forM_ (upTo n) (\x -> modifyIORef' r (+ x))) >> readIORef r)
  , ("strict state", \n -> return $! execState (mapM_ (\x -> modify' (+ x)) (upTo n)) 0)
  , ("lazy state", \n -> return $! total (Lazy.evalState (mapM (\x -> Lazy.state (\s -> (x, s))) (upTo n)) ()))
  , ("a lazy writer", \n -> return $! total (Lazy.execWriter (mapM_ (\x -> Lazy.tell [x]) (upTo n))))
  , ("a reference that moves on", \n -> return $! runST (newSTRef (upTo n) >>= \r -> let go !s = readSTRef r >>= \l -> case l of [] -> return s; x : xs -> writeSTRef r xs >> go (s + x) in go 0))
  , ("a handler that does not need the list", \n -> let xs = upTo n in evaluate (total xs) `catch` \Overflow -> return 0)
  , ("a failure that does not need the list", \n -> let xs = upTo n in return $! if total xs < 0 then error ("bad " ++ show n) else 1)
  , ("a list consumed before a later thunk", \n -> let xs = upTo n; a = total xs; b = total (upTo (opaque n)) in a `seq` (return $! b + a))
  , ("an invariant length", \n -> let xs = upTo n in return $! total (opaque (map (\x -> if x < 0 then total (upTo n) else x) xs)))
  ]

{-# NOINLINE size #-}
size :: Box -> Int
size (Box _ k) = k

ping, pong :: Int -> (Int, Int)
{-# NOINLINE ping #-}
ping k = if k <= 0 then (k, k) else pong (k - 1)
{-# NOINLINE pong #-}
pong k = if k == -5 then opaque (1, 2) else ping (k - 1)

main :: IO ()
main = forM_ cases $ \(name, run) -> do
  outcome <- try (run (opaque 200000))
  putStrLn (name ++ ": " ++ either (\e -> show (e :: SomeException)) show outcome)
