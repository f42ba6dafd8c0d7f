-- Files are written, read lazily, locked and sought in, and each failure has GHC's words.
import Control.Exception
import System.Environment
import System.IO
import System.IO.Error

attempt :: Show a => IO a -> IO ()
attempt action = tryIOError action >>= either print print

main :: IO ()
main = do
  (path, scratch) <- openTempFile "." "scratch.txt"
  print (take 9 path, reverse (take 4 (reverse path)), stdout)
  hClose scratch
  let wide = take 50000 (cycle "añ€𝄞")
  writeFile "text" (unlines [wide, replicate 128 'x', ""])
  appendFile "text" (replicate 128 'y')
  readFile "text" >>= \text -> print (map length (lines text), head (lines text) == wide)
  withFile "text" ReadMode $ \handle -> do
    mapM (\_ -> length <$> hGetLine handle) "1234" >>= print
    hIsEOF handle >>= print
    attempt (hGetLine handle)
    attempt (hPutStr handle "x")
    attempt (writeFile "text" "lost")
    print handle
  withFile "text" ReadWriteMode $ \handle -> do
    hGetChar handle >> hLookAhead handle >>= print
    hPutStr handle "--"
    (,,) <$> hTell handle <*> hGetChar handle <*> hFileSize handle >>= print
    hSeek handle SeekFromEnd (-2) >> hGetLine handle >>= putStrLn
  handle <- openFile "text" ReadMode
  unread <- hGetContents handle
  attempt (hGetChar handle)
  hClose handle >> hClose handle
  attempt (evaluate (length unread))
  attempt (hGetChar handle)
  withBinaryFile "bytes" WriteMode (\binary -> hPutStr binary "ok\n\xff")
  attempt (readFile "bytes" >>= evaluate . length)
  attempt (openBinaryFile "bytes" ReadMode >>= hGetContents)
  attempt (readFile "missing")
  attempt (readFile ".")
  attempt (readIO "x" :: IO Int)
  attempt (getEnv "WHNF_UNSET_VARIABLE")
  setEnv "GREETING" "a=é" >> lookupEnv "GREETING" >>= print
  withArgs ["", "two words"] getArgs >>= print
  print (isDoesNotExistError (mkIOError doesNotExistErrorType "here" Nothing Nothing), ioeSetFileName (userError "why") "file")
  -- What a string gave before its exception is lost, unless the buffering had already let it out.
  let interrupted = putStr ("seen\nalso " ++ error "stop") `catch` \(ErrorCall message) -> putStrLn message
  mapM_ (\mode -> hSetBuffering stdout mode >> interrupted) [BlockBuffering Nothing, LineBuffering, NoBuffering]
  getLine >>= print
  getContents >>= print
