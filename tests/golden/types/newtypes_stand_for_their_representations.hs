{-# LANGUAGE GeneralizedNewtypeDeriving, TypeFamilies #-}
import Control.Applicative
import Control.Monad.Except
import Control.Monad.RWS
import Control.Monad.State
import Data.Bits
import Data.Coerce
import Data.IORef
import Data.Ix
import qualified Data.Map as Map

-- StateT alone could tell a newtype apart, but not once its monad is known.
class Parse a where
  parse :: StateT String Maybe a
  table :: IO (IORef (Map.Map Char a))

instance Parse Int where
  parse = gets read
  table = newIORef (Map.singleton 'a' 1)

newtype Age = Age Int deriving (Show, Eq, Ord, Num, Enum, Real, Integral, Bounded, Ix, Bits, Parse)
newtype Metres = Metres Double deriving (Show, Eq, Ord, Num, Real, Fractional, RealFrac, Floating, RealFloat)
newtype Stack a = Stack [a] deriving (Show, Semigroup, Monoid, Functor, Foldable)
newtype App a = App (RWST Int String Int (ExceptT String IO) a)
  deriving (Functor, Applicative, Alternative, Monad, MonadPlus, MonadFix, MonadFail, MonadIO, MonadReader Int,
            MonadWriter String, MonadState Int, MonadError String)

type family Key a
type instance Key Bool = Int

data Entry k v = Entry (Key k) v (Maybe (Entry k v))
newtype Keyed k = Keyed (Key k)

main = do
  print (evalStateT parse "7" :: Maybe Age)
  table >>= readIORef >>= \ages -> print (sum ages :: Age)
  case coerce (Entry 1 2 Nothing :: Entry Bool Int) :: Entry Bool Age of Entry key age _ -> print (key, age)
  print (coerce (Keyed 3 :: Keyed Bool) :: Age)
