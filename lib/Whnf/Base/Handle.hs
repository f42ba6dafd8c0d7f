-- Handles, the console and files. The buffers are in the runtime: see Note [Staging] in rts/primops/io.h.

type FilePath = String

-- The runtime's number for it, its name, and what closes it once it is unreachable. Each operation keeps the whole
-- handle for its error, and so keeps it open.
data Handle = Handle Int# FilePath Closer

data Closer = NeverClosed | Closer Shared#

instance Eq Handle where
  Handle a _ _ == Handle b _ _ = isTrue# (a ==# b)

instance Show Handle where
  showsPrec _ (Handle _ name _) rest = "{handle: " ++ name ++ '}' : rest

-- The names are spelt as lists, which need no code to unpack them.
stdin, stdout, stderr :: Handle
stdin = Handle 0# ['<', 's', 't', 'd', 'i', 'n', '>'] NeverClosed
stdout = Handle 1# ['<', 's', 't', 'd', 'o', 'u', 't', '>'] NeverClosed
stderr = Handle 2# ['<', 's', 't', 'd', 'e', 'r', 'r', '>'] NeverClosed

type Status = (# State# RealWorld, Int# #)

checkStatus :: Handle -> Addr# -> Status -> (# State# RealWorld, () #)
checkStatus handle operation (# s, status #)
  | isTrue# (status <# 0#) = handleFailure handle operation status s
  | otherwise = (# s, () #)
{-# INLINE checkStatus #-}

-- Writing

writeString :: Int# -> Int# -> String -> State# RealWorld -> Status
writeString handle options string s = case newStage# handle options s of
  (# s', stage #) -> stageString handle options stage 0# string s'

stageString :: Int# -> Int# -> MutableByteArray# RealWorld -> Int# -> String -> State# RealWorld -> Status
stageString handle options stage count string s = case string of
  [] -> finishStage# handle options stage count s
  C# c : rest -> case writeWideCharArray# stage count c s of
    s1 | isTrue# (andI# (filled <# capacity) (neChar# c '\n'#)) -> stageString handle options stage filled rest s1
       | otherwise -> case offerStage# handle options stage filled s1 of
           (# s2, kept #)
             | isTrue# (kept <# 0#) -> (# s2, kept #)
             | isTrue# (kept <# capacity) -> stageString handle options stage kept rest s2
             | otherwise -> case growStage# stage s2 of
                 (# s3, larger #) -> stageString handle options larger kept rest s3
    where !filled = count +# 1#
          !capacity = uncheckedIShiftRL# (sizeofMutableByteArray# stage) 2#

hPutStr, hPutStrLn :: Handle -> String -> IO ()
hPutStr handle string = IO (\s -> putString handle 0# string s)
hPutStrLn handle string = IO (\s -> putString handle 1# string s)

putString :: Handle -> Int# -> String -> State# RealWorld -> (# State# RealWorld, () #)
putString handle@(Handle number _ _) options string s =
  checkStatus handle "hPutStr"# (writeString number options string s)
{-# NOINLINE putString #-}

hPutChar :: Handle -> Char -> IO ()
hPutChar handle@(Handle number _ _) (C# c) = IO (\s -> checkStatus handle "hPutChar"# (putChar# number c s))

hFlush :: Handle -> IO ()
hFlush handle = IO (\s -> case handle of Handle number _ _ -> checkStatus handle "hFlush"# (flushHandle# number 0# s))

putStr, putStrLn :: String -> IO ()
putStr string = IO (\s -> putString stdout 0# string s)
putStrLn string = IO (\s -> putString stdout 1# string s)

putChar :: Char -> IO ()
putChar c = hPutChar stdout c

print :: Show a => a -> IO ()
print x = IO (\s -> case show x of !string -> putString stdout 1# string s)

-- The program may have closed it, which is no failure.
flushStandardOutput :: IO ()
flushStandardOutput = IO (\s -> case flushHandle# 1# 0# s of
  (# s', status #) | I# status == closedFailure -> (# s', () #)
                   | otherwise -> checkStatus stdout "hFlush"# (# s', status #))

-- Each writes a whole line to stderr, and ignores a failure. The first puts the program's name before it.
reportFatal, traceLine :: String -> IO ()
reportFatal message = IO (\s -> case writeString 2# 7# message s of (# s', _ #) -> (# s', () #))
traceLine message = IO (\s -> case writeString 2# 3# message s of (# s', _ #) -> (# s', () #))

-- Reading

-- Zero for a text that is not a failure.
failureIn :: ByteArray# -> Int#
failureIn text
  | isTrue# (textLength text ==# 1#), first <- indexInt32Array# text 0#, isTrue# (first <# 0#) = first
  | otherwise = 0#

hGetChar :: Handle -> IO Char
hGetChar handle = IO (\s -> case handle of
  Handle number _ _ -> case getChar# number s of
    (# s', c #) | isTrue# (c <# 0#) -> handleFailure handle "hGetChar"# c s'
                | otherwise -> case chr# c of character -> (# s', C# character #))

hGetLine :: Handle -> IO String
hGetLine handle = IO (\s -> getLinePieces handle 128# s)

-- A later piece is larger than the first, and the end of the file only ends it.
getLinePieces :: Handle -> Int# -> State# RealWorld -> (# State# RealWorld, String #)
getLinePieces handle@(Handle number _ _) most s = case getLinePiece# number most s of
  (# s', piece #) -> case failureIn piece of
    0# | isTrue# (textLength piece <# most) -> case unpackText piece [] of !line -> (# s', line #)
       | otherwise -> case getLinePieces handle 1024# s' of
           (# s'', rest #) -> case unpackText piece rest of !line -> (# s'', line #)
    failure | I# failure == endOfFileFailure && isTrue# (most ># 128#) -> (# s', [] #)
            | otherwise -> handleFailure handle "hGetLine"# failure s'

hGetContents :: Handle -> IO String
hGetContents handle = IO (\s -> case handle of
  Handle number _ _ -> case checkStatus handle "hGetContents"# (semiCloseHandle# number 0# s) of
    (# s', _ #) -> unIO (lazyContents handle) s')

lazyContents :: Handle -> IO String
lazyContents handle@(Handle number _ _) = unsafeInterleaveIO (IO (\s -> case getContentsPiece# number s of
  (# s', piece #) -> case failureIn piece of
    0# | isTrue# (textLength piece ==# 0#) -> (# s', [] #)
       | otherwise -> case unIO (lazyContents handle) s' of
           (# s'', rest #) -> case unpackText piece rest of !contents -> (# s'', contents #)
    failure -> handleFailure handle "hGetContents"# failure s'))

getChar :: IO Char
getChar = hGetChar stdin

getLine, getContents :: IO String
getLine = hGetLine stdin
getContents = hGetContents stdin

interact :: (String -> String) -> IO ()
interact transform = getContents >>= \input -> putStr (transform input)

readIO :: Read a => String -> IO a
readIO text = case completeParses (reads text) of
  [x] -> pure x
  [] -> ioError (userError "Prelude.readIO: no parse")
  _ -> ioError (userError "Prelude.readIO: ambiguous parse")

readLn :: Read a => IO a
readLn = getLine >>= readIO

-- Files

data IOMode = ReadMode | WriteMode | AppendMode | ReadWriteMode
  deriving (Eq, Ord, Enum, Ix, Read, Show)

-- The mode is the runtime's number for it.
openAs :: Addr# -> FilePath -> Int -> IO Handle
openAs operation path (I# mode) = IO (\s -> case openHandle# (packText path) mode s of
  (# s', number #) | isTrue# (number <# 0#) -> raiseFailure Nothing path operation number s'
                   | otherwise -> case newCloser# number s' of
                       (# s'', closer #) -> (# s'', Handle number path (Closer closer) #))

openFile :: FilePath -> IOMode -> IO Handle
openFile path mode = openAs "openFile"# path (fromEnum mode)

hClose :: Handle -> IO ()
hClose handle = IO (\s -> case handle of Handle number _ _ -> checkStatus handle "hClose"# (closeHandle# number 0# s))

withFile :: FilePath -> IOMode -> (Handle -> IO a) -> IO a
withFile path mode use = bracket (openFile path mode) hClose use

readFile :: FilePath -> IO String
readFile path = openFile path ReadMode >>= hGetContents

writeFile, appendFile :: FilePath -> String -> IO ()
writeFile path contents = withFile path WriteMode (\handle -> hPutStr handle contents)
appendFile path contents = withFile path AppendMode (\handle -> hPutStr handle contents)
