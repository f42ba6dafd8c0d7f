-- Each list function yields exactly as much of its result as GHC's does when part of its input is undefined.
{-# LANGUAGE ScopedTypeVariables #-}
import Control.Exception
import Data.Either
import Data.Foldable
import Data.List
import Data.Maybe

-- Shows a value with _ for each undefined part, and at most six elements of a list.
class Partial a where
  layer :: a -> IO String

partial :: Partial a => a -> IO String
partial x = (evaluate x >>= layer) `catch` \(_ :: ErrorCall) -> pure "_"

instance Partial Int where layer = pure . show
instance Partial Bool where layer = pure . take 1 . show
instance Partial Char where layer c = pure (if c > ' ' then [c] else show c)
instance Partial a => Partial (Maybe a) where layer = maybe (pure "N") (fmap ('J' :) . partial)
instance (Partial a, Partial b) => Partial (a, b) where
  layer (a, b) = (\x y -> "(" ++ x ++ "," ++ y ++ ")") <$> partial a <*> partial b
instance Partial a => Partial [a] where
  layer xs = ('[' :) <$> go (6 :: Int) xs
    where
      go 0 _ = pure "..."
      go _ [] = pure "]"
      go n (y : ys) = (++) <$> partial y <*> ((evaluate ys >>= go (n - 1)) `catch` \(_ :: ErrorCall) -> pure "|_")

row :: Partial b => [a] -> String -> (a -> b) -> IO ()
row inputs name f = mapM (partial . f) inputs >>= putStrLn . unwords . (name :)

numbers :: Partial b => String -> ([Int] -> b) -> IO ()
numbers = row [undefined, [], 1 : undefined, [undefined], [1, undefined, 3], 1 : 2 : 2 : undefined, [3, 1, 2]]

text :: Partial b => String -> (String -> b) -> IO ()
text = row [undefined, 'a' : undefined, "a " ++ undefined, "a\n" ++ undefined, "\n\nb", " a b" ++ undefined]

main :: IO ()
main = do
  numbers "init" init
  numbers "last" last
  numbers "length" length
  numbers "reverse" reverse
  numbers "map" (map (+ 1))
  numbers "filter" (filter odd)
  numbers "++" (++ [0])
  numbers "!!" (!! 1)
  numbers "take0" (take 0)
  numbers "take1" (take 1)
  numbers "take3" (take 3 . map id)
  numbers "drop" (drop 1)
  numbers "splitAt0" (splitAt 0)
  numbers "splitAt1" (splitAt 1)
  numbers "splitAt2" (splitAt 2)
  numbers "genericSplitAt" (genericSplitAt (1 :: Integer))
  numbers "takeWhile" (takeWhile (< 2))
  numbers "dropWhile" (dropWhile (< 2))
  numbers "dropWhileEnd" (dropWhileEnd even)
  numbers "span" (span (< 2))
  numbers "break" (break (> 1))
  numbers "partition" (partition odd)
  numbers "intersperse" (intersperse 0)
  numbers "intercalate" (intercalate [0] . map (: []))
  numbers "transpose" (\xs -> transpose [xs, [7, 8]])
  numbers "transposeRows" (transpose . map (\x -> [x, x]))
  numbers "subsequences" subsequences
  numbers "permutations" permutations
  numbers "inits" inits
  numbers "tails" tails
  numbers "group" group
  numbers "scanl" (scanl (+) 0)
  numbers "scanl'" (scanl' (+) 0)
  numbers "scanl1" (scanl1 (+))
  numbers "scanr" (scanr const 0)
  numbers "scanr1" (scanr1 const)
  numbers "foldl" (foldl (\_ x -> x) 0)
  numbers "foldl'" (foldl' (\_ x -> x) 0)
  numbers "foldl'Start" (foldl' (\_ x -> x) undefined)
  numbers "foldr'" (foldr' const 0)
  numbers "foldr1" (foldr1 const)
  numbers "mapAccumL" (mapAccumL (\s x -> (s + x, s)) (0 :: Int))
  numbers "mapAccumR" (mapAccumR (\s x -> (x, s)) (0 :: Int))
  numbers "iterate'" (iterate' tail)
  numbers "cycle" cycle
  numbers "zipLeft" (`zip` "a")
  numbers "zipRight" (zip "a")
  numbers "zipEmpty" (`zip` "")
  numbers "zipWith3" (\xs -> zipWith3 (\a _ _ -> a) "ab" xs "a")
  numbers "zipWith5" (zipWith5 (\a _ _ _ _ -> a) "ab" "ab" "ab" "a")
  numbers "unzip" (unzip . map (\x -> (x, x)))
  numbers "unzipStrict" (unzip . map (\x -> x `seq` (x, x)))
  numbers "elem" (elem 1)
  numbers "any" (any odd)
  numbers "find" (find even)
  numbers "elemIndices" (elemIndices 2)
  numbers "isPrefixOf" (isPrefixOf [1])
  numbers "isSuffixOf" (`isSuffixOf` [3])
  numbers "isInfixOf" (isInfixOf [2])
  numbers "isSubsequenceOf" (isSubsequenceOf [1, 2])
  numbers "stripPrefix" (stripPrefix [1])
  numbers "nub" nub
  numbers "delete" (delete 1)
  numbers "\\\\" (\\ [1])
  numbers "union" (union [2])
  numbers "intersect" (`intersect` [1])
  numbers "intersectEmpty" (`intersect` [])
  numbers "insert" (insert 2)
  numbers "sort" sort
  numbers "sortOn" (sortOn negate)
  numbers "==" (== [2])
  numbers "<" (< [1, 3])
  numbers "mapMaybe" (mapMaybe (\x -> if odd x then Just x else Nothing))
  numbers "partitionEithers" (partitionEithers . map (\x -> if odd x then Left x else Right x))
  numbers "concatMap" (concatMap (\x -> [x, x]))
  numbers "sequence" (mapM (\x -> if x > 1 then Nothing else Just x))
  text "lines" lines
  text "words" words
  text "unlines" (unlines . map (: []))
  text "unwords" (unwords . map (: []))
