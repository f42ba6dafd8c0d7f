-- Blocks with several variables, recursion and late members, which collections move while they are in use.
import Control.Monad
import Data.IORef
import System.Mem

{-# NOINLINE queue #-}
queue :: Double -> IO (Int -> IO (), IO (Maybe Int), IO Double)
queue weight = do
  front <- newIORef []
  back <- newIORef []
  moves <- newIORef 0
  let push x = modifyIORef back (x :)
      pop = readIORef front >>= \xs -> case xs of
        x : rest -> writeIORef front rest >> return (Just x)
        [] -> readIORef back >>= \ys -> if null ys then return Nothing else do
          writeIORef front (reverse ys) >> writeIORef back [] >> modifyIORef' moves (+ weight)
          pop
  return (push, pop, readIORef moves)

{-# NOINLINE parity #-}
parity :: String -> String -> [Int -> String]
parity yes no = [isEven, isOdd]
  where
    isEven 0 = yes
    isEven n = isOdd (n - 1)
    isOdd 0 = no
    isOdd n = isEven (n - 1)

table :: [Int]
table = map (* 3) [1 .. 50]

{-# NOINLINE twice #-}
twice :: (Int -> Int) -> Int -> Int
twice f = f . f

-- The second function needs what the first computes, and only the third mentions a constant.
{-# NOINLINE staged #-}
staged :: Int -> Bool -> [Int -> Int]
staged k wants =
  let first x = x + k
   in case twice first 1 of
        0 -> []
        n -> let second x = first x * n
                 third x = table !! x + k
              in if wants then [second, third] else [first]

-- A variable that starts out holding a function of the same activation.
{-# NOINLINE switchable #-}
switchable :: Int -> IO (IO (), Int -> IO Int)
switchable k = do
  current <- newIORef (+ k)
  return (writeIORef current (* k), \x -> fmap ($ x) (readIORef current))

-- Nothing captures these two.
{-# NOINLINE fibonacci #-}
fibonacci :: Int -> IO Integer
fibonacci n = do
  a <- newIORef 0
  b <- newIORef 1
  forM_ [1 .. n] $ \i -> do
    x <- readIORef a
    y <- readIORef b
    writeIORef a y
    when (i /= 7) (writeIORef b $! x + y)
  readIORef a

main :: IO ()
main = do
  (push, pop, moves) <- queue 0.5
  mapM_ push [1 .. 3] >> performGC >> pop >>= print
  mapM_ push [4, 5] >> performGC >> replicateM 5 pop >>= print
  moves >>= print
  let tests = parity "yes" "no"
      stages = staged 4 True
  length tests + length stages `seq` performGC
  print [test n | test <- tests, n <- [6, 7]]
  print [stage 2 | stage <- stages ++ staged 5 False]
  (switch, use) <- switchable 6
  use 7 >>= print >> switch >> performGC >> use 7 >>= print
  fibonacci 100 >>= print
