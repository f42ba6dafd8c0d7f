-- Each line is a place where evaluating early, inlining or unboxing could change what a program does.
{-# LANGUAGE BangPatterns, ExistentialQuantification #-}
import Control.Exception
import Control.Monad
import Data.IORef
import System.IO.Unsafe

{-# NOINLINE counter #-}
counter :: IORef Int
counter = unsafePerformIO (newIORef 0)

{-# NOINLINE counted #-}
counted :: Int -> Int
counted n = unsafePerformIO (modifyIORef counter (+ 1) >> return n)

-- How many times an action evaluates `counted`.
evaluations :: String -> IO a -> IO ()
evaluations name action = do
  writeIORef counter 0
  _ <- action
  readIORef counter >>= \n -> putStrLn (name ++ " " ++ show n)

outcome :: Show a => String -> IO a -> IO ()
outcome name action = try action >>= \result -> putStrLn (name ++ " " ++ either describe show result)
  where describe (SomeException e) = takeWhile (/= '\n') (show e)

adder :: Int -> Int -> Int
adder n = let m = counted n in \x -> m + x

action :: Int -> IO ()
action n = let m = counted n in when (m < 0) (putStrLn "never")

effectFirst :: IORef Int -> Int -> IO Int
effectFirst ref n = writeIORef ref 1 >> if n > 0 then return 1 else return 2

throwsFirst :: Bool -> Int -> IO Int
throwsFirst stop n = if stop then throwIO Overflow else return $! n + 1

quotients :: [Int] -> [Int]
quotients [] = []
quotients (d : ds) = 100 `div` d : quotients ds

evens :: [Int] -> [Int]
evens [] = []
evens (x : xs) = if even x then x : evens xs else evens xs

data Shown = forall a. Show a => Shown a

pick :: Int -> Shown
pick n = if n == 0 then Shown n else let !xs = [n] in Shown xs

firstOnly :: (Int, Int) -> Int -> Int
firstOnly p@(a, _) n = if n == 0 then a else firstOnly p (n - 1)

main :: IO ()
main = do
  k <- evaluate (length (show (counted 7)))
  evaluations "partial application" (let add = adder k in print (add 1 + add 2 + add 3))
  evaluations "repeated action" (replicateM_ 3 (action (k + 1)))
  evaluations "unused element" (print (length (map counted [k .. 40])))
  ref <- newIORef 0
  outcome "effect, then failure" (effectFirst ref (errorWithoutStackTrace "late"))
  readIORef ref >>= print
  outcome "throw before demand" (throwsFirst (k > 0) (errorWithoutStackTrace "never"))
  outcome "zero divisor unused" (return (length (quotients [k, 0, 2]), quotients [0, k] !! 1))
  outcome "failing tail unused" (return (take 2 (evens (2 : 3 : 4 : errorWithoutStackTrace "tail"))))
  outcome "endless search unused" (return (head (evens (2 : repeat k))))
  outcome "failing element unused" (return (fst (span (< 3) [k, 2, 5, errorWithoutStackTrace "element"])))
  outcome "huge number unused" (return (length (take 100 (iterate (\n -> n * n) (toInteger k + 1)))))
  outcome "absent field" (return (firstOnly (k, errorWithoutStackTrace "field") 3))
  outcome "cyclic list" (return (let xs = k : map (+ 1) xs in take 20 xs))
  forM_ [0, k] (\n -> case pick n of Shown x -> print x)
