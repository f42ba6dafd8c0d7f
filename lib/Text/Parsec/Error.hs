module Text.Parsec.Error
  ( Message (..), messageString, ParseError, errorPos, errorMessages, errorIsUnknown, showErrorMessages
  , newErrorMessage, newErrorUnknown, addErrorMessage, setErrorPos, setErrorMessage, mergeError
  ) where

import Control.Exception (Exception)
import Data.List (intercalate, nub, sort)
import Data.Ord (comparing)
import Text.Parsec.Pos

data Message = SysUnExpect !String | UnExpect !String | Expect !String | Message !String

-- Messages compare by their kind alone.
kind :: Message -> Int
kind = \case { SysUnExpect _ -> 0; UnExpect _ -> 1; Expect _ -> 2; Message _ -> 3 }

instance Eq Message where a == b = kind a == kind b
instance Ord Message where compare = comparing kind

messageString :: Message -> String
messageString = \case { SysUnExpect s -> s; UnExpect s -> s; Expect s -> s; Message s -> s }

data ParseError = ParseError {errorPos :: !SourcePos, unsorted :: [Message]}

instance Exception ParseError
instance Eq ParseError where
  a == b = errorPos a == errorPos b && map messageString (errorMessages a) == map messageString (errorMessages b)
instance Show ParseError where
  show failure = show (errorPos failure) ++ ":"
    ++ showErrorMessages "or" "unknown parse error" "expecting" "unexpected" "end of input" (errorMessages failure)

errorMessages :: ParseError -> [Message]
errorMessages = sort . unsorted

errorIsUnknown :: ParseError -> Bool
errorIsUnknown = null . unsorted

newErrorUnknown :: SourcePos -> ParseError
newErrorUnknown position = ParseError position []

newErrorMessage :: Message -> SourcePos -> ParseError
newErrorMessage message position = ParseError position [message]

addErrorMessage, setErrorMessage :: Message -> ParseError -> ParseError
addErrorMessage message failure = failure {unsorted = message : unsorted failure}
setErrorMessage message failure = failure {unsorted = message : filter (/= message) (unsorted failure)}

setErrorPos :: SourcePos -> ParseError -> ParseError
setErrorPos position failure = failure {errorPos = position}

-- One that says something wins, and then the one that got further.
mergeError :: ParseError -> ParseError -> ParseError
mergeError a b = case comparing (\failure -> (not (errorIsUnknown failure), errorPos failure)) a b of
  GT -> a
  LT -> b
  EQ -> a {unsorted = unsorted a ++ unsorted b}

showErrorMessages :: String -> String -> String -> String -> String -> [Message] -> String
showErrorMessages orWord unknown expecting unexpected endOfInput messages
  | null messages = unknown
  | otherwise = concatMap ('\n' :) (distinct [found, listed unexpected 1, listed expecting 2, listed "" 3])
  where
    distinct = nub . filter (not . null)
    ofKind wanted = [messageString message | message <- messages, kind message == wanted]
    found = case (ofKind 0, ofKind 1) of
      (first : _, []) -> unexpected ++ ' ' : if null first then endOfInput else first
      _ -> ""
    listed heading wanted = case distinct (ofKind wanted) of
      [] -> ""
      texts -> unwords (distinct [heading, intercalate ", " (init texts), if length texts > 1 then orWord else "", last texts])
