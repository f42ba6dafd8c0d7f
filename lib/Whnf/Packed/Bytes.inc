-- What Data.ByteString and Data.ByteString.Char8 have beyond Data.Text.

import Whnf.Packed.Binary
import Whnf.Packed.ByteString

replicate :: Int -> Element -> Packed
replicate n x = generate (max 0 n) (\_ -> inward x)

count :: Element -> Packed -> Int
count x = foldl' (\total y -> if x == y then total + 1 else total) 0

notElem :: Element -> Packed -> Bool
notElem x = not . elem x

elemIndex, elemIndexEnd :: Element -> Packed -> Maybe Int
elemIndex x = findIndex (== x)
elemIndexEnd x packed = case searchBack (== inward x) packed of { 0 -> Nothing; after -> Just (after - 1) }

elemIndices :: Element -> Packed -> [Int]
elemIndices x = findIndices (== x)

findIndices :: (Element -> Bool) -> Packed -> [Int]
findIndices holds = List.findIndices holds . unpack

spanEnd, breakEnd :: (Element -> Bool) -> Packed -> (Packed, Packed)
spanEnd holds = breakEnd (not . holds)
breakEnd holds packed = splitAt (searchBack (holds . outward) packed) packed

split :: Element -> Packed -> [Packed]
split x = splitWith (== x)

splitWith :: (Element -> Bool) -> Packed -> [Packed]
splitWith isSeparator whole = if null whole then [] else go whole
  where go packed = case break isSeparator packed of (part, rest) -> part : if null rest then [] else go (drop 1 rest)

breakSubstring :: Packed -> Packed -> (Packed, Packed)
breakSubstring needle packed = splitAt (maybe (size packed) id (locate needle packed)) packed

zipWith :: (Element -> Element -> a) -> Packed -> Packed -> [a]
zipWith f a b = List.zipWith f (unpack a) (unpack b)

unzip :: [(Element, Element)] -> (Packed, Packed)
unzip pairs = (pack (List.map fst pairs), pack (List.map snd pairs))

sort :: Packed -> Packed
sort = fromCharacters . List.sort . characters

hGetContents, hGetLine :: Handle -> IO Packed
hGetContents = getRest
hGetLine = getBytesLine

hGet :: Handle -> Int -> IO Packed
hGet = getSome

hPut, hPutStr :: Handle -> Packed -> IO ()
hPut = putBytes
hPutStr = putBytes
