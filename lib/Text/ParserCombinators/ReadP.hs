-- Parsers that try all their alternatives in step, after Claessen's "Parallel parsing processes" (2004).
module Text.ParserCombinators.ReadP
  ( ReadP, get, look, (+++), (<++), gather, pfail, eof, satisfy, char, string, munch, munch1, skipSpaces
  , choice, count, between, option, optional, many, many1, skipMany, skipMany1, sepBy, sepBy1, endBy, endBy1
  , chainr, chainl, chainl1, chainr1, manyTill, ReadS, readP_to_S, readS_to_P
  ) where

import Control.Applicative (Alternative (empty, (<|>)))
import Control.Monad (MonadPlus, ap, replicateM, void)
import Data.Char (isSpace)

infixr 5 +++, <++

data Process a
  = Get (Char -> Process a)
  | Look (String -> Process a)
  | Result a (Process a)
  | Final [(a, String)] -- takes no further part in the reading

merge :: Process a -> Process a -> Process a
merge (Get f) (Get g) = Get (\c -> merge (f c) (g c))
merge (Result x p) q = Result x (merge p q)
merge p (Result x q) = Result x (merge p q)
merge (Final []) q = q
merge p (Final []) = p
merge (Final xs) (Final ys) = Final (xs ++ ys)
merge (Final xs) q = Look (\text -> Final (xs ++ run q text))
merge p (Final ys) = Look (\text -> Final (run p text ++ ys))
merge (Look f) (Look g) = Look (\text -> merge (f text) (g text))
merge (Look f) q = Look (\text -> merge (f text) q)
merge p (Look g) = Look (\text -> merge p (g text))

run :: Process a -> ReadS a
run (Get f) text = case text of { c : rest -> run (f c) rest; [] -> [] }
run (Look f) text = run (f text) text
run (Result x p) text = (x, text) : run p text
run (Final results) _ = results

andThen :: Process a -> (a -> Process b) -> Process b
andThen (Get f) next = Get (\c -> f c `andThen` next)
andThen (Look f) next = Look (\text -> f text `andThen` next)
andThen (Result x p) next = merge (next x) (p `andThen` next)
andThen (Final results) next = Final [result | (x, rest) <- results, result <- run (next x) rest]

newtype ReadP a = ReadP (forall b. (a -> Process b) -> Process b)

start :: ReadP a -> Process a
start (ReadP p) = p (\x -> Result x (Final []))

instance Functor ReadP where
  fmap f (ReadP p) = ReadP (\next -> p (next . f))

instance Applicative ReadP where
  pure x = ReadP (\next -> next x)
  (<*>) = ap

instance Monad ReadP where
  ReadP p >>= f = ReadP (\next -> p (\x -> case f x of ReadP q -> q next))

instance MonadFail ReadP where
  fail _ = pfail

instance Alternative ReadP where
  empty = pfail
  (<|>) = (+++)

instance MonadPlus ReadP

readP_to_S :: ReadP a -> ReadS a
readP_to_S p = run (start p)

readS_to_P :: ReadS a -> ReadP a
readS_to_P parser = ReadP (\next -> Look (\text -> Final (parser text) `andThen` next))

get :: ReadP Char
get = ReadP Get

look :: ReadP String
look = ReadP Look

pfail :: ReadP a
pfail = ReadP (\_ -> Final [])

(+++), (<++) :: ReadP a -> ReadP a -> ReadP a
ReadP p +++ ReadP q = ReadP (\next -> merge (p next) (q next))

-- Runs the first parser ahead on the text, until it has a result or fails.
first <++ second = look >>= probe 0 (start first)
  where
    probe !taken process text = case process of
      Get f | c : rest <- text -> probe (taken + 1) (f c) rest
            | otherwise -> second
      Look f -> probe taken (f text) text
      Final [] -> second
      Final _ -> ReadP (andThen process)
      Result _ _ -> skip taken >> ReadP (andThen process)

skip :: Int -> ReadP ()
skip n = if n == 0 then pure () else get >> skip (n - 1)

gather :: ReadP a -> ReadP (String, a)
gather parser = ReadP (\next -> record [] (start parser) `andThen` next)
  where
    record :: String -> Process b -> Process (String, b)
    record seen (Get f) = Get (\c -> record (c : seen) (f c))
    record seen (Look f) = Look (\text -> record seen (f text))
    record seen (Result x p) = Result (reverse seen, x) (record seen p)
    record _ (Final []) = Final []
    record _ (Final _) = errorWithoutStackTrace "do not use readS_to_P in gather!"

eof :: ReadP ()
eof = look >>= \text -> if null text then pure () else pfail

satisfy :: (Char -> Bool) -> ReadP Char
satisfy accepts = get >>= \c -> if accepts c then pure c else pfail

char :: Char -> ReadP Char
char c = satisfy (c ==)

string :: String -> ReadP String
string wanted = look >>= go wanted
  where
    go [] _ = pure wanted
    go (c : cs) (d : ds) | c == d = get >> go cs ds
    go _ _ = pfail

munch, munch1 :: (Char -> Bool) -> ReadP String
munch accepts = look >>= \text -> let taken = takeWhile accepts text in skip (length taken) >> pure taken
munch1 accepts = satisfy accepts >>= \c -> fmap (c :) (munch accepts)

skipSpaces :: ReadP ()
skipSpaces = void (munch isSpace)

choice :: [ReadP a] -> ReadP a
choice parsers = foldr (+++) pfail parsers

count :: Int -> ReadP a -> ReadP [a]
count n p = replicateM n p

between :: ReadP open -> ReadP close -> ReadP a -> ReadP a
between open close p = open *> p <* close

option :: a -> ReadP a -> ReadP a
option x p = p +++ pure x

optional, skipMany, skipMany1 :: ReadP a -> ReadP ()
optional p = option () (void p)
skipMany p = pure () +++ skipMany1 p
skipMany1 p = p >> skipMany p

many, many1 :: ReadP a -> ReadP [a]
many p = pure [] +++ many1 p
many1 p = p >>= \x -> fmap (x :) (many p)

sepBy, sepBy1, endBy, endBy1, manyTill :: ReadP a -> ReadP b -> ReadP [a]
sepBy p separator = option [] (sepBy1 p separator)
sepBy1 p separator = p >>= \x -> fmap (x :) (many (separator >> p))
endBy p terminator = many (p <* terminator)
endBy1 p terminator = many1 (p <* terminator)
manyTill p end = (end >> pure []) <++ (p >>= \x -> fmap (x :) (manyTill p end))

chainl, chainr :: ReadP a -> ReadP (a -> a -> a) -> a -> ReadP a
chainl p operator x = option x (chainl1 p operator)
chainr p operator x = option x (chainr1 p operator)

chainl1, chainr1 :: ReadP a -> ReadP (a -> a -> a) -> ReadP a
chainl1 p operator = p >>= more
  where more x = option x (operator >>= \f -> p >>= \y -> more (f x y))
chainr1 p operator = p >>= \x -> option x (operator >>= \f -> fmap (f x) (chainr1 p operator))
