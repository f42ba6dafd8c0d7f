module Data.Text.Encoding (encodeUtf8, decodeUtf8, decodeLatin1) where

import Control.Exception (Exception, throw)
import Data.Bits
import Data.ByteString.Char8 (ByteString)
import qualified Data.ByteString.Char8 as Bytes
import Data.Char (chr, ord)
import Data.Text (Text)
import qualified Data.Text as Text
import Numeric (showHex)

newtype UnicodeException = DecodeError Char

instance Exception UnicodeException
instance Show UnicodeException where
  show (DecodeError c) =
    "Cannot decode byte '\\x" ++ showHex (ord c) "': Data.Text.Internal.Encoding.decodeUtf8: Invalid UTF-8 stream"

encode :: Int -> [Int]
encode code
  | code < 0x80 = [code]
  | code < 0x800 = [0xC0 + shiftR code 6, later 0]
  | code < 0x10000 = [0xE0 + shiftR code 12, later 6, later 0]
  | otherwise = [0xF0 + shiftR code 18, later 12, later 6, later 0]
  where later place = 0x80 + (shiftR code place .&. 0x3F)

encodeUtf8 :: Text -> ByteString
encodeUtf8 = Bytes.pack . map chr . concatMap (encode . ord) . Text.unpack

decodeUtf8, decodeLatin1 :: ByteString -> Text
decodeUtf8 = Text.pack . go . map ord . Bytes.unpack
  where
    go [] = []
    go bytes@(first : _)
      | first < 0x80 = chr first : go (tail bytes)
      | code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) && encode code == own = chr code : go rest
      | otherwise = throw (DecodeError (chr first))
      where
        count = if first < 0xE0 then 2 else if first < 0xF0 then 3 else 4
        (own, rest) = splitAt count bytes
        code = foldl (\high byte -> shiftL high 6 + (byte .&. 0x3F)) (first .&. shiftR 0x7F count) (tail own)
decodeLatin1 = Text.pack . Bytes.unpack
