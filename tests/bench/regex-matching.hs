-- Stresses two ways to match regular expressions: derivatives with derived Ord, and backtracking continuations.
module Main (main) where

import Data.List (foldl')
import System.Environment (getArgs)

data Regex = None | Unit | Range Char Char | Regex :|: Regex | Regex :*: Regex | Star Regex deriving (Eq, Ord)
infixr 5 :|:
infixr 6 :*:

nullable :: Regex -> Bool
nullable r = case r of
  Unit -> True
  Star _ -> True
  a :|: b -> nullable a || nullable b
  a :*: b -> nullable a && nullable b
  _ -> False

either', andThen :: Regex -> Regex -> Regex
either' None r = r
either' r None = r
either' (a :|: b) c = either' a (either' b c)
either' a (b :|: c) = case compare a b of { LT -> a :|: b :|: c; EQ -> b :|: c; GT -> b :|: either' a c }
either' a b = case compare a b of { LT -> a :|: b; EQ -> a; GT -> b :|: a }
andThen None _ = None
andThen Unit r = r
andThen a b = a :*: b

derive :: Regex -> Char -> Regex
derive r c = case r of
  Range low high | low <= c && c <= high -> Unit
  a :|: b -> either' (derive a c) (derive b c)
  a :*: b -> either' (andThen (derive a c) b) (if nullable a then derive b c else None)
  Star a -> andThen (derive a c) r
  _ -> None

backtrack :: Regex -> (String -> Bool) -> String -> Bool
backtrack None _ = const False
backtrack Unit k = k
backtrack (Range low high) k = \s -> case s of { c : cs -> low <= c && c <= high && k cs; [] -> False }
backtrack (a :|: b) k = \s -> backtrack a k s || backtrack b k s
backtrack (a :*: b) k = backtrack a (backtrack b k)
backtrack (Star a) k = loop where loop s = backtrack a loop s || k s

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let letter = Range 'a' 'c'
      word = foldr ((:*:) . \c -> Range c c) Unit
      regex = Star letter :*: (word "abc" :|: word "cab" :|: word "bb" :*: letter :*: word "a") :*: Star (letter :*: letter)
      text seed = take 30 [toEnum (97 + s `quot` 7 `rem` 3) | s <- iterate (\s -> s * 48271 `rem` 2147483647) seed]
      count accepts limit = length (filter (accepts . text) [1 .. limit])
  print (count (nullable . foldl' derive regex) n, count (backtrack regex null) (4 * n))
