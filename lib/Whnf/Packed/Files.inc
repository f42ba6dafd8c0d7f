-- What Data.Text.IO and the ByteString modules have in common, given `hGetContents`, `hGetLine` and `hPutStr`.

import System.IO (Handle, IOMode (..), stdin, stdout, withFile)

getLine, getContents :: IO Packed
getLine = hGetLine stdin
getContents = hGetContents stdin

putStr :: Packed -> IO ()
putStr = hPutStr stdout

interact :: (Packed -> Packed) -> IO ()
interact transform = getContents >>= putStr . transform

readFile :: FilePath -> IO Packed
readFile path = withFile path ReadMode hGetContents

writeFile, appendFile :: FilePath -> Packed -> IO ()
writeFile path contents = withFile path WriteMode (`hPutStr` contents)
appendFile path contents = withFile path AppendMode (`hPutStr` contents)
