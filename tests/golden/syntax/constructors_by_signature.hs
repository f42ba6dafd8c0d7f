{-# LANGUAGE GADTs, KindSignatures, TypeOperators, InstanceSigs, DerivingStrategies, GeneralizedNewtypeDeriving #-}
data Tree :: * -> * where
  Leaf :: Tree a
  Left', Right' :: Tree b -> !b -> Tree b
  deriving Show

data Shown where
  Shown :: Show a => {count :: Int, payload :: a} -> Shown

instance Show Shown where
  show :: Shown -> String
  show (Shown n x) = concat (replicate n (show x))

infixr 5 :+:
data a :+: b = This a | That b deriving Show

newtype Metres = Metres Int
  deriving stock Show
  deriving newtype (Eq, Num)

main :: IO ()
main = do
  print (Right' (Left' Leaf 'a') 'b')
  print [Shown 2 'x', Shown {count = 1, payload = ()}]
  print (That (This 'c') :: Int :+: Char :+: Bool)
  print (Metres 1 + 2)
