{-# LANGUAGE EmptyDataDeriving, MagicHash, StandaloneDeriving #-}
import Control.Exception
import Data.Ix
import GHC.Exts

data Colour = Red | Green | Blue deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)
data Unit = Unit deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)
data Point = Point Colour Bool Int deriving (Eq, Ord, Show, Bounded, Ix)
data Empty deriving (Eq, Ord, Show)
data Raw = Raw Int# Double# Char# | RawRecord {count :: Word#} deriving (Eq, Ord, Show)

infixr 5 :+:
infix 4 `Beside`
data Term = Number Double | Term :+: Term | Term `Beside` Term | (:*:) Int Int | Hole
          | Named {name :: String, (%%) :: Maybe Int}
  deriving (Eq, Ord, Show, Read)

data Single = Single Int Double deriving (Eq, Ord)
newtype Age = Age {years :: Int} deriving (Eq, Ord, Show, Read)
data Apply f a = Apply (f a)
deriving instance Show (f a) => Show (Apply f a)

terms :: [Term]
terms = [Number (-1), Hole :+: Number 2 :+: Hole, (Hole :+: Hole) :+: Hole `Beside` Hole, (:*:) (-1) 2, Named "x" (Just (-3))]

failure :: a -> IO ()
failure x = (evaluate x >> putStrLn "no failure") `catch` \(ErrorCall message) -> putStrLn message

main :: IO ()
main = do
  print ([minBound .. maxBound :: Colour], [Blue, Green ..], [Red, Blue ..], [Green ..], succ Red, pred Blue, [Unit ..])
  mapM_ failure [succ Blue, pred Red, toEnum 3, toEnum (-1)]
  print (range (Green, Blue), index (Green, Blue) Blue, inRange (Red, Green) Blue, range (Unit, Unit), fromEnum Unit)
  let corners = (Point Green False 1, Point Blue True 2)
  print (range corners, map (index corners) (range corners), inRange corners (Point Red True 1), minBound :: Point)
  mapM_ (print . Just) terms
  print (read (show terms) == terms, [compare a b | a <- Hole : take 2 terms, b <- Hole : take 2 terms])
  print (reads "Just Named { name=\"\" , ( %% ) = Nothing } rest" :: [(Maybe Term, String)])
  print (reads "Just Number 1" :: [(Maybe Term, String)], read " ( ( Red ) ) " :: Colour, read "Age {years = -1}" :: Age)
  let nan = Number (0 / 0)
  print (nan == nan, nan < nan, nan <= nan, nan > nan, nan >= nan, compare nan nan)
  print [Single 1 (0 / 0) `op` Single 1 0 | op <- [(<), (<=), (>), (>=)]]
  print (Raw -1# 2.0## 'c'#, RawRecord 3##, Raw 1# 2.0## 'c'# < Raw 1# 2.5## 'a'#, Apply [Unit])
  print ((undefined :: Empty) == undefined, Number 1 :+: undefined == Number 2 :+: undefined)
