{-# LANGUAGE BangPatterns, BinaryLiterals, BlockArguments, EmptyCase, LambdaCase, MagicHash, MultiWayIf,
             NamedFieldPuns, NPlusKPatterns, NumericUnderscores, RecordWildCards, ScopedTypeVariables,
             TupleSections, TypeApplications, UnboxedTuples, UnicodeSyntax, ViewPatterns #-}
import Control.Monad (forM_, when)
import GHC.Exts

data Box = Box {width, height :: Int, label :: String} deriving Show
data Never

never :: Never -> a
never x = case x of {}

grow :: Box -> Box
grow Box {width = old, ..} = let width = old + height in Box {..}

describe :: Box -> String
describe Box {label, width} = label ++ show width

classify ∷ Int → String
classify n = if | n < 0 -> "negative"
                | even n, let half = n `div` 2, half > 1 -> if | half > 5 -> "large"
                                                               | half > 3 -> "middling"
                                                               | otherwise -> "small"
                | otherwise -> "other"

factorial :: Int -> Int
factorial 0 = 1
factorial (n + 1) = (n + 1) * factorial n

-- A view sees the variables to its left, but not its own.
applied :: (Int -> Int) -> Int -> [Int] -> Int
applied f (f -> x) (length -> length) = x + length

halves :: Int# -> (# Int#, Double# #)
halves n = (# n *# -1#, int2Double# n /## 2.0## #)

main :: IO ()
main = do
  let box = grow Box {width = 0b11, height = 1_000, label = "w"}
  print box
  putStrLn (describe box {label = "W"})
  forM_ [-1, 4, 8, 12, 3] \n -> putStrLn (classify n)
  when True do print (factorial 5, applied (* 2) 4 [1, 2])
  print (map (,'a',) [1] <*> "bc")
  print (map (\case { Just !x | x > 0 -> x; _ -> 0 }) [Just 1, Just (-1), Nothing])
  n :: Int <- return (read @Int "7")
  let m :: Double = fromIntegral n
      Box {..} = box
  print (m, width)
  case halves 5# of (# a, b #) -> print (I# a, D# b, C# 'x'#, W# 0xff##)
