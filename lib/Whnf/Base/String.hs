-- Strings: unpacking literals, and splitting text into lines and words.

type String = [Char]

-- For a literal of ASCII characters other than NUL.
unpackCString# :: Addr# -> [Char]
unpackCString# bytes = unpackAsciiFrom bytes 0#
{-# NOINLINE unpackCString# #-}

unpackAsciiFrom :: Addr# -> Int# -> [Char]
unpackAsciiFrom bytes i = case indexCharOffAddr# bytes i of
  '\0'# -> []
  c -> C# c : unpackAsciiFrom bytes (i +# 1#)

-- For any other literal. NUL is encoded as C0 80, so that a zero byte ends the text.
unpackCStringUtf8# :: Addr# -> [Char]
unpackCStringUtf8# bytes = unpackUtf8From bytes 0#
{-# NOINLINE unpackCStringUtf8# #-}

unpackUtf8From :: Addr# -> Int# -> [Char]
unpackUtf8From bytes start = case ord# (indexCharOffAddr# bytes start) of
  0# -> []
  lead
    | isTrue# (lead <# 0x80#) -> continue lead (start +# 1#) 0#
    | isTrue# (lead <# 0xE0#) -> continue (lead -# 0xC0#) (start +# 1#) 1#
    | isTrue# (lead <# 0xF0#) -> continue (lead -# 0xE0#) (start +# 1#) 2#
    | otherwise -> continue (lead -# 0xF0#) (start +# 1#) 3#
  where
    continue :: Int# -> Int# -> Int# -> [Char]
    continue code i 0# = case chr# code of c -> C# c : unpackUtf8From bytes i
    continue code i left = continue (code *# 64# +# ord# (indexCharOffAddr# bytes i) -# 0x80#) (i +# 1#) (left -# 1#)

eqString :: String -> String -> Bool
eqString [] [] = True
eqString (C# c : cs) (C# d : ds) = case eqChar# c d of
  0# -> False
  _ -> eqString cs ds
eqString _ _ = False

-- Both halves are selectors of one pair, so the collector frees a long line while it is being consumed.
lines :: String -> [String]
lines [] = []
lines text = line : later
  where (line, later) = splitLine text

splitLine :: String -> (String, [String])
splitLine [] = ([], [])
splitLine ('\n' : text) = ([], lines text)
splitLine (c : text) = (c : line, later)
  where (line, later) = splitLine text

words :: String -> [String]
words [] = []
words text@(c : rest)
  | isSpace c = words rest
  | otherwise = word : words after
  where (word, after) = break isSpace text

unlines :: [String] -> String
unlines [] = []
unlines (line : later) = line ++ '\n' : unlines later

unwords :: [String] -> String
unwords [] = []
unwords (first : rest) = first ++ spaced rest
  where
    spaced [] = []
    spaced (word : later) = ' ' : word ++ spaced later

-- How the compiler matches a string pattern that is plain ASCII, without making the string.
eqAscii# :: String -> Addr# -> Bool
eqAscii# text bytes = case ord# (indexCharOffAddr# bytes 0#) of
  0# -> case text of { [] -> True; _ -> False }
  wanted -> case text of
    C# c : rest | 1# <- ord# c ==# wanted -> eqAscii# rest (plusAddr# bytes 1#)
    _ -> False

class IsString a where
  fromString :: String -> a

instance a ~ Char => IsString [a] where
  fromString text = text
