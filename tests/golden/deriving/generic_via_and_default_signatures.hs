{-# LANGUAGE DeriveGeneric, DeriveAnyClass, DefaultSignatures, DerivingVia, FlexibleContexts, FlexibleInstances #-}
{-# LANGUAGE TypeOperators, StandaloneDeriving #-}
import Control.DeepSeq
import Control.Exception
import Data.Functor.Identity
import Data.Monoid
import GHC.Generics

data Tree a = Leaf | Node (Tree a) a (Tree a) | a :% Int | Labelled {label :: String, weight :: !Int}
  deriving (Show, Generic, NFData, Encode)
infixl 6 :%

newtype Name = Name String deriving stock (Show, Generic)
instance NFData Name
instance Encode Name

class Encode a where
  encode :: a -> String
  default encode :: (Generic a, Parts (Rep a)) => a -> String
  encode = parts . from

instance Encode Int where encode = show
instance Encode String where encode = id
instance Encode a => Encode (Maybe a)

class Parts f where parts :: f p -> String
instance Parts U1 where parts _ = ""
instance Encode a => Parts (K1 i a) where parts = encode . unK1
instance (Datatype d, Parts f) => Parts (D1 d f) where parts m = datatypeName m ++ "." ++ parts (unM1 m)
instance (Constructor c, Parts f) => Parts (C1 c f) where parts m = show (conName m, conFixity m, conIsRecord m) ++ parts (unM1 m)
instance (Selector s, Parts f) => Parts (S1 s f) where parts m = "{" ++ selName m ++ "=" ++ parts (unM1 m) ++ "}"
instance (Parts f, Parts g) => Parts (f :*: g) where parts (x :*: y) = parts x ++ parts y
instance (Parts f, Parts g) => Parts (f :+: g) where { parts (L1 x) = parts x; parts (R1 y) = parts y }

class Named a where
  name :: a -> String
  default name :: Show a => a -> String
  name = show

instance Named Bool
instance Named (a -> b) where name _ = "function"

newtype Score = Score Int
  deriving stock Show
  deriving (Semigroup, Monoid) via Sum Int

newtype Box a = Box a deriving stock Show deriving (Functor, Applicative) via Identity

newtype Flag = Flag Bool deriving stock Show
deriving via Any instance Semigroup Flag

main :: IO ()
main = do
  let tree = Node (2 :% 3) (1 :: Int) (Labelled "x" 4)
  mapM_ putStrLn [encode tree, encode (Just (Name "n")), name True, name not]
  print (from tree)
  print (to (from (force tree)) :: Tree Int)
  try (evaluate (rnf (Node Leaf (Name ['a', throw Overflow]) Leaf))) >>= either (\e -> print (e :: ArithException)) pure
  print (foldMap Score [1 .. 4], (+) <$> Box 1 <*> pure 2, Flag False <> Flag True)
