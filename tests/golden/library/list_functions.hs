-- The results and error messages of Data.List, Data.Maybe and Data.List.NonEmpty.
import Control.Exception
import Data.Function
import Data.List
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.List.NonEmpty as N
import Data.Maybe
import Data.Ord

failure :: a -> IO ()
failure x = try (evaluate x) >>= putStrLn . either (\(ErrorCall message) -> message) (const "no failure")

main :: IO ()
main = do
  print (permutations "abcd", subsequences "abc", take 3 (map (take 3) (permutations [1 :: Int ..])))
  print (transpose ["abc", "", "de", "f"], intercalate ", " ["a", "b"], inits "ab", tails "ab", uncons "a")
  let shuffled = take 500 (iterate (\x -> (x * 75 + 74) `mod` 65537) (1 :: Int))
      pairs = zip (map (`mod` 4) (take 12 shuffled)) ['a' ..]
  print (sort shuffled == foldr insert [] shuffled, take 5 (sortBy (flip compare) shuffled))
  print (sortOn fst pairs, map snd (sortBy (comparing (Down . fst)) pairs))
  print (maximumBy (comparing fst) pairs, minimumBy (comparing fst) pairs, groupBy ((==) `on` fst) pairs)
  print (groupBy (<) [1, 3, 2, 0, 4 :: Int], nubBy (<) [2, 1, 3, 0 :: Int], deleteBy (<) 2 [1, 2, 3, 4 :: Int])
  print ("aabc" \\ "ab", "aab" `union` "ccb", "aabc" `intersect` "ca", intersectBy (<) "abc" "b", unionBy (<) "b" "ac")
  print (isSuffixOf "bc" "abc", isSuffixOf "abcd" "abc", isInfixOf "" "", isSubsequenceOf "ac" "abc")
  print (findIndices (> 'a') "abc", elemIndex 'z' "abc", lookup 'b' (zip "ab" "xy"), dropWhileEnd (== ' ') "a b  ")
  print (scanl (-) 9 [1, 2 :: Int], scanr (-) 9 [1, 2 :: Int], scanr1 (-) [1, 2, 3 :: Int], foldl1' (-) [1, 2 :: Int])
  print (mapAccumL (\s x -> (x : s, s)) "" "abc", mapAccumR (\s x -> (x : s, s)) "" "abc")
  print (unfoldr (\n -> if n > 3 then Nothing else Just (n, n + 1)) (1 :: Int), replicate (-1) 'a', splitAt (-1) "ab")
  print (zip4 "ab" "cd" "ef" "g", zip7 "a" "b" "c" "d" "e" "f" "gh", unzip3 (zip3 "ab" "cd" "ef"))
  print (genericLength "abc" :: Double, genericDrop (2 :: Integer) "abc", genericReplicate (2 :: Word) 'a')
  print (lines "a\n\nb", lines "\n", words " a\tb\nc ", unwords ["a", "", "b"], unlines ["a", ""], "\0\233\8364\128512")
  print (catMaybes [Just 'a', Nothing], maybeToList (Just 'a'), listToMaybe "", compare "ab" "abc", max "b" "ab")
  let letters = 'b' :| "aab"
  print (letters, N.group letters, N.groupAllWith id "abab", N.sort letters, N.nub letters, N.reverse letters)
  print (N.scanl (flip (:)) "" letters, N.tails letters, N.take 5 (N.cycle letters), N.intersperse '-' letters)
  print (letters >>= \c -> c :| "!", letters <> letters, N.zip letters (N.iterate not True), N.uncons letters)
  print (N.unfoldr (\n -> (n, if n < 2 then Just (n + 1) else Nothing)) (0 :: Int), N.xor (True :| [True, True]))
  mapM_ failure [head "", last "", maximum "", minimum "", foldr1 const "", foldl1 const "", "a" !! 1, "a" !! (-1)]
  mapM_ failure [tail "", init "", cycle "", fromJust Nothing, maximumBy compare [], maximum Nothing]
  failure (N.fromList "")
