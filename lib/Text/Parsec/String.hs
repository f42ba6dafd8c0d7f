module Text.Parsec.String where

import Text.Parsec

type Parser = Parsec String ()
type GenParser t u = Parsec [t] u

parseFromFile :: Parser a -> FilePath -> IO (Either ParseError a)
parseFromFile p path = parse p path <$> readFile path
