module Data.Text.IO where

import Control.Exception (evaluate)
import qualified System.IO as IO
import Whnf.Packed.Text

{-# INCLUDE Whnf/Packed/Files.inc #-}

hGetContents, hGetLine :: Handle -> IO Text
hGetContents handle = IO.hGetContents handle >>= evaluate . fromCharacters
hGetLine handle = IO.hGetLine handle >>= evaluate . fromCharacters

hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr handle !text = IO.hPutStr handle (characters text)
hPutStrLn handle !text = IO.hPutStrLn handle (characters text)

putStrLn :: Text -> IO ()
putStrLn = hPutStrLn stdout
