-- Evaluating a value completely.
module Control.DeepSeq (NFData (..), deepseq, force, rwhnf, ($!!), (<$!!>)) where

import Control.Applicative (ZipList)
import Data.Complex (Complex (..))
import Data.Foldable (foldl')
import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import Data.IORef (IORef)
import Data.Int
import Data.List.NonEmpty (NonEmpty (..))
import Data.Monoid
import Data.Ord (Down (..))
import Data.Proxy (Proxy)
import Data.Ratio (Ratio, denominator, numerator)
import Data.Semigroup (Arg (..), Max, Min)
import Data.STRef (STRef)
import Data.Tree (Tree (..))
import Data.Void (Void)
import Data.Word
import GHC.Generics
import Numeric.Natural (Natural)
import System.Exit (ExitCode)
import Whnf.Array.Immutable (Array, bounds)
import Whnf.IntMap.Set (IntSet)
import Whnf.IntMap.Trie (IntMap)
import Whnf.Map.Set (Set)
import Whnf.Map.Tree (Map, foldlWithKey')
import Whnf.Sequence.Tree (Seq)

infixr 0 $!!
infixl 4 <$!!>

class NFData a where
  rnf :: a -> ()
  default rnf :: (Generic a, Fields (Rep a)) => a -> ()
  rnf x = rnfFields (from x)

class Fields f where rnfFields :: f p -> ()

instance Fields V1 where rnfFields = rwhnf
instance Fields U1 where rnfFields = rwhnf
instance NFData a => Fields (K1 i a) where rnfFields (K1 x) = rnf x
instance Fields f => Fields (M1 i c f) where rnfFields (M1 x) = rnfFields x
instance (Fields f, Fields g) => Fields (f :*: g) where rnfFields (x :*: y) = rnfFields x `seq` rnfFields y
instance (Fields f, Fields g) => Fields (f :+: g) where { rnfFields (L1 x) = rnfFields x; rnfFields (R1 y) = rnfFields y }

rwhnf :: a -> ()
rwhnf !_ = ()

deepseq :: NFData a => a -> b -> b
deepseq a b = rnf a `seq` b

force :: NFData a => a -> a
force a = a `deepseq` a

($!!) :: NFData a => (a -> b) -> a -> b
f $!! a = a `deepseq` f a

(<$!!>) :: (Monad m, NFData b) => (a -> b) -> m a -> m b
f <$!!> m = m >>= \a -> return $!! f a

rnfElements :: (Foldable t, NFData a) => t a -> ()
rnfElements = foldl' (\_ x -> rnf x) ()

instance NFData () where rnf = rwhnf
instance NFData Bool where rnf = rwhnf
instance NFData Ordering where rnf = rwhnf
instance NFData Char where rnf = rwhnf
instance NFData Int where rnf = rwhnf
instance NFData Int8 where rnf = rwhnf
instance NFData Int16 where rnf = rwhnf
instance NFData Int32 where rnf = rwhnf
instance NFData Int64 where rnf = rwhnf
instance NFData Word where rnf = rwhnf
instance NFData Word8 where rnf = rwhnf
instance NFData Word16 where rnf = rwhnf
instance NFData Word32 where rnf = rwhnf
instance NFData Word64 where rnf = rwhnf
instance NFData Integer where rnf = rwhnf
instance NFData Natural where rnf = rwhnf
instance NFData Void where rnf = rwhnf
instance NFData ExitCode where rnf code = rwhnf (code == code)
instance NFData Float where rnf = rwhnf
instance NFData Double where rnf = rwhnf
instance NFData All where rnf = rwhnf
instance NFData Any where rnf = rwhnf
instance NFData IntSet where rnf = rwhnf
instance NFData (a -> b) where rnf = rwhnf
instance NFData (Proxy a) where rnf = rwhnf
instance NFData (IORef a) where rnf = rwhnf
instance NFData (STRef s a) where rnf = rwhnf

instance NFData a => NFData [a] where
  rnf [] = ()
  rnf (x : rest) = case rnf x of () -> rnf rest

instance NFData a => NFData (Maybe a) where rnf = rnfElements
instance NFData a => NFData (NonEmpty a) where rnf = rnfElements
instance NFData a => NFData (Identity a) where rnf = rnfElements
instance NFData a => NFData (Sum a) where rnf = rnfElements
instance NFData a => NFData (Product a) where rnf = rnfElements
instance NFData a => NFData (Dual a) where rnf = rnfElements
instance NFData a => NFData (First a) where rnf = rnfElements
instance NFData a => NFData (Last a) where rnf = rnfElements
instance NFData a => NFData (Min a) where rnf = rnfElements
instance NFData a => NFData (Max a) where rnf = rnfElements
instance NFData a => NFData (ZipList a) where rnf = rnfElements
instance (NFData a, NFData b) => NFData (Arg a b) where rnf (Arg a b) = rnf (a, b)
instance NFData a => NFData (Set a) where rnf = rnfElements
instance NFData a => NFData (IntMap a) where rnf = rnfElements
instance NFData a => NFData (Seq a) where rnf = rnfElements
instance NFData a => NFData (Down a) where rnf (Down a) = rnf a
instance NFData a => NFData (Const a b) where rnf (Const a) = rnf a
instance NFData a => NFData (Ratio a) where rnf r = numerator r `deepseq` rnf (denominator r)
instance NFData a => NFData (Complex a) where rnf (a :+ b) = a `deepseq` rnf b
instance NFData a => NFData (Tree a) where rnf (Node label children) = label `deepseq` rnf children
instance (NFData a, NFData b) => NFData (Either a b) where rnf = either rnf rnf
instance (NFData i, NFData e) => NFData (Array i e) where rnf a = bounds a `deepseq` rnfElements a
instance (NFData k, NFData a) => NFData (Map k a) where rnf = foldlWithKey' (\_ k x -> k `deepseq` rnf x) ()

instance (NFData a, NFData b) => NFData (a, b) where
  rnf (a, b) = case rnf a of () -> rnf b
instance (NFData a, NFData b, NFData c) => NFData (a, b, c) where
  rnf (a, b, c) = rnf (a, (b, c))
instance (NFData a, NFData b, NFData c, NFData d) => NFData (a, b, c, d) where
  rnf (a, b, c, d) = rnf (a, (b, c, d))
instance (NFData a, NFData b, NFData c, NFData d, NFData e) => NFData (a, b, c, d, e) where
  rnf (a, b, c, d, e) = rnf (a, (b, c, d, e))
instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f) => NFData (a, b, c, d, e, f) where
  rnf (a, b, c, d, e, f) = rnf (a, (b, c, d, e, f))
instance (NFData a, NFData b, NFData c, NFData d, NFData e, NFData f, NFData g) => NFData (a, b, c, d, e, f, g) where
  rnf (a, b, c, d, e, f, g) = rnf (a, (b, c, d, e, f, g))
