-- Trees with any number of children, and forests of them.
module Data.Tree
  ( Tree (..), Forest, unfoldTree, unfoldForest, unfoldTreeM, unfoldForestM, unfoldTreeM_BF, unfoldForestM_BF
  , foldTree, flatten, levels, drawTree, drawForest
  ) where

import Control.Applicative (liftA2)
import Data.Foldable (Foldable (toList))

data Tree a = Node {rootLabel :: a, subForest :: [Tree a]} deriving (Eq, Read, Show)
type Forest a = [Tree a]

instance Functor Tree where fmap f (Node x children) = Node (f x) (map (fmap f) children)
instance Traversable Tree where traverse f (Node x children) = liftA2 Node (f x) (traverse (traverse f) children)

instance Applicative Tree where
  pure x = Node x []
  Node f functions <*> tree@(Node x children) = Node (f x) (map (fmap f) children ++ map (<*> tree) functions)

instance Monad Tree where
  Node x children >>= f = case f x of Node y first -> Node y (first ++ map (>>= f) children)

instance Foldable Tree where
  foldMap f (Node x children) = f x `mappend` foldMap (foldMap f) children
  foldr f end (Node x children) = f x (foldr (flip (foldr f)) end children)
  toList = flatten
  null _ = False

unfoldTree :: (b -> (a, [b])) -> b -> Tree a
unfoldTree grow seed = let (x, seeds) = grow seed in Node x (unfoldForest grow seeds)

unfoldForest :: (b -> (a, [b])) -> [b] -> [Tree a]
unfoldForest grow = map (unfoldTree grow)

unfoldTreeM, unfoldTreeM_BF :: Monad m => (b -> m (a, [b])) -> b -> m (Tree a)
unfoldTreeM grow seed = grow seed >>= \(x, seeds) -> Node x <$> unfoldForestM grow seeds
unfoldTreeM_BF grow seed = head <$> unfoldForestM_BF grow [seed]

unfoldForestM, unfoldForestM_BF :: Monad m => (b -> m (a, [b])) -> [b] -> m [Tree a]
unfoldForestM grow = mapM (unfoldTreeM grow)
unfoldForestM_BF _ [] = return []
unfoldForestM_BF grow seeds = mapM grow seeds >>= \level -> adopt level <$> unfoldForestM_BF grow (concatMap snd level)
  where
    adopt [] _ = []
    adopt ((x, own) : rest) trees =
      let (children, others) = splitAt (length own) trees in Node x children : adopt rest others

foldTree :: (a -> [b] -> b) -> Tree a -> b
foldTree f (Node x children) = f x (map (foldTree f) children)

flatten :: Tree a -> [a]
flatten = foldr (:) []

levels :: Tree a -> [[a]]
levels tree = map (map rootLabel) (takeWhile (not . null) (iterate (concatMap subForest) [tree]))

drawTree :: Tree String -> String
drawTree = unlines . drawing

drawForest :: [Tree String] -> String
drawForest = unlines . map drawTree

drawing :: Tree String -> [String]
drawing (Node label children) = lines label ++ branches children
  where
    branches [] = []
    branches [child] = branch "`- " "   " child
    branches (child : rest) = branch "+- " "|  " child ++ branches rest
    branch first later child = "|" : zipWith (++) (first : repeat later) (drawing child)
