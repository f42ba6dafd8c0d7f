-- Failures of input and output. Every program compiles these functions, so they are strict, and make no thunks.

data IOErrorType
  = AlreadyExists | NoSuchThing | ResourceBusy | ResourceExhausted | EOF | IllegalOperation | PermissionDenied
  | UserError | UnsatisfiedConstraints | SystemError | ProtocolError | OtherError | InvalidArgument | InappropriateType
  | HardwareFault | UnsupportedOperation | TimeExpired | ResourceVanished | Interrupted
  deriving (Eq, Ord, Enum)

instance Show IOErrorType where
  showsPrec _ kind rest = unpackCString# (failureKindName# (dataToTag# kind)) ++ rest

data IOException = IOError
  { ioe_handle :: Maybe Handle
  , ioe_type :: IOErrorType
  , ioe_location :: String
  , ioe_description :: String
  , ioe_errno :: Maybe Int
  , ioe_filename :: Maybe FilePath
  } deriving Eq

type IOError = IOException

instance Show IOException where
  showsPrec _ (IOError handle kind location description _ path) rest =
    let !detail = case description of
          [] -> rest
          _ -> case description ++ ')' : rest of !inside -> ' ' : '(' : inside
        !kindName = unpackCString# (failureKindName# (dataToTag# kind))
        !problem = kindName ++ detail
        !what = labelled location problem
    in case path of
         Just name -> labelled name what
         Nothing -> case handle of { Just (Handle _ name _) -> labelled name what; Nothing -> what }
    where labelled label text = case label of { [] -> text; _ -> label ++ ':' : ' ' : text }

instance Exception IOException

ioError :: IOError -> IO a
ioError failure = IO (\s -> raiseIO# (SomeException failure) s)

userError :: String -> IOError
userError message = IOError Nothing UserError [] message Nothing Nothing

-- Two of the numbers in rts/io/failure.h. Those above the first are errnos, negated.
endOfFileFailure, closedFailure :: Int
endOfFileFailure = -1000
closedFailure = -1001

-- Raises a failure that a primop reported, in the operation that is named.
raiseFailure :: Maybe Handle -> FilePath -> Addr# -> Int# -> State# RealWorld -> (# State# RealWorld, a #)
raiseFailure handle path operation failure s =
  let !kind = tagToEnum# (failureKind# failure) :: IOErrorType
      !location = unpackCString# operation
      !description = unpackCString# (failureDetail# failure)
      !errno = if I# failure > endOfFileFailure then case negateInt# failure of n -> Just (I# n) else Nothing
  in raiseIO# (SomeException (IOError handle kind location description errno (Just path))) s
{-# NOINLINE raiseFailure #-}

handleFailure :: Handle -> Addr# -> Int# -> State# RealWorld -> (# State# RealWorld, a #)
handleFailure handle@(Handle _ name _) operation failure s = raiseFailure (Just handle) name operation failure s

isClosedOutputPipe :: IOException -> Bool
isClosedOutputPipe (IOError (Just (Handle 1# _ _)) ResourceVanished _ _ _ _) = True
isClosedOutputPipe _ = False
