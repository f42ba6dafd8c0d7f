module System.IO.Error
  ( IOError, userError, mkIOError, annotateIOError, ioError, catchIOError, tryIOError, modifyIOError, IOErrorType
  , ioeGetErrorType, ioeGetErrorString, ioeGetLocation, ioeGetHandle, ioeGetFileName
  , ioeSetErrorType, ioeSetErrorString, ioeSetLocation, ioeSetHandle, ioeSetFileName
  , alreadyExistsErrorType, isAlreadyExistsErrorType, isAlreadyExistsError
  , doesNotExistErrorType, isDoesNotExistErrorType, isDoesNotExistError
  , alreadyInUseErrorType, isAlreadyInUseErrorType, isAlreadyInUseError
  , fullErrorType, isFullErrorType, isFullError
  , eofErrorType, isEOFErrorType, isEOFError
  , illegalOperationErrorType, isIllegalOperationErrorType, isIllegalOperation
  , permissionErrorType, isPermissionErrorType, isPermissionError
  , userErrorType, isUserErrorType, isUserError
  , resourceVanishedErrorType, isResourceVanishedErrorType, isResourceVanishedError
  ) where

import Whnf.Base

mkIOError :: IOErrorType -> String -> Maybe Handle -> Maybe FilePath -> IOError
mkIOError kind location handle path = IOError handle kind location "" Nothing path

annotateIOError :: IOError -> String -> Maybe Handle -> Maybe FilePath -> IOError
annotateIOError e location handle path =
  e {ioe_location = location, ioe_handle = handle <|> ioe_handle e, ioe_filename = path <|> ioe_filename e}

catchIOError :: IO a -> (IOError -> IO a) -> IO a
catchIOError = catch

tryIOError :: IO a -> IO (Either IOError a)
tryIOError = try

modifyIOError :: (IOError -> IOError) -> IO a -> IO a
modifyIOError change action = catch action (ioError . change)

ioeGetErrorType :: IOError -> IOErrorType
ioeGetErrorType = ioe_type

ioeGetErrorString, ioeGetLocation :: IOError -> String
ioeGetErrorString e = if isUserError e then ioe_description e else show (ioe_type e)
ioeGetLocation = ioe_location

ioeGetHandle :: IOError -> Maybe Handle
ioeGetHandle = ioe_handle

ioeGetFileName :: IOError -> Maybe FilePath
ioeGetFileName = ioe_filename

ioeSetErrorType :: IOError -> IOErrorType -> IOError
ioeSetErrorType e kind = e {ioe_type = kind}

ioeSetErrorString, ioeSetLocation, ioeSetFileName :: IOError -> String -> IOError
ioeSetErrorString e description = e {ioe_description = description}
ioeSetLocation e location = e {ioe_location = location}
ioeSetFileName e path = e {ioe_filename = Just path}

ioeSetHandle :: IOError -> Handle -> IOError
ioeSetHandle e handle = e {ioe_handle = Just handle}

alreadyExistsErrorType, doesNotExistErrorType, alreadyInUseErrorType, fullErrorType, eofErrorType,
  illegalOperationErrorType, permissionErrorType, userErrorType, resourceVanishedErrorType :: IOErrorType
alreadyExistsErrorType = AlreadyExists
doesNotExistErrorType = NoSuchThing
alreadyInUseErrorType = ResourceBusy
fullErrorType = ResourceExhausted
eofErrorType = EOF
illegalOperationErrorType = IllegalOperation
permissionErrorType = PermissionDenied
userErrorType = UserError
resourceVanishedErrorType = ResourceVanished

isAlreadyExistsErrorType, isDoesNotExistErrorType, isAlreadyInUseErrorType, isFullErrorType, isEOFErrorType,
  isIllegalOperationErrorType, isPermissionErrorType, isUserErrorType, isResourceVanishedErrorType ::
  IOErrorType -> Bool
isAlreadyExistsErrorType = (== AlreadyExists)
isDoesNotExistErrorType = (== NoSuchThing)
isAlreadyInUseErrorType = (== ResourceBusy)
isFullErrorType = (== ResourceExhausted)
isEOFErrorType = (== EOF)
isIllegalOperationErrorType = (== IllegalOperation)
isPermissionErrorType = (== PermissionDenied)
isUserErrorType = (== UserError)
isResourceVanishedErrorType = (== ResourceVanished)

isAlreadyExistsError, isDoesNotExistError, isAlreadyInUseError, isFullError, isEOFError, isIllegalOperation,
  isPermissionError, isUserError, isResourceVanishedError :: IOError -> Bool
isAlreadyExistsError e = ioe_type e == AlreadyExists
isDoesNotExistError e = ioe_type e == NoSuchThing
isAlreadyInUseError e = ioe_type e == ResourceBusy
isFullError e = ioe_type e == ResourceExhausted
isEOFError e = ioe_type e == EOF
isIllegalOperation e = ioe_type e == IllegalOperation
isPermissionError e = ioe_type e == PermissionDenied
isUserError e = ioe_type e == UserError
isResourceVanishedError e = ioe_type e == ResourceVanished
