-- A small heap with sharing, a cycle and a thunk, to look at with `whnf step -O0`.
data Tree = Leaf | Node Tree [Int] Tree

size :: Tree -> Int
size Leaf = 0
size (Node left _ right) = size left + 1 + size right

build :: Int -> Tree
build n = root
  where
    root = Node child ring child
    child = Node Leaf squares Leaf
    ring = n : 0 : ring
    squares = map (* n) ring

main :: IO ()
main = print (size (build 7))
