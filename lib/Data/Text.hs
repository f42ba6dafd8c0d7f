module Data.Text (Text, module Data.Text) where

import qualified Data.Char as Char
import Whnf.Packed.Characters
import Whnf.Packed.Text

{-# INCLUDE Whnf/Packed/Sequence.inc #-}
{-# INCLUDE Whnf/Packed/Lines.inc #-}

compareLength :: Text -> Int -> Ordering
compareLength = compare . size

replicate :: Int -> Text -> Text
replicate n = joined . List.replicate n

unfoldrN :: Int -> (a -> Maybe (Char, a)) -> a -> Text
unfoldrN n step = pack . List.take n . List.unfoldr step

zipWith :: (Char -> Char -> Char) -> Text -> Text -> Text
zipWith f a b = pack (List.zipWith f (unpack a) (unpack b))

toLower, toUpper, toCaseFold, toTitle, stripStart, stripEnd :: Text -> Text
toLower = map Char.toLower
toUpper = replace (singleton '\223') (pack "SS") . map Char.toUpper
toCaseFold = toLower . toUpper
toTitle = snd . mapAccumL step True
  where step starts c | Char.isLetter c = (False, if starts then Char.toTitle c else Char.toLower c)
                      | otherwise = (starts || isSpace c, c)
stripStart = dropWhile isSpace
stripEnd = dropWhileEnd isSpace

justifyLeft, justifyRight, center :: Int -> Char -> Text -> Text
justifyLeft n c text = text <> replicate (n - size text) (singleton c)
justifyRight n c text = replicate (n - size text) (singleton c) <> text
center n c text = justifyRight n c (justifyLeft (size text + (n - size text) `div` 2) c text)

takeEnd, dropEnd :: Int -> Text -> Text
takeEnd n text = drop (size text - n) text
dropEnd n text = take (size text - n) text

dropAround :: (Char -> Bool) -> Text -> Text
dropAround holds = dropWhile holds . dropWhileEnd holds

chunksOf :: Int -> Text -> [Text]
chunksOf n text = if n <= 0 || null text then [] else take n text : chunksOf n (drop n text)

split :: (Char -> Bool) -> Text -> [Text]
split isSeparator text = case break isSeparator text of
  (part, rest) -> part : if null rest then [] else split isSeparator (drop 1 rest)

splitOn :: Text -> Text -> [Text]
splitOn needle text
  | null needle = emptyFailure home "splitOn"
  | otherwise = maybe [text] (\i -> take i text : splitOn needle (drop (i + size needle) text)) (locate needle text)

breakOn, breakOnEnd :: Text -> Text -> (Text, Text)
breakOn needle text
  | null needle = emptyFailure home "breakOn"
  | otherwise = splitAt (maybe (size text) id (locate needle text)) text
breakOnEnd needle text = splitAt (size (snd (breakOn (reverse needle) (reverse text)))) text

breakOnAll :: Text -> Text -> [(Text, Text)]
breakOnAll needle text = [splitAt (end - size needle) text | end <- List.tail (List.scanl after 0 parts)]
  where
    parts = List.init (splitOn needle text)
    after start part = start + size part + size needle

count :: Text -> Text -> Int
count needle text = List.length (splitOn needle text) - 1

replace :: Text -> Text -> Text -> Text
replace needle replacement = intercalate replacement . splitOn needle

commonPrefixes :: Text -> Text -> Maybe (Text, Text, Text)
commonPrefixes a b = case List.length (List.takeWhile (uncurry (==)) (zip a b)) of
  0 -> Nothing
  n -> Just (take n a, drop n a, drop n b)
