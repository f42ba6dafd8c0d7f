-- Each definition would make an inliner or a specialiser with no bounds go on for ever.
{-# LANGUAGE RankNTypes #-}
import Control.Monad.Trans.Class
import Control.Monad.Trans.Reader
import Control.Monad.Trans.State.Strict
import System.Environment

data Russell = Russell (Russell -> Bool)

paradox :: Russell -> Bool
paradox r@(Russell p) = not (p r)

newtype Self a = Self (Self a -> a)

fixed :: (a -> a) -> a
fixed f = (\s@(Self g) -> f (g s)) (Self (\s@(Self g) -> f (g s)))

{-# INLINE ping #-}
{-# INLINE pong #-}
ping, pong :: Int -> Int
ping n = if n <= 0 then 0 else pong (n - 1) + pong (n - 2)
pong n = if n <= 0 then 1 else ping (n - 1) + ping (n - 2)

{-# INLINE twice #-}
twice :: (a -> a) -> a -> a
twice f = f . f

class Knot a where untie :: a -> Int
instance Knot Int where untie n = if n > 0 then untie [n - 1] else 0
instance Knot a => Knot [a] where untie = sum . map ((+ 1) . untie)

layered :: Monad m => Int -> (Int -> m a) -> m a
layered n step
  | n <= 0 = step n
  | odd n = runReaderT (layered (n - 1) (\k -> ask >>= \j -> lift (step (j + k)))) n
  | otherwise = evalStateT (layered (n - 1) (\k -> modify (+ k) >> get >>= lift . step)) n

forked :: Show a => Int -> a -> String
forked 0 x = show x
forked n x = min (forked (n - 1) [x]) (max (forked (n - 1) (Just x)) (forked (n - 1) (x, n)))

widened :: Int -> (a -> b) -> a -> b
widened n use x = if n <= 0 then use x else widened (n - 1) (\f -> use (f n)) (\k -> k `seq` x)

ones :: [Int]
ones = 1 : ones

main :: IO ()
main = do
  n <- (+ 4) . length <$> getArgs
  print (n < 5 || paradox (Russell paradox))
  print (fixed (\go k -> if k == 0 then 1 else k * go (k - 1)) n)
  print (ping n, untie n, sum (take n ones), widened n Just 'w')
  print (if n > 5 then twice twice twice twice twice (+ n) 0 else twice twice twice (+ n) 0)
  print (n < 5 || last ones > foldr (+) 0 ones)
  layered n print
  print (layered 5 Just)
  putStrLn (forked n ())
