-- What Data.Text and Data.ByteString.Char8 have in common as text.

import Data.Char (isSpace)

lines, words :: Packed -> [Packed]
lines packed | null packed = []
             | (line, rest) <- break (== '\n') packed = line : lines (drop 1 rest)
words packed = case break isSpace (dropWhile isSpace packed) of
  (word, rest) -> if null word then [] else word : words rest

unlines, unwords :: [Packed] -> Packed
unlines = joined . List.concatMap (: [singleton '\n'])
unwords = intercalate (singleton ' ')

strip :: Packed -> Packed
strip = dropWhileEnd isSpace . dropWhile isSpace
