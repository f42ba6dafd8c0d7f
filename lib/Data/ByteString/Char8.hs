module Data.ByteString.Char8 (ByteString, module Data.ByteString.Char8) where

import Data.Char (digitToInt, isDigit)
import Whnf.Packed.Characters

{-# INCLUDE Whnf/Packed/Sequence.inc #-}
{-# INCLUDE Whnf/Packed/Lines.inc #-}
{-# INCLUDE Whnf/Packed/Bytes.inc #-}
{-# INCLUDE Whnf/Packed/Files.inc #-}

dropSpace :: ByteString -> ByteString
dropSpace = dropWhile isSpace

readInt :: ByteString -> Maybe (Int, ByteString)
readInt bytes
  | null digits = Nothing
  | !n <- foldl' (\total c -> 10 * total + digitToInt c) 0 digits = Just (if sign == '-' then negate n else n, rest)
  where
    !sign = if null bytes then ' ' else at bytes 0
    !(digits, rest) = span isDigit (if sign == '-' || sign == '+' then drop 1 bytes else bytes)

readInteger :: ByteString -> Maybe (Integer, ByteString)
readInteger bytes = fmap (\(_, rest) -> (read (unpack (dropWhile (== '+') (take (size bytes - size rest) bytes))), rest)) (readInt bytes)

hPutStrLn :: Handle -> ByteString -> IO ()
hPutStrLn handle bytes = hPut handle (snoc bytes '\n')

putStrLn :: ByteString -> IO ()
putStrLn = hPutStrLn stdout
