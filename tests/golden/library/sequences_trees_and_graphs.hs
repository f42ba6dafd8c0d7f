-- Seq agrees with lists; trees, graphs and deep evaluation give the usual results.
import Control.DeepSeq
import Data.Array
import Data.Foldable
import Data.Graph
import qualified Data.IntMap as I
import qualified Data.List as L
import qualified Data.Map as M
import Data.Sequence (Seq (..), (><), (|>))
import qualified Data.Sequence as Q
import Data.Tree
import Probe

(=~) :: Seq Int -> [Int] -> Bool
actual =~ expected = toList actual == expected && map (Q.index actual) [0 .. length actual - 1] == expected
infix 4 =~

main :: IO ()
main = do
  holds "joining and splitting" $ \key xs ys ->
    let whole = Q.fromList xs >< foldr (:<|) Empty ys >< Q.replicate 70 1; list = xs ++ ys ++ replicate 70 1
        n = key `mod` 200 - 5; (front, back) = Q.splitAt n whole
     in whole =~ list && front =~ take n list && back =~ drop n list && back >< front =~ drop n list ++ take n list
  holds "editing" $ \key xs ys ->
    let q = Q.fromList (xs ++ ys); list = zip [0 ..] (xs ++ ys); n = key `mod` 90 - 5
     in Q.adjust' negate n q =~ [if i == n then -x else x | (i, x) <- list] && Q.deleteAt n q =~ [x | (i, x) <- list, i /= n]
          && Q.insertAt n 0 q =~ take n (xs ++ ys) ++ 0 : drop n (xs ++ ys) && Q.lookup n q == lookup n list
          && Q.mapWithIndex (-) q =~ map (uncurry (-)) list
  holds "ends" $ \_ xs _ ->
    let q = Q.fromList xs
     in L.unfoldr (\s -> case s of { x :<| rest -> Just (x, rest); _ -> Nothing }) q == xs && Q.reverse q =~ reverse xs
          && L.unfoldr (\s -> case s of { rest :|> x -> Just (x, rest); _ -> Nothing }) q == reverse xs && Q.sort q =~ L.sort xs
  let q = Q.fromList [3, 1, 4, 1, 5 :: Int]
  print (Q.viewl q, Q.viewr q, Q.chunksOf 2 q, Q.spanr odd q, Q.findIndicesR (== 1) q, Q.cycleTaking 7 q, Q.inits (Q.take 2 q))
  print (Q.zip q (Q.scanl (+) 0 q), q >>= Q.replicate 2, traverse (\x -> [x]) q, length (Q.replicate (2 ^ 40) ()), foldl (-) 0 q)
  mapM_ outcome [Q.index q 5, length (Q.replicate (-1) ()), length (Q.update 0 bottom q |> bottom), length (Q.adjust' bottom 0 q)]

  let tree = unfoldTree (\n -> (n, [m | m <- [2 * n, 2 * n + 1], m < 7])) (1 :: Int)
  putStr (drawTree (fmap show tree))
  print (flatten tree, levels tree, foldTree (\x below -> x + maximum (0 : below)) tree, Node 1 [Node 2 []] >>= \x -> Node x [pure 0])
  unfoldTreeM_BF (\n -> putStr (show n) >> return (n, [m | m <- [2 * n, 2 * n + 1], m < 7])) 1 >>= print . (== tree)

  let graph = buildG (0, 7) [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (4, 5), (5, 3), (6, 6), (7, 4)]
  print (topSort graph, reachable graph 3, path graph 3 0, elems (indegree graph))
  mapM_ (print . map flatten) [scc graph, components graph, dff (transposeG graph)]
  print (stronglyConnComp [("a", 'a', "b"), ("c", 'c', "ax"), ("b", 'b', "a"), ("d", 'd', "d")])

  defined "rnf" [ rnf [1 :: Int, bottom], rnf (Just (), Left 'a' :: Either Char ()), rnf ('a', 'b', bottom :: Int)
                , rnf (M.singleton 'k' [bottom :: Int]), rnf (I.singleton 0 (bottom :: Int)), rnf (q |> bottom), rnf tree
                , rnf (listArray (0, 1 :: Int) "a"), rwhnf [bottom :: Int], const () $!! Just (bottom :: Int) ]
