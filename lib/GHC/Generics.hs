{-# LANGUAGE DataKinds #-}
-- A data type as sums of products. The compiler derives Generic, and knows these names.
module GHC.Generics
  ( Generic (..), V1, U1 (..), K1 (..), M1 (..), (:+:) (..), (:*:) (..), Rec0, R, D1, C1, S1, D, C, S
  , Datatype (..), Constructor (..), Selector (..), Meta (..), Fixity (..), FixityI (..), Associativity (..), prec
  , SourceUnpackedness (..), SourceStrictness (..), DecidedStrictness (..)
  ) where

import Data.Proxy
import GHC.TypeLits

infixr 6 :*:
infixr 5 :+:

class Generic a where
  type Rep a
  from :: a -> Rep a x
  to :: Rep a x -> a

data V1 p
data U1 p = U1 deriving (Eq, Ord, Show, Functor)
newtype K1 i c p = K1 {unK1 :: c} deriving (Eq, Ord, Show, Functor)
newtype M1 i c f p = M1 {unM1 :: f p} deriving Functor
data (f :+: g) p = L1 (f p) | R1 (g p) deriving Functor
data (f :*: g) p = f p :*: g p deriving Functor

deriving instance Eq (f p) => Eq (M1 i c f p)
deriving instance Ord (f p) => Ord (M1 i c f p)
deriving instance Show (f p) => Show (M1 i c f p)
deriving instance (Eq (f p), Eq (g p)) => Eq ((f :+: g) p)
deriving instance (Ord (f p), Ord (g p)) => Ord ((f :+: g) p)
deriving instance (Show (f p), Show (g p)) => Show ((f :+: g) p)
deriving instance (Eq (f p), Eq (g p)) => Eq ((f :*: g) p)
deriving instance (Ord (f p), Ord (g p)) => Ord ((f :*: g) p)
deriving instance (Show (f p), Show (g p)) => Show ((f :*: g) p)

data R
data D
data C
data S

type Rec0 = K1 R
type D1 = M1 D
type C1 = M1 C
type S1 = M1 S

data Meta
  = MetaData Symbol Symbol Symbol Bool
  | MetaCons Symbol FixityI Bool
  | MetaSel (Maybe Symbol) SourceUnpackedness SourceStrictness DecidedStrictness

data FixityI = PrefixI | InfixI Associativity Nat
data Fixity = Prefix | Infix Associativity Int deriving (Eq, Ord, Show)
data Associativity = LeftAssociative | RightAssociative | NotAssociative deriving (Eq, Ord, Show, Enum, Bounded)
data SourceUnpackedness = NoSourceUnpackedness | SourceNoUnpack | SourceUnpack deriving (Eq, Ord, Show, Enum, Bounded)
data SourceStrictness = NoSourceStrictness | SourceLazy | SourceStrict deriving (Eq, Ord, Show, Enum, Bounded)
data DecidedStrictness = DecidedLazy | DecidedStrict | DecidedUnpack deriving (Eq, Ord, Show, Enum, Bounded)

prec :: Fixity -> Int
prec Prefix = 10
prec (Infix _ level) = level

-- The value that a promoted constructor stands for.
class Demote t a | t -> a where demote :: Proxy t -> a

instance Demote 'False Bool where demote _ = False
instance Demote 'True Bool where demote _ = True
instance Demote 'Nothing String where demote _ = ""
instance KnownSymbol s => Demote ('Just s) String where demote _ = symbolVal (Proxy :: Proxy s)
instance Demote 'LeftAssociative Associativity where demote _ = LeftAssociative
instance Demote 'RightAssociative Associativity where demote _ = RightAssociative
instance Demote 'NotAssociative Associativity where demote _ = NotAssociative
instance Demote 'PrefixI Fixity where demote _ = Prefix
instance (Demote side Associativity, KnownNat level) => Demote ('InfixI side level) Fixity where
  demote _ = Infix (demote (Proxy :: Proxy side)) (fromInteger (natVal (Proxy :: Proxy level)))

class Datatype d where
  datatypeName, moduleName, packageName :: t d f a -> String
  isNewtype :: t d f a -> Bool

instance (KnownSymbol n, KnownSymbol m, KnownSymbol p, Demote w Bool) => Datatype ('MetaData n m p w) where
  datatypeName _ = symbolVal (Proxy :: Proxy n)
  moduleName _ = symbolVal (Proxy :: Proxy m)
  packageName _ = symbolVal (Proxy :: Proxy p)
  isNewtype _ = demote (Proxy :: Proxy w)

class Constructor c where
  conName :: t c f a -> String
  conFixity :: t c f a -> Fixity
  conIsRecord :: t c f a -> Bool

instance (KnownSymbol n, Demote fixity Fixity, Demote r Bool) => Constructor ('MetaCons n fixity r) where
  conName _ = symbolVal (Proxy :: Proxy n)
  conFixity _ = demote (Proxy :: Proxy fixity)
  conIsRecord _ = demote (Proxy :: Proxy r)

class Selector s where
  selName :: t s f a -> String

instance Demote label String => Selector ('MetaSel label unpackedness strictness decided) where
  selName _ = demote (Proxy :: Proxy label)

deriving instance Generic ()
deriving instance Generic Bool
deriving instance Generic Ordering
deriving instance Generic [a]
deriving instance Generic (Maybe a)
deriving instance Generic (Either a b)
deriving instance Generic (a, b)
deriving instance Generic (a, b, c)
deriving instance Generic (a, b, c, d)
