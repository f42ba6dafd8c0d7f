-- The names that every module sees unless it says otherwise: those of GHC 9.0's Prelude.
module Prelude
  ( -- Basic types
    Bool (..), (&&), (||), not, otherwise
  , Maybe (..), maybe, Either (..), either, Ordering (..), Char, String
  , fst, snd, curry, uncurry
    -- Basic classes
  , Eq (..), Ord (..), Enum (succ, pred, toEnum, fromEnum, enumFrom, enumFromThen, enumFromTo, enumFromThenTo)
  , Bounded (..)
    -- Numbers. The classes have further methods, which only the library sees.
  , Int, Integer, Float, Double, Rational, Word
  , Num ((+), (-), (*), negate, abs, signum, fromInteger)
  , Real (toRational)
  , Integral (quot, rem, div, mod, quotRem, divMod, toInteger)
  , Fractional ((/), recip, fromRational)
  , Floating (pi, exp, log, sqrt, (**), logBase, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh)
  , RealFrac (properFraction, truncate, round, ceiling, floor)
  , RealFloat
      ( floatRadix, floatDigits, floatRange, decodeFloat, encodeFloat, exponent, significand, scaleFloat
      , isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE, atan2 )
  , subtract, even, odd, gcd, lcm, (^), (^^), fromIntegral, realToFrac
    -- Monoids, functors and monads
  , Semigroup ((<>)), Monoid (..)
  , Functor (..), (<$>), Applicative (pure, (<*>), (*>), (<*)), Monad (..), MonadFail (..), mapM_, sequence_, (=<<)
  , Foldable (foldMap, foldr, foldl, foldr1, foldl1, null, length, elem, maximum, minimum, sum, product)
  , Traversable (..)
    -- Functions
  , id, const, (.), flip, ($), ($!), seq, until, asTypeOf, error, errorWithoutStackTrace, undefined
    -- Lists
  , map, (++), filter, head, last, tail, init, (!!), reverse, and, or, any, all, concat, concatMap
  , scanl, scanl1, scanr, scanr1, iterate, repeat, replicate, cycle
  , take, drop, takeWhile, dropWhile, span, break, splitAt, notElem, lookup
  , zip, zip3, zipWith, zipWith3, unzip, unzip3, lines, words, unlines, unwords
    -- Text
  , ShowS, Show (showsPrec, show, showList), shows, showChar, showString, showParen
  , ReadS, Read (readsPrec, readList), reads, readParen, read, lex
    -- Input and output
  , IO, putChar, putStr, putStrLn, print, getChar, getLine, getContents, interact
  , FilePath, readFile, writeFile, appendFile, readIO, readLn, IOError, ioError, userError
  ) where

import Whnf.Base
