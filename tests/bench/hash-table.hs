-- Stresses 64-bit hashing: a mixing generator, FNV over strings, and an open-addressing table of full-width keys.
{-# LANGUAGE BangPatterns, FlexibleContexts #-}
module Main (main) where

import Control.Monad (foldM)
import Control.Monad.ST
import Data.Array.ST
import Data.Bits
import Data.Char (ord)
import Data.List (foldl')
import Data.Word
import System.Environment (getArgs)

mix :: Word64 -> Word64
mix a = c `xor` (c `shiftR` 31)
  where b = (a `xor` (a `shiftR` 30)) * 0xbf58476d1ce4e5b9
        c = (b `xor` (b `shiftR` 27)) * 0x94d049bb133111eb

stream :: Word64 -> [Word64]
stream = map mix . iterate (+ 0x9e3779b97f4a7c15)

fnv :: String -> Word64
fnv = foldl' (\h c -> (h `xor` fromIntegral (ord c)) * 0x100000001b3) 0xcbf29ce484222325

-- Whether the key was new.
insert :: STUArray s Int Word64 -> Int -> Word64 -> ST s Bool
insert table mask key = probe (fromIntegral key .&. mask)
  where probe i = do
          found <- readArray table i
          if found == 0 then True <$ writeArray table i key
          else if found == key then return False
          else probe ((i + 1) .&. mask)

distinct :: [Word64] -> Int
distinct keys = runST $ do
  let mask = bit 18 - 1
  table <- newArray (0, mask) 0
  foldM (\ !count key -> (\new -> if new then count + 1 else count) <$> insert table mask key) 0 keys

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (foldl' (\h x -> rotateL h 5 `xor` x) 0 (take (10 * n) (stream 1)))
  print (distinct [mix (x `mod` 150000 + 1) | x <- take (2 * n) (stream 2)])
  print (distinct [fnv ("key-" ++ show (x .&. 0xffff)) | x <- take (n `div` 2) (stream 3)])
