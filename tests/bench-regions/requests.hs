{-# LANGUAGE CPP #-}
-- Each request builds a 10 MB tree, walks it twice and drops it. whnf puts a region around each, unless told "plain".
import Control.Exception
import Control.Monad
import System.Environment
#ifdef __WHNF__
import Whnf.Region
#endif

data Tree = Leaf | Node !Tree !Int !Tree

build :: Int -> Int -> Int -> Tree
build salt low high
  | low > high = Leaf
  | otherwise = Node (build salt low (middle - 1)) (middle * salt `rem` 1009) (build salt (middle + 1) high)
  where middle = (low + high) `quot` 2

total :: Tree -> Int
total Leaf = 0
total (Node left x right) = total left + x + total right

above :: Int -> Tree -> Int
above _ Leaf = 0
above bound (Node left x right) = above bound left + fromEnum (x > bound) + above bound right

-- A node is 32 bytes.
nodes :: Int
nodes = 327680

serve :: Int -> IO Int
serve request = evaluate (let tree = build request 1 nodes in above (total tree `quot` nodes) tree)

around :: [String] -> IO a -> IO a
#ifdef __WHNF__
around [] action = withRegion (liftIO action)
#endif
around _ action = action

main :: IO ()
main = do
  arguments <- getArgs
  foldM (\done request -> around arguments (serve request) >>= evaluate . (+ done)) 0 [1 .. 300] >>= print
