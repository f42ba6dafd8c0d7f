-- Functional dependencies, overlap, recursive dictionaries, newtype deriving, coercions and derived contexts.
{-# LANGUAGE FunctionalDependencies, FlexibleInstances, FlexibleContexts, UndecidableInstances #-}
{-# LANGUAGE StandaloneDeriving, GeneralizedNewtypeDeriving #-}
import Control.Monad.State
import Data.Coerce

data Z = Z deriving Show
data S n = S n deriving Show

class Add a b c | a b -> c where add :: a -> b -> c
instance Add Z b b where add _ b = b
instance Add a b c => Add (S a) b (S c) where add (S a) b = S (add a b)

class Multiply a b c | a b -> c where multiply :: a -> b -> c
instance Multiply Z b Z where multiply _ _ = Z
instance (Multiply a b c, Add b c d) => Multiply (S a) b d where multiply (S a) b = add b (multiply a b)

class Describe a where describe :: a -> String
instance {-# OVERLAPPABLE #-} Describe a where describe _ = "any"
instance Describe a => Describe [a] where describe = concatMap describe
instance {-# OVERLAPPING #-} Describe [Char] where describe = id
instance Describe Bool where describe = show

data Free f a = Pure a | Free (f (Free f a))
deriving instance (Show a, Show (f (Free f a))) => Show (Free f a)

wrapped :: Show a => a -> String
wrapped x = show (Free [Pure x, Free [Pure x]])

newtype Age = Age Int deriving (Eq, Ord, Show, Num)
newtype Counter a = Counter (State Age a) deriving (Functor, Applicative, Monad, MonadState Age)

data Even a b = None | Even (Odd a b) deriving Show
data Odd a b = Odd a (Even a b) deriving Show

total n = go 0 n
  where
    go acc 0 = acc
    go acc k = let double x = x + x in go (double acc + k) (k - 1)

main :: IO ()
main = do
  print (multiply (S (S Z)) (S (S Z)))
  print [describe "a", describe [True], describe [[()]], describe (1 :: Int)]
  putStrLn (wrapped 'x')
  case modify (+ 2) >> get of Counter action -> print (runState action 40)
  print (coerce [Age 1] :: [Int], (coerce (succ :: Int -> Int) :: Age -> Age) 1)
  print (Even (Odd 'a' None) :: Even Char (Int -> Int))
  print (total 3, total 2.0, let next x = x + 1 in (next 1 :: Int, next 1 :: Double))
