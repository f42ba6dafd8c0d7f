-- Building any one of them for each character would take a million objects.
-- figure: objects_allocated < 200_000 with -O1
import Data.Array
import Data.Char
import qualified Data.IntMap as IntMap
import qualified Data.Map as Map
import qualified Data.Set as Set

score :: Char -> Int
score c = Map.findWithDefault 0 c ranks + fromEnum ([c] `Set.member` keywords) + letters ! c
  where
    ranks = Map.fromList (zip ['a' .. 'z'] [1 ..])
    keywords = Set.fromList (words "a case data do else i if in let of then type where")
    letters = listArray ('a', 'z') [101 .. 126]

{-# NOINLINE scores #-}
scores :: [(Int, Int)] -> String -> Int
scores bonuses text = sum [score c + IntMap.findWithDefault 0 (ord c) (IntMap.fromList bonuses) | c <- text]

main :: IO ()
main = print (scores (zip [90 .. 130] [7 ..]) (take 30000 (cycle ['a' .. 'z'])))
