-- Whnf.Heap measures what is live, and finds thunks without forcing them.
import Control.Exception (evaluate)
import Data.IORef
import Data.List (foldl', nub)
import Whnf.Heap

data Tree = Leaf | Node !Tree !Double !Tree

tree :: Int -> Double -> Tree
tree 0 _ = Leaf
tree depth label = Node (tree (depth - 1) (label * 2)) label (tree (depth - 1) (label * 2 + 1))

-- A cell takes three words.
liveWith :: IORef [Int] -> Int -> IO Int
liveWith cell count = do
  writeIORef cell $! foldl' (\list number -> number `seq` number : list) [] [1 .. count]
  bytes <- liveBytes
  readIORef cell >>= evaluate . length
  return bytes
{-# NOINLINE liveWith #-}

slowly :: Int -> Int
slowly number = length (show (product [1 .. toInteger number]))
{-# NOINLINE slowly #-}

postpone :: IORef Int -> IO ()
postpone cell = readIORef cell >>= \old -> writeIORef cell (slowly old)
{-# NOINLINE postpone #-}

main :: IO ()
main = do
  list <- newIORef []
  sizes <- newIORef (0 :: Int)
  let difference count = liveWith list count >>= \bytes -> modifyIORef' sizes (bytes -)
  mapM_ difference [0, 1000]
  readIORef sizes >>= \bytes -> print ((bytes + 100) `div` 1000)

  cell <- newIORef 20
  mapM_ (const (postpone cell)) "abc"
  value <- readIORef cell
  isEvaluated value >>= print
  places <- thunksIn cell
  print (length places, nub (map (takeWhile (/= ':') . drop 1 . dropWhile (/= ':')) places))
  isEvaluated value >>= print
  print value
  isEvaluated value >>= print
  thunksIn cell >>= print
  evaluate (tree 4 1) >>= thunksIn >>= print
