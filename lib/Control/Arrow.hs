module Control.Arrow
  ( Arrow (..), Kleisli (..), returnA, (^>>), (>>^), (>>>), (<<<), (<<^), (^<<)
  , ArrowZero (..), ArrowPlus (..), ArrowChoice (..), ArrowApply (..), ArrowLoop (..)
  ) where

import Control.Category (Category, (<<<), (>>>))
import qualified Control.Category as Category
import Control.Monad.Fix (MonadFix (..))
import Whnf.Base (MonadPlus (..))

infixr 5 <+>
infixr 3 ***, &&&
infixr 2 +++, |||
infixr 1 ^>>, >>^, ^<<, <<^

class Category k => Arrow k where
  arr :: (a -> b) -> k a b
  first :: k a b -> k (a, c) (b, c)
  second :: k a b -> k (c, a) (c, b)
  (***) :: k a b -> k c d -> k (a, c) (b, d)
  (&&&) :: k a b -> k a c -> k a (b, c)
  first f = f *** Category.id
  second f = Category.id *** f
  f *** g = first f >>> arr lazySwap >>> first g >>> arr lazySwap
  f &&& g = arr (\x -> (x, x)) >>> f *** g

lazySwap :: (a, b) -> (b, a)
lazySwap ~(x, y) = (y, x)

class Arrow k => ArrowZero k where
  zeroArrow :: k a b

class ArrowZero k => ArrowPlus k where
  (<+>) :: k a b -> k a b -> k a b

class Arrow k => ArrowChoice k where
  left :: k a b -> k (Either a c) (Either b c)
  right :: k a b -> k (Either c a) (Either c b)
  (+++) :: k a b -> k c d -> k (Either a c) (Either b d)
  (|||) :: k a c -> k b c -> k (Either a b) c
  left f = f +++ Category.id
  right f = Category.id +++ f
  f +++ g = left f >>> arr (either Right Left) >>> left g >>> arr (either Right Left)
  f ||| g = f +++ g >>> arr (either id id)

class Arrow k => ArrowApply k where
  app :: k (k a b, a) b

class Arrow k => ArrowLoop k where
  loop :: k (a, c) (b, c) -> k a b

returnA :: Arrow k => k a a
returnA = arr id

(^>>) :: Arrow k => (a -> b) -> k b c -> k a c
f ^>> g = arr f >>> g

(>>^) :: Arrow k => k a b -> (b -> c) -> k a c
f >>^ g = f >>> arr g

(<<^) :: Arrow k => k b c -> (a -> b) -> k a c
g <<^ f = f ^>> g

(^<<) :: Arrow k => (b -> c) -> k a b -> k a c
g ^<< f = f >>^ g

instance Arrow (->) where
  arr f = f
  (***) f g ~(x, y) = (f x, g y)
  (&&&) f g x = (f x, g x)

instance ArrowChoice (->) where
  f +++ g = either (Left . f) (Right . g)
  (|||) = either

instance ArrowApply (->) where
  app (f, x) = f x

instance ArrowLoop (->) where
  loop f x = result
    where (result, feedback) = f (x, feedback)

newtype Kleisli m a b = Kleisli { runKleisli :: a -> m b }

instance Functor m => Functor (Kleisli m a) where
  fmap f (Kleisli g) = Kleisli (fmap f . g)

instance Applicative m => Applicative (Kleisli m a) where
  pure x = Kleisli (\_ -> pure x)
  Kleisli f <*> Kleisli g = Kleisli (\x -> f x <*> g x)

instance Monad m => Monad (Kleisli m a) where
  Kleisli f >>= next = Kleisli (\x -> f x >>= \y -> runKleisli (next y) x)

instance Monad m => Category (Kleisli m) where
  id = Kleisli return
  Kleisli g . Kleisli f = Kleisli (\x -> f x >>= g)

instance Monad m => Arrow (Kleisli m) where
  arr f = Kleisli (return . f)
  first (Kleisli f) = Kleisli (\ ~(x, other) -> f x >>= \y -> return (y, other))
  second (Kleisli f) = Kleisli (\ ~(other, x) -> f x >>= \y -> return (other, y))

instance MonadPlus m => ArrowZero (Kleisli m) where
  zeroArrow = Kleisli (\_ -> mzero)

instance MonadPlus m => ArrowPlus (Kleisli m) where
  Kleisli f <+> Kleisli g = Kleisli (\x -> mplus (f x) (g x))

instance Monad m => ArrowChoice (Kleisli m) where
  f +++ g = (f >>^ Left) ||| (g >>^ Right)
  Kleisli f ||| Kleisli g = Kleisli (either f g)

instance Monad m => ArrowApply (Kleisli m) where
  app = Kleisli (\(Kleisli f, x) -> f x)

instance MonadFix m => ArrowLoop (Kleisli m) where
  loop (Kleisli f) = Kleisli (\x -> fmap fst (mfix (\result -> f (x, snd result))))
