-- Strings as the runtime takes and gives them: arrays of 32-bit characters.

textLength :: ByteArray# -> Int#
textLength text = uncheckedIShiftRL# (sizeofByteArray# text) 2#

-- Makes a piece of the list at a time, backwards, so that a thunk is needed only between pieces.
unpackText :: ByteArray# -> String -> String
unpackText text rest = unpackTextFrom text 0# rest

unpackTextFrom :: ByteArray# -> Int# -> String -> String
unpackTextFrom text start rest
  | isTrue# (textLength text <=# start +# 1024#) = go (textLength text) rest
  | otherwise = go (start +# 1024#) (unpackTextFrom text (start +# 1024#) rest)
  where
    go :: Int# -> String -> String
    go end after
      | isTrue# (end ==# start) = after
      | otherwise = case indexWideCharArray# text (end -# 1#) of c -> go (end -# 1#) (C# c : after)

packText :: String -> ByteArray#
packText string = packTextPrefix (listLength string) string

packTextPrefix :: Int -> String -> ByteArray#
packTextPrefix (I# count) string = case newByteArray# (count *# 4#) realWorld# of
  (# start, text #) ->
    let go i (C# c : rest) s | isTrue# (i <# count) = go (i +# 1#) rest (writeWideCharArray# text i c s)
        go _ _ s = case unsafeFreezeByteArray# text s of (# _, frozen #) -> frozen
    in go 0# string start
