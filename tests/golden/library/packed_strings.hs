{-# LANGUAGE OverloadedStrings #-}
import Control.Exception
import qualified Data.ByteString as B
import qualified Data.ByteString.Char8 as C
import Data.Char
import Data.List (unfoldr)
import qualified Data.Map as Map
import Data.Text (Text)
import qualified Data.Text as T
import Data.Text.Encoding
import qualified Data.Text.IO as T
import Data.Text.Read
import System.IO

texts :: [Text]
texts = ["", "a", " two  words\n", "a,b,,c,", "x::y::z\n\nit's 1st", T.drop 2 "..gr\252\223 \955\128512"]

main :: IO ()
main = do
  hSetEncoding stdout utf8
  let each f = print (map f texts)
      bytes f = each (f . encodeUtf8)
  each (\t -> (T.lines t, T.words t, T.strip t, T.length t, T.reverse t))
  each (\t -> (T.splitOn "," t, T.split isSpace t, T.breakOn "::" t, T.breakOnEnd "::" t, T.breakOnAll "::" t))
  each (\t -> (T.toUpper t, T.toTitle t, T.center 6 '*' t, T.justifyLeft 3 '.' t, T.justifyRight 3 '.' t))
  each (\t -> (T.uncons t, T.unsnoc t, T.chunksOf 3 t, T.group t, T.count "," t, T.replace "::" "-" t))
  each (\t -> (T.take (-1) t, T.takeEnd 2 t, T.dropEnd 2 t, T.stripPrefix "a" t, T.stripSuffix "c," t, T.isInfixOf "" t))
  each (\t -> (T.commonPrefixes "a,x" t, T.partition isAlpha t, T.takeWhileEnd isAlpha t, T.find isDigit t, compare t "a"))
  each (\t -> (decodeUtf8 (encodeUtf8 t) == t, T.foldl' (\n c -> n + ord c) 0 t, T.intersperse '.' t, read (show t) == t))
  bytes (\b -> (B.unpack b, C.split ',' b, C.lines b, C.words b, B.breakSubstring "::" b))
  bytes (\b -> (B.count 44 b, C.elemIndexEnd ',' b, C.spanEnd isAlpha b, B.sort b, B.map (+ 200) b, C.elemIndices ':' b))
  print (unfoldr (C.readInt . C.dropSpace) "12 -3\n+4 - 5", C.readInteger "-123456789012345678901234567890x")
  print (signed decimal "-12a" :: Either String (Int, Text), hexadecimal "0xfFg" :: Either String (Int, Text))
  print (map double ["1.25e2x", "-3.", "4e", "x", "0.5E-1"])
  print (Map.toList (Map.fromListWith (+) [(w, 1 :: Int) | w <- T.words (T.replicate 40 "b a b ")]))
  try (evaluate (decodeUtf8 "\192\128")) >>= either (\e -> putStrLn (take 25 (show (e :: SomeException)))) print
  T.putStrLn (last texts)
  C.putStrLn (encodeUtf8 (last texts))
  (path, handle) <- openTempFile "." "packed"
  B.hPut handle (B.pack [0 .. 255]) >> hClose handle
  B.readFile path >>= print . (== [0 .. 255]) . B.unpack
  T.writeFile path (T.unlines texts)
  withFile path ReadMode $ \h -> (,,,) <$> T.hGetLine h <*> C.hGetLine h <*> B.hGet h 4 <*> T.hGetContents h >>= print
