import qualified Data.Map as Map
import qualified Data.Set as Set
import Whnf.Heap

-- Whether a thousand results, all kept, take less room than a copied path each would.
areShared :: (Int -> a) -> IO Bool
areShared result = do
  before <- result 0 `seq` liveBytes
  let results = map result [1 .. 1000]
  after <- foldr seq liveBytes results
  return (length results == 1000 && after - before < 100000)

main :: IO ()
main = do
  let set = Set.fromList [0 .. 1000 :: Int]
      table = Map.fromSet negate set
  print =<< sequence
    [areShared (`Set.insert` set), areShared (\n -> Set.delete (-1 - n) set), areShared (\n -> Map.delete (-1 - n) table)]
