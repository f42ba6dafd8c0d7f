-- After a cast, one variable has a known type in one branch only. Nothing may be unboxed on that evidence.
{-# LANGUAGE BangPatterns, ScopedTypeVariables, ExistentialQuantification #-}
import Control.Exception
import Data.Functor.Identity
import Data.Maybe
import Data.Typeable
import Unsafe.Coerce

generic, homeMade :: forall a b. (Typeable a, Typeable b) => a -> Maybe b
generic = fmap runIdentity . gcast . Identity
homeMade x = if typeOf x == typeRep (Proxy :: Proxy b) then Just (unsafeCoerce x) else Nothing

data Any = forall a. (Typeable a, Show a) => Any a

{-# NOINLINE values #-}
values :: [Any]
values = [Any (1 :: Int), Any (2.5 :: Double), Any True, Any ('a', 'b'), Any (3 :: Int, 4 :: Int), Any "text", Any ()]

{-# NOINLINE bump #-}
bump :: Typeable a => a -> a
bump !x = case homeMade x of
  Just (d :: Double) -> fromJust (homeMade (d + 1))
  Nothing -> x

{-# NOINLINE swapped #-}
swapped :: Typeable a => a -> a
swapped !x = case cast x of
  Just (a :: Int, b :: Int) -> fromJust (cast (b, a))
  Nothing -> x

{-# NOINLINE sumOrFail #-}
sumOrFail :: Typeable a => a -> Int
sumOrFail x = case homeMade x of
  Just (a, b) -> a + b
  Nothing -> error "no pair"

{-# NOINLINE halfOrZero #-}
halfOrZero :: Typeable a => a -> Double
halfOrZero !x = case generic x of
  Just d -> d / 2
  Nothing -> 0

{-# NOINLINE firstOrDepth #-}
firstOrDepth :: Typeable a => Int -> a -> Int
firstOrDepth n !x
  | n > 0 = firstOrDepth (n - 1) x
  | otherwise = maybe n (\(a, _ :: Int) -> a) (generic x)

main :: IO ()
main = mapM_ report values
  where
    report (Any x) = do
      print (bump x, swapped x)
      print (halfOrZero x, firstOrDepth 2 x)
      try (evaluate (sumOrFail x)) >>= putStrLn . either (\(ErrorCall message) -> message) show
