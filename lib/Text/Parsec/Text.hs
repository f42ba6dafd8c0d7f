module Text.Parsec.Text where

import Data.Text (Text)
import qualified Data.Text.IO as Text
import Text.Parsec

type Parser = Parsec Text ()
type GenParser u = Parsec Text u

parseFromFile :: Parser a -> FilePath -> IO (Either ParseError a)
parseFromFile p path = parse p path <$> Text.readFile path
