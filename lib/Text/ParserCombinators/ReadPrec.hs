-- Parsers that know the precedence of their context, for instances of Read.
module Text.ParserCombinators.ReadPrec
  ( ReadPrec, Prec, minPrec, lift, prec, step, reset, get, look, (+++), (<++), pfail, choice
  , readPrec_to_P, readP_to_Prec, readPrec_to_S, readS_to_Prec
  ) where

import Control.Applicative (Alternative (..))
import Control.Monad (MonadPlus, ap, liftM)
import Text.ParserCombinators.ReadP (ReadP, readP_to_S, readS_to_P)
import Whnf.Base (ReadPrec (..))

infixr 5 +++, <++

type Prec = Int

instance Functor ReadPrec where
  fmap = liftM

instance Applicative ReadPrec where
  pure x = ReadPrec (\_ text -> [(x, text)])
  (<*>) = ap

instance Monad ReadPrec where
  ReadPrec parser >>= next =
    ReadPrec (\p text -> [result | (x, rest) <- parser p text, result <- readPrec_to_S (next x) p rest])

instance MonadFail ReadPrec where
  fail _ = pfail

instance Alternative ReadPrec where
  empty = pfail
  (<|>) = (+++)

instance MonadPlus ReadPrec

minPrec :: Prec
minPrec = 0

lift :: ReadP a -> ReadPrec a
lift parser = readP_to_Prec (\_ -> parser)

prec :: Prec -> ReadPrec a -> ReadPrec a
prec own (ReadPrec parser) = ReadPrec (\p text -> if p <= own then parser own text else [])

step, reset :: ReadPrec a -> ReadPrec a
step (ReadPrec parser) = ReadPrec (\p -> parser (p + 1))
reset (ReadPrec parser) = ReadPrec (\_ -> parser minPrec)

get :: ReadPrec Char
get = ReadPrec (\_ text -> [(c, rest) | c : rest <- [text]])

look :: ReadPrec String
look = ReadPrec (\_ text -> [(text, text)])

(+++), (<++) :: ReadPrec a -> ReadPrec a -> ReadPrec a
first +++ second = ReadPrec (\p text -> readPrec_to_S first p text ++ readPrec_to_S second p text)
first <++ second = ReadPrec (\p text -> case readPrec_to_S first p text of
  [] -> readPrec_to_S second p text
  results -> results)

pfail :: ReadPrec a
pfail = ReadPrec (\_ _ -> [])

choice :: [ReadPrec a] -> ReadPrec a
choice parsers = foldr (+++) pfail parsers

readPrec_to_P :: ReadPrec a -> Int -> ReadP a
readPrec_to_P (ReadPrec parser) p = readS_to_P (parser p)

readP_to_Prec :: (Int -> ReadP a) -> ReadPrec a
readP_to_Prec parser = ReadPrec (\p -> readP_to_S (parser p))

readPrec_to_S :: ReadPrec a -> Int -> ReadS a
readPrec_to_S (ReadPrec parser) = parser

readS_to_Prec :: (Int -> ReadS a) -> ReadPrec a
readS_to_Prec = ReadPrec
