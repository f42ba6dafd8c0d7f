module System.IO
  ( IO, fixIO, FilePath, Handle, stdin, stdout, stderr, IOMode (..), withFile, openFile, hClose
  , readFile, readFile', writeFile, appendFile, hFileSize, hSetFileSize, hIsEOF, isEOF
  , BufferMode (..), hSetBuffering, hGetBuffering, hFlush, HandlePosn, hGetPosn, hSetPosn, SeekMode (..), hSeek, hTell
  , hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hSetEcho, hGetEcho
  , hWaitForInput, hReady, hGetChar, hGetLine, hLookAhead, hGetContents, hGetContents'
  , hPutChar, hPutStr, hPutStrLn, hPrint
  , interact, putChar, putStr, putStrLn, print, getChar, getLine, getContents, getContents', readIO, readLn
  , withBinaryFile, openBinaryFile, hSetBinaryMode, openTempFile, openBinaryTempFile
  , TextEncoding, hSetEncoding, hGetEncoding, utf8, latin1, char8, localeEncoding
  ) where

import Control.Monad.Fix (mfix)
import Whnf.Base

fixIO :: (a -> IO a) -> IO a
fixIO = mfix

-- A row of rts/primops/handle.def.
type Operation = Int# -> Int# -> State# RealWorld -> Status

attempt :: Operation -> Handle -> Int -> IO Int
attempt operation (Handle number _ _) (I# argument) =
  IO (\s -> case operation number argument s of (# s', result #) -> (# s', I# result #))
{-# INLINE attempt #-}

perform :: Addr# -> Operation -> Handle -> Int -> IO Int
perform name operation handle argument = attempt operation handle argument >>= \result@(I# failure) ->
  if result < 0 then IO (\s -> handleFailure handle name failure s) else pure result
{-# INLINE perform #-}

-- In the runtime's order.
data Property = Readable | Writable | Seekable | Terminal | Binary | Echoing | AtEnd
  deriving Enum

has :: Addr# -> Property -> Handle -> IO Bool
has name property handle = perform name propertyOfHandle# handle (fromEnum property) >>= \answer -> pure $! answer /= 0

hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hGetEcho, hIsEOF, hIsOpen, hIsClosed,
  hReady :: Handle -> IO Bool
hIsReadable handle = has "hIsReadable"# Readable handle
hIsWritable handle = has "hIsWritable"# Writable handle
hIsSeekable handle = has "hIsSeekable"# Seekable handle
hIsTerminalDevice handle = has "hIsTerminalDevice"# Terminal handle
hGetEcho handle = has "hGetEcho"# Echoing handle
hIsEOF handle = has "hIsEOF"# AtEnd handle
hIsOpen handle = fmap (>= 0) (attempt bufferingOfHandle# handle 0)
hIsClosed handle = fmap (== closedFailure) (attempt bufferingOfHandle# handle 0)
hReady handle = hWaitForInput handle 0

isEOF :: IO Bool
isEOF = hIsEOF stdin

hWaitForInput :: Handle -> Int -> IO Bool
hWaitForInput handle milliseconds = fmap (/= 0) (perform "hWaitForInput"# waitForHandle# handle milliseconds)

hLookAhead :: Handle -> IO Char
hLookAhead handle = fmap unsafeChr (perform "hLookAhead"# lookAheadHandle# handle 0)

hSetEcho, hSetBinaryMode :: Handle -> Bool -> IO ()
hSetEcho handle isOn = void (perform "hSetEcho"# setEchoOfHandle# handle (fromEnum isOn))
hSetBinaryMode handle isOn = void (perform "hSetBinaryMode"# setBinaryOfHandle# handle (fromEnum isOn))

hPrint :: Show a => Handle -> a -> IO ()
hPrint handle x = hPutStrLn handle (show x)

hGetContents' :: Handle -> IO String
hGetContents' handle = hGetContents handle >>= \contents -> evaluate (length contents) >> pure contents

getContents' :: IO String
getContents' = hGetContents' stdin

readFile' :: FilePath -> IO String
readFile' path = withFile path ReadMode hGetContents'

-- Buffering. Every buffer has the same size, whatever is asked for.

data BufferMode = NoBuffering | LineBuffering | BlockBuffering (Maybe Int)
  deriving (Eq, Ord, Read, Show)

hSetBuffering :: Handle -> BufferMode -> IO ()
hSetBuffering handle mode = void (perform "hSetBuffering"# setBufferingOfHandle# handle (I# (dataToTag# mode)))

hGetBuffering :: Handle -> IO BufferMode
hGetBuffering handle =
  fmap ([NoBuffering, LineBuffering, BlockBuffering Nothing] !!) (perform "hGetBuffering"# bufferingOfHandle# handle 0)

-- Positions

data SeekMode = AbsoluteSeek | RelativeSeek | SeekFromEnd
  deriving (Eq, Ord, Enum, Ix, Read, Show)

data HandlePosn = HandlePosn Handle Integer
  deriving Eq

instance Show HandlePosn where
  showsPrec p (HandlePosn handle position) = showsPrec p handle . showString " at position " . shows position

hTell, hFileSize :: Handle -> IO Integer
hTell handle = fmap toInteger (perform "hGetPosn"# positionOfHandle# handle 0)
hFileSize handle = fmap toInteger (perform "hFileSize"# sizeOfHandle# handle 0)

hSetFileSize :: Handle -> Integer -> IO ()
hSetFileSize handle size = void (perform "hSetFileSize"# setSizeOfHandle# handle (fromInteger size))

hSeek :: Handle -> SeekMode -> Integer -> IO ()
hSeek handle mode offset = do
  origin <- case mode of { AbsoluteSeek -> pure 0; RelativeSeek -> hTell handle; SeekFromEnd -> hFileSize handle }
  void (perform "hSeek"# setPositionOfHandle# handle (fromInteger (origin + offset)))

hGetPosn :: Handle -> IO HandlePosn
hGetPosn handle = fmap (HandlePosn handle) (hTell handle)

hSetPosn :: HandlePosn -> IO ()
hSetPosn (HandlePosn handle position) = hSeek handle AbsoluteSeek position

-- Encodings. Text is UTF-8 in every locale, unless a handle is set to one byte for each character.

data TextEncoding = Utf8 | Bytes String

instance Show TextEncoding where
  show Utf8 = "UTF-8"
  show (Bytes name) = name

utf8, localeEncoding, latin1, char8 :: TextEncoding
utf8 = Utf8
localeEncoding = Utf8
latin1 = Bytes "ISO-8859-1"
char8 = Bytes "char8"

hSetEncoding :: Handle -> TextEncoding -> IO ()
hSetEncoding handle encoding = hSetBinaryMode handle (case encoding of { Utf8 -> False; Bytes _ -> True })

hGetEncoding :: Handle -> IO (Maybe TextEncoding)
hGetEncoding handle = fmap (\isBinary -> if isBinary then Nothing else Just Utf8) (has "hGetEncoding"# Binary handle)

openBinaryFile :: FilePath -> IOMode -> IO Handle
openBinaryFile path mode = do
  handle <- openAs "openBinaryFile"# path (fromEnum mode)
  handle <$ hSetBinaryMode handle True

withBinaryFile :: FilePath -> IOMode -> (Handle -> IO a) -> IO a
withBinaryFile path mode use = bracket (openBinaryFile path mode) hClose use

-- A number goes before the template's last dot.
openTempFile, openBinaryTempFile :: FilePath -> String -> IO (FilePath, Handle)
openTempFile folder template = IO (\s -> case cpuNanoseconds# s of (# s', time #) -> unIO (tryNumber (I# time)) s')
  where
    (stem, suffix) = case break (== '.') (reverse template) of
      (after, '.' : before) -> (reverse before, '.' : reverse after)
      _ -> (template, "")
    prefix = if null folder || last folder == '/' then folder else folder ++ "/"
    exclusively = fromEnum ReadWriteMode + 1
    tryNumber n = let path = prefix ++ stem ++ show n ++ suffix in
      fmap ((,) path) (openAs "openTempFile"# path exclusively) `catch` \failure ->
        if ioe_type failure == AlreadyExists then tryNumber (n + 1) else ioError failure
openBinaryTempFile folder template = do
  opened@(_, handle) <- openTempFile folder template
  opened <$ hSetBinaryMode handle True
