-- Stresses lazy text pipelines: LZW on a trie, Huffman codes as lists of bits, and move-to-front.
module Main (main) where

import Data.Char (ord)
import Data.List (delete, elemIndex, foldl', insertBy, mapAccumL, sortOn)
import qualified Data.Map as Map
import Data.Maybe (fromJust)
import Data.Ord (comparing)
import System.Environment (getArgs)

data Trie = Trie Int (Map.Map Char Trie)

lzw :: String -> [Int]
lzw = go 256 (Trie 0 (Map.fromList [(c, Trie (ord c) Map.empty) | c <- ['\0' .. '\255']]))
  where
    go _ _ [] = []
    go next trie text = let (code, trie', rest) = longest next trie text
                        in code : if next < 4096 then go (next + 1) trie' rest else go next trie rest
    longest _ trie@(Trie code _) [] = (code, trie, [])
    longest next (Trie code children) text@(c : cs) = case Map.lookup c children of
      Nothing -> (code, Trie code (Map.insert c (Trie next Map.empty) children), text)
      Just child -> let (found, child', rest) = longest next child cs in (found, Trie code (Map.insert c child' children), rest)

data Tree = Leaf Char | Fork Tree Tree

huffman :: String -> Tree
huffman text = build (sortOn fst [(n, Leaf c) | (c, n) <- Map.toList (Map.fromListWith (+) [(c, 1 :: Int) | c <- text])])
  where build ((m, a) : (n, b) : rest) = build (insertBy (comparing fst) (m + n, Fork a b) rest)
        build trees = snd (head trees)

encode :: Tree -> String -> [Bool]
encode tree = concatMap (table Map.!)
  where table = Map.fromList (codes tree)
        codes (Leaf c) = [(c, [])]
        codes (Fork a b) = [(c, bit : bits) | (bit, side) <- [(False, a), (True, b)], (c, bits) <- codes side]

decode :: Tree -> [Bool] -> String
decode tree = go tree
  where go (Leaf c) bits = c : go tree bits
        go (Fork a b) (bit : bits) = go (if bit then b else a) bits
        go _ [] = []

moveToFront :: String -> [Int]
moveToFront = snd . mapAccumL (\seen c -> (c : delete c seen, fromJust (elemIndex c seen))) (' ' : ['a' .. 'z'])

prose :: Int -> Int -> String
prose n seed = unwords [vocabulary !! (s `rem` 13) | s <- take n (iterate (\s -> s * 48271 `rem` 2147483647) seed)]
  where vocabulary = words "the lazy machine reduces a graph until its head is known and stops"

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let checksum = foldl' (\h x -> (h * 31 + x) `rem` 1000000007) 0
      tree = huffman (prose 1000 1)
  print (checksum (lzw (prose n 2)), checksum (map ord (decode tree (encode tree (prose n 3)))), checksum (moveToFront (prose n 4)))
