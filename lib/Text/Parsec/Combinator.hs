module Text.Parsec.Combinator (module Text.Parsec.Combinator, lookAhead) where

import Control.Monad
import Text.Parsec.Prim

choice :: [ParsecT s u m a] -> ParsecT s u m a
choice = foldr (<|>) mzero

option :: a -> ParsecT s u m a -> ParsecT s u m a
option x p = p <|> pure x

optionMaybe :: ParsecT s u m a -> ParsecT s u m (Maybe a)
optionMaybe p = option Nothing (Just <$> p)

optional, skipMany1 :: ParsecT s u m a -> ParsecT s u m ()
optional p = option () (void p)
skipMany1 p = p >> skipMany p

between :: ParsecT s u m open -> ParsecT s u m close -> ParsecT s u m a -> ParsecT s u m a
between open close p = open *> p <* close

count :: Int -> ParsecT s u m a -> ParsecT s u m [a]
count = replicateM

many1 :: ParsecT s u m a -> ParsecT s u m [a]
many1 p = (:) <$> p <*> many p

sepBy, sepBy1, sepEndBy, sepEndBy1, endBy, endBy1, manyTill :: ParsecT s u m a -> ParsecT s u m b -> ParsecT s u m [a]
sepBy p separator = option [] (sepBy1 p separator)
sepBy1 p separator = (:) <$> p <*> many (separator >> p)
sepEndBy p separator = option [] (sepEndBy1 p separator)
sepEndBy1 p separator = (:) <$> p <*> option [] (separator >> sepEndBy p separator)
endBy p separator = many (p <* separator)
endBy1 p separator = many1 (p <* separator)
manyTill p end = go
  where go = [] <$ end <|> (p >>= \x -> (x :) <$> go)

chainl, chainr :: ParsecT s u m a -> ParsecT s u m (a -> a -> a) -> a -> ParsecT s u m a
chainl p operator x = option x (chainl1 p operator)
chainr p operator x = option x (chainr1 p operator)

chainl1, chainr1 :: ParsecT s u m a -> ParsecT s u m (a -> a -> a) -> ParsecT s u m a
chainl1 p operator = p >>= go
  where go x = option x (operator >>= \f -> p >>= go . f x)
chainr1 p operator = p >>= \x -> option x (operator >>= \f -> f x <$> chainr1 p operator)

anyToken :: (Stream s m t, Show t) => ParsecT s u m t
anyToken = tokenPrim show (\position _ _ -> position) Just

eof :: (Stream s m t, Show t) => ParsecT s u m ()
eof = notFollowedBy anyToken <?> "end of input"

notFollowedBy :: Show a => ParsecT s u m a -> ParsecT s u m ()
notFollowedBy p = try (option () (try p >>= unexpected . show))
