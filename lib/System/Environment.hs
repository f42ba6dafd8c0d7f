module System.Environment
  (getArgs, getProgName, withArgs, withProgName, getEnvironment, lookupEnv, getEnv, setEnv, unsetEnv) where

import Whnf.Base

-- The runtime gives and takes a list of strings as one text, with a NUL after each.
receive :: (State# RealWorld -> (# State# RealWorld, ByteArray# #)) -> IO [String]
receive primop = IO (\s -> case primop s of (# s', text #) -> case unpackStrings text of !strings -> (# s', strings #))
{-# INLINE receive #-}

unpackStrings :: ByteArray# -> [String]
unpackStrings text = if isTrue# (textLength text ==# 0#) then [] else go (textLength text -# 2#) [] []
  where
    go :: Int# -> String -> [String] -> [String]
    go -1# string later = string : later
    go i string later = case indexWideCharArray# text i of
      '\0'# -> go (i -# 1#) [] (string : later)
      c -> go (i -# 1#) (C# c : string) later

send :: Addr# -> (ByteArray# -> State# RealWorld -> Status) -> [String] -> IO ()
send name primop strings = IO (\s -> case primop (packText (concatMap terminated strings)) s of
  (# s', status #) | isTrue# (status <# 0#) -> raiseFailure Nothing "" name status s'
                   | otherwise -> (# s', () #))
  where terminated string = takeWhile (/= '\0') string ++ "\0"

getArgs :: IO [String]
getArgs = receive getArguments#

getProgName :: IO String
getProgName = fmap concat (receive getProgramName#)

withArgs :: [String] -> IO a -> IO a
withArgs arguments action = getProgName >>= \name -> withCommand (name : arguments) action

withProgName :: String -> IO a -> IO a
withProgName name action = getArgs >>= \arguments -> withCommand (name : arguments) action

withCommand :: [String] -> IO a -> IO a
withCommand command action = do
  before <- liftA2 (:) getProgName getArgs
  set command
  action `finally` set before
  where set = send "withArgs"# setArguments#

getEnvironment :: IO [(String, String)]
getEnvironment = fmap (map (fmap (drop 1) . break (== '='))) (receive getEnvironment#)

lookupEnv :: String -> IO (Maybe String)
lookupEnv name = fmap (lookup name) getEnvironment

getEnv :: String -> IO String
getEnv name = lookupEnv name >>= maybe (ioError missing) pure
  where missing = IOError Nothing NoSuchThing "getEnv" "no environment variable" Nothing (Just name)

setEnv :: String -> String -> IO ()
setEnv name value = send "setEnv"# setEnvironment# [name, value]

unsetEnv :: String -> IO ()
unsetEnv name = send "unsetEnv"# setEnvironment# [name, ""]
