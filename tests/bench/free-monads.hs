-- Stresses higher-order control: a free monad of coroutines, a continuation monad, and a lazy stream of signals.
{-# LANGUAGE DeriveFunctor #-}
module Main (main) where

import Control.Monad
import System.Environment (getArgs)

data Free f a = Pure a | Free (f (Free f a))

instance Functor f => Functor (Free f) where fmap = liftM
instance Functor f => Applicative (Free f) where { pure = Pure; (<*>) = ap; a *> b = a >>= const b }
instance Functor f => Monad (Free f) where
  Pure a >>= k = k a
  Free m >>= k = Free (fmap (>>= k) m)

data Step next = Await (Int -> next) | Yield Int next deriving Functor
type Pipe = Free Step

await :: Pipe Int
await = Free (Await Pure)

yield :: Int -> Pipe ()
yield x = Free (Yield x (Pure ()))

(>->) :: Pipe () -> Pipe () -> Pipe ()
up >-> Free (Yield x down) = Free (Yield x (up >-> down))
Free (Yield x up) >-> Free (Await k) = up >-> k x
Free (Await k) >-> down@(Free _) = Free (Await (\x -> k x >-> down))
_ >-> _ = Pure ()

drain :: Int -> Pipe () -> Int
drain total (Free (Yield x rest)) = (drain $! (total * 3 + x) `rem` 1000003) rest
drain total _ = total

newtype Search a = Search { search :: (a -> Int -> Int) -> Int -> Int }

instance Functor Search where fmap = liftM
instance Applicative Search where { pure a = Search (\k -> k a); (<*>) = ap }
instance Monad Search where m >>= f = Search (\k -> search m (\a -> search (f a) k))

choose :: Int -> Int -> Search Int
choose low high = Search (\k -> let go i n = if i > high then n else go (i + 1) $! k i n in go low)

triples :: Int -> Search Int
triples n = do
  c <- choose 1 n
  b <- choose 1 c
  a <- choose 1 b
  if a * a + b * b == c * c then return (a + b + c) else Search (const id)

newtype Signal a b = Signal (a -> (b, Signal a b))

accumulate :: (s -> a -> s) -> s -> Signal a s
accumulate f s = Signal (\a -> let s' = f s a in s' `seq` (s', accumulate f s'))

(>>>) :: Signal a b -> Signal b c -> Signal a c
Signal f >>> Signal g = Signal (\a -> case f a of (b, f') -> case g b of (c, g') -> (c, f' >>> g'))

feed :: Signal a b -> [a] -> [b]
feed (Signal f) (a : as) = case f a of (b, next) -> b : feed next as
feed _ [] = []

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let keep p = forever (await >>= \x -> when (p x) (yield x))
      sums = forever (liftM2 (+) await await >>= yield)
  print (drain 0 (mapM_ yield [1 .. n] >-> keep odd >-> sums >-> keep ((/= 0) . (`rem` 3))))
  print (search (triples (n `div` 5000)) (+) 0)
  print (last (feed (accumulate (+) 0 >>> accumulate (\s a -> (s + a) `rem` 9973) 0 >>> accumulate max 0) [1 .. 2 * n]))
