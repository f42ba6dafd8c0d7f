-- Long inputs stream through the strict functions of each library, with no help from the optimiser.
-- figure: max_live_bytes < 1_000_000 with -O0
-- skip: stress
import Control.DeepSeq
import Control.Monad.Except
import Control.Monad.Reader
import qualified Control.Monad.State as Lazy
import Control.Monad.State.Strict
import Control.Monad.Trans.Maybe
import qualified Control.Monad.Writer as Lazy
import Data.Array.Unboxed
import qualified Data.IntMap.Strict as IntMap
import qualified Data.IntSet as IntSet
import Data.List (foldl')
import qualified Data.Map.Strict as Map
import qualified Data.Sequence as Seq
import qualified Data.Set as Set

-- A new list for each caller, of keys below ten.
keys :: Int -> [Int]
keys step = [n * step `mod` 10 | n <- [1 .. 60000]]

main :: IO ()
main = do
  print (Map.fromListWith (+) (map (\k -> (k, k)) (keys 5)), IntMap.fromListWith (+) (map (\k -> (k, 1)) (keys 15)))
  print (foldl' (\m k -> Map.alter (Just . maybe 0 succ) k (Map.adjust succ 0 m)) Map.empty (keys 25) :: Map.Map Int Int)
  print (Set.fromList (keys 2), IntSet.fromList (keys 4), Map.unionsWith (+) (map (Map.singleton ()) (keys 1)))
  print (elems (accumArray (+) 0 (0, 9) (map (\k -> (k, 1)) (keys 6)) :: Array Int Int))
  print (elems (array (0, 9) (map (\k -> (k, k)) (keys 3)) :: UArray Int Int))
  print (foldl' (\queue k -> Seq.drop 1 (queue Seq.|> k)) (Seq.replicate 12 0) (keys 7), rnf (keys 9))
  print (execState (mapM_ (\k -> modify' (+ k)) (keys 11)) 0)
  runStateT (runReaderT (runExceptT (runMaybeT (forM_ (keys 13) (\k -> asks (* k) >>= modify' . (+))))) 2) 0
    >>= \result -> print (result :: (Either () (Maybe ()), Int))
  print (foldl' (+) 0 (Lazy.execWriter (mapM_ (\k -> Lazy.tell [k]) (keys 17))))
  print (foldl' (+) 0 (Lazy.evalState (mapM (\k -> Lazy.state (\s -> (s `seq` k, k))) (keys 19)) 0))
