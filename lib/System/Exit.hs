module System.Exit (ExitCode (..), exitWith, exitFailure, exitSuccess, die) where

import Whnf.Base (ExitCode (..), IOErrorType (InvalidArgument), IOException (IOError), hPutStrLn, stderr, throwIO)

exitWith :: ExitCode -> IO a
exitWith (ExitFailure 0) = ioError (IOError Nothing InvalidArgument "exitWith" "ExitFailure 0" Nothing Nothing)
exitWith code = throwIO code

exitFailure, exitSuccess :: IO a
exitFailure = throwIO (ExitFailure 1)
exitSuccess = throwIO ExitSuccess

die :: String -> IO a
die message = hPutStrLn stderr message >> exitFailure
