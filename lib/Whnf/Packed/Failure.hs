module Whnf.Packed.Failure where

emptyFailure :: String -> String -> a
emptyFailure home function = errorWithoutStackTrace (home ++ '.' : function ++ ": empty " ++ what)
  where what = if home == "Data.Text" then "input" else "ByteString"
