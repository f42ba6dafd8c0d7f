-- Building any one of them for each character would take far more.
-- figure: objects_allocated < 200_000 with -O1
import Data.Array
import Data.Char
import qualified Data.IntMap as IntMap
import qualified Data.Map as Map
import qualified Data.Set as Set

score :: Char -> Int
score c = Map.findWithDefault 0 c ranks + fromEnum ([c] `Set.member` keywords) + letters ! c
  + Map.findWithDefault 0 c bonus + squares ! (ord c `mod` 32) + length (days !! (ord c `mod` 7))
  where
    ranks = Map.fromList (zip ['a' .. 'z'] [1 ..])
    keywords = Set.fromList (words "a case data do else i if in let of then type where")
    rare = ['j', 'k', 'q', 'v', 'w', 'x', 'y', 'z']
    bonus = Map.fromList (zip rare [8, 5, 10, 4, 4, 8, 4, 10])
    squares = listArray (0, 31) [square i | i <- [0 .. 40], i /= 7]
    days = words "Sunday Monday Tuesday Wednesday Thursday Friday Saturday"
    letters = listArray ('a', 'z') [101 .. 126]

square :: Int -> Int
square n = n * n

{-# NOINLINE scores #-}
scores :: [(Int, Int)] -> String -> Int
scores bonuses text = sum [score c + IntMap.findWithDefault 0 (ord c) (IntMap.fromList bonuses) | c <- text]

main :: IO ()
main = print (scores (zip [90 .. 130] [7 ..]) (take 30000 (cycle ['a' .. 'z'])))
