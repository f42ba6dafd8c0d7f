-- Directed graphs as arrays of successors, with the depth-first algorithms of King and Launchbury (1995).
module Data.Graph
  ( Graph, Bounds, Edge, Vertex, Table, graphFromEdges, graphFromEdges', buildG, vertices, edges, outdegree, indegree
  , transposeG, dfs, dff, topSort, reverseTopSort, components, scc, reachable, path
  , SCC (..), stronglyConnComp, stronglyConnCompR, flattenSCC, flattenSCCs, Tree (Node), Forest
  ) where

import Control.Monad.ST (ST, runST)
import Data.Array
import Data.Array.ST (STUArray, newArray, readArray, writeArray)
import Data.List (sortOn)
import Data.Maybe (mapMaybe)
import Data.Tree

type Vertex = Int
type Edge = (Vertex, Vertex)
type Bounds = (Vertex, Vertex)
type Table a = Array Vertex a
type Graph = Array Vertex [Vertex]

data SCC vertex = AcyclicSCC vertex | CyclicSCC [vertex] deriving (Eq, Show, Read, Functor, Foldable, Traversable)

buildG :: Bounds -> [Edge] -> Graph
buildG = accumArray (flip (:)) []

graphFromEdges :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]), key -> Maybe Vertex)
graphFromEdges nodes = (fmap (\(_, _, targets) -> mapMaybe vertexOf targets) table, (table !), vertexOf)
  where
    table = listArray (0, length nodes - 1) (sortOn keyOf nodes)
    keyOf (_, key, _) = key
    vertexOf key = search (bounds table)
      where
        search (low, high) | low > high = Nothing
        search (low, high) = let middle = (low + high) `div` 2 in case compare key (keyOf (table ! middle)) of
          LT -> search (low, middle - 1)
          EQ -> Just middle
          GT -> search (middle + 1, high)

graphFromEdges' :: Ord key => [(node, key, [key])] -> (Graph, Vertex -> (node, key, [key]))
graphFromEdges' nodes = let (graph, nodeOf, _) = graphFromEdges nodes in (graph, nodeOf)

vertices :: Graph -> [Vertex]
vertices = indices

edges :: Graph -> [Edge]
edges graph = [(from, to) | (from, targets) <- assocs graph, to <- targets]

outdegree, indegree :: Graph -> Array Vertex Int
outdegree = fmap length
indegree graph = accumArray (+) 0 (bounds graph) [(to, 1) | (_, to) <- edges graph]

transposeG, undirected :: Graph -> Graph
transposeG graph = buildG (bounds graph) (reversedEdges graph)
undirected graph = buildG (bounds graph) (edges graph ++ reversedEdges graph)

reversedEdges :: Graph -> [Edge]
reversedEdges graph = [(to, from) | (from, to) <- edges graph]

dfs :: Graph -> [Vertex] -> Forest Vertex
dfs graph roots = runST (newArray (bounds graph) False >>= \seen -> explore graph seen roots)

explore :: Graph -> STUArray s Vertex Bool -> [Vertex] -> ST s (Forest Vertex)
explore _ _ [] = return []
explore graph seen (vertex : rest) = readArray seen vertex >>= \case
  True -> explore graph seen rest
  False -> do
    writeArray seen vertex True
    children <- explore graph seen (graph ! vertex)
    siblings <- explore graph seen rest
    return (Node vertex children : siblings)

dff, components, scc :: Graph -> Forest Vertex
dff graph = dfs graph (vertices graph)
components = dff . undirected
scc graph = dfs graph (topSort (transposeG graph))

topSort, reverseTopSort :: Graph -> [Vertex]
topSort = reverse . reverseTopSort
reverseTopSort graph = foldr postorder [] (dff graph)
  where postorder (Node vertex children) rest = foldr postorder (vertex : rest) children

reachable :: Graph -> Vertex -> [Vertex]
reachable graph vertex = concatMap flatten (dfs graph [vertex])

path :: Graph -> Vertex -> Vertex -> Bool
path graph from to = to `elem` reachable graph from

stronglyConnComp :: Ord key => [(node, key, [key])] -> [SCC node]
stronglyConnComp = map (fmap (\(node, _, _) -> node)) . stronglyConnCompR

stronglyConnCompR :: Ord key => [(node, key, [key])] -> [SCC (node, key, [key])]
stronglyConnCompR nodes = map (fmap nodeOf . classify) (scc graph)
  where
    (graph, nodeOf) = graphFromEdges' nodes
    classify (Node vertex []) | vertex `notElem` graph ! vertex = AcyclicSCC vertex
    classify tree = CyclicSCC (flatten tree)

flattenSCC :: SCC vertex -> [vertex]
flattenSCC = foldr (:) []

flattenSCCs :: [SCC vertex] -> [vertex]
flattenSCCs = concatMap flattenSCC
