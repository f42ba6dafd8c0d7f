-- Contexts to the right of arrows, polymorphic fields, scoped type variables and type applications.
{-# LANGUAGE RankNTypes, ScopedTypeVariables, InstanceSigs, TypeApplications, AllowAmbiguousTypes, ConstraintKinds #-}
import Data.Functor.Identity

type Lens s a = forall f. Functor f => (a -> f a) -> s -> f s
type Number a = (Show a, Num a)

at :: Int -> Lens [a] a
at n f xs = (\y -> take n xs ++ y : drop (n + 1) xs) <$> f (xs !! n)

over :: Lens s a -> (a -> a) -> s -> s
over lens f = runIdentity . lens (Identity . f)

tagged :: Int -> forall a. Number a => a -> String
tagged 0 x = show x
tagged n x = show n ++ show (x + 1)

data Operation = Started {apply :: forall a. Num a => a -> a, start :: forall a. Num a => a}
               | Bare {apply :: forall a. Num a => a -> a}

startsAtZero :: Operation -> Bool
startsAtZero (Started _ 0) = True
startsAtZero _ = False

newtype Box a = Box a

instance Show a => Show (Box a) where
  show :: Box a -> String
  show (Box x) = inner x where { inner :: a -> String; inner = show }

once, twice :: forall a. Show a => a -> String
once x = show (x :: a)
twice x = once (x :: a) ++ once [x]

class Named a where named :: String
instance Named Int where named = "Int"
instance Named a => Named [a] where named = "[" ++ named @a ++ "]"

both (f :: forall a. a -> a) = (f 'a', f True)

main :: IO ()
main = do
  print (over (at 1 . at 0) (+ 1) [[1], [2]], tagged 0 1.5, tagged 7 1)
  print (apply ((Bare id) {apply = negate}) 2.5, map startsAtZero [Started id 0, Started id 1])
  print (Box 'b', twice 'c', both id)
  print (named @[[Int]], read @Int "1", fromIntegral @_ @Double 3)
