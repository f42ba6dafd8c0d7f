module GHC.IO.Exception (IOException (..), IOError, IOErrorType (..), ioError, userError, ExitCode (..)) where

import Whnf.Base
