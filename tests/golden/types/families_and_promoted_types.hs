{-# LANGUAGE TypeFamilies, DataKinds, GADTs, TypeOperators, FlexibleContexts, FlexibleInstances, ScopedTypeVariables #-}
{-# LANGUAGE UndecidableInstances, TypeApplications, StandaloneDeriving #-}
import Data.Kind (Type)
import Data.Proxy
import qualified Data.Set as Set
import GHC.TypeLits (KnownNat, Nat, natVal, symbolVal)

class Container c where
  type Element c :: Type
  empty :: c
  insert :: Element c -> c -> c
  items :: c -> [Element c]

instance Container [a] where { type Element [a] = a; empty = []; insert = (:); items = id }
instance Ord a => Container (Set.Set a) where
  type Element (Set.Set a) = a
  empty = Set.empty
  insert = Set.insert
  items = Set.toList

convert :: (Container a, Container b, Element a ~ Element b) => a -> b
convert = foldr insert empty . items

describe :: (Container c, Show (Element c)) => c -> String
describe = unwords . map show . items

total :: (Container c, Element c ~ Int) => c -> Int
total c = sum (items c) + 1

twice x = insert x . insert x

data N = Z | S N

type family (a :: N) + (b :: N) :: N where
  'Z + b = b
  'S a + b = 'S (a + b)

data Vec (n :: N) a where
  Nil :: Vec Z a
  (:>) :: a -> Vec n a -> Vec (S n) a
infixr 5 :>

deriving instance Show a => Show (Vec n a)

append :: Vec m a -> Vec n a -> Vec (m + n) a
append Nil ys = ys
append (x :> xs) ys = x :> append xs ys

pairs :: Vec n a -> Vec n b -> Vec n (a, b)
pairs Nil Nil = Nil
pairs (x :> xs) (y :> ys) = (x, y) :> pairs xs ys

data HList (ts :: [Type]) where
  End :: HList '[]
  (:&) :: t -> HList ts -> HList (t ': ts)
infixr 5 :&

instance Show (HList '[]) where show _ = "End"
instance (Show t, Show (HList ts)) => Show (HList (t ': ts)) where show (x :& xs) = show x ++ " " ++ show xs

type family Choose a where
  Choose Int = Bool
  Choose _ = Char

data Sort = Whole | Pairs
type family Meaning (s :: Sort)
type instance Meaning 'Whole = Int
type instance Meaning 'Pairs = (Int, Int)
data Witness s where { IsWhole :: Witness 'Whole; IsPairs :: Witness 'Pairs }

{-# NOINLINE weigh #-}
weigh :: Witness s -> Meaning s -> Int
weigh IsPairs (a, b) = a * b
weigh IsWhole n = n `seq` 1

newtype Mod (p :: Nat) = Mod Integer deriving Show

times :: forall p. KnownNat p => Mod p -> Mod p -> Mod p
times (Mod a) (Mod b) = Mod (a * b `mod` natVal (Proxy @p))

main :: IO ()
main = do
  let set = convert [3, 1, 2, 3 :: Int] :: Set.Set Int
  print (describe set, total set, twice 'a' "b")
  print (pairs (append (1 :> Nil) (2 :> Nil)) ('a' :> 'b' :> Nil))
  print ((1 :& "two" :& End) :: HList '[Int, String])
  print (True :: Choose Int, 'c' :: Choose [Int], weigh IsWhole 4, weigh IsPairs (5, 6))
  print (times (Mod 5) (Mod 6 :: Mod 7), symbolVal (Proxy :: Proxy "A.name"))
