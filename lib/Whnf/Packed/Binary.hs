-- Bytes through a handle, whatever its encoding.
module Whnf.Packed.Binary where

import Control.Exception (evaluate, finally)
import System.IO
import Whnf.Packed.ByteString

inBinary :: Handle -> IO a -> IO a
inBinary handle action = hGetEncoding handle >>= \case
  Nothing -> action
  Just _ -> hSetBinaryMode handle True >> action `finally` hSetBinaryMode handle False

getRest, getBytesLine :: Handle -> IO ByteString
getRest handle = hSetBinaryMode handle True >> hGetContents handle >>= evaluate . fromCharacters
getBytesLine handle = inBinary handle (hGetLine handle >>= evaluate . fromCharacters)

getSome :: Handle -> Int -> IO ByteString
getSome handle = inBinary handle . go []
  where
    go taken count = (if count > 0 then hIsEOF handle else pure True) >>= \isDone ->
      if isDone then evaluate (fromCharacters (reverse taken)) else hGetChar handle >>= \c -> go (c : taken) (count - 1)

putBytes :: Handle -> ByteString -> IO ()
putBytes handle bytes = inBinary handle (hPutStr handle (characters bytes))
