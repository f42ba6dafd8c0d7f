{-# LANGUAGE DeriveTraversable #-}
import Data.Foldable

type Forest a = [Rose a]
type Twice a = (a, a)
data Rose a = Rose a (Forest a) deriving (Show, Functor, Foldable, Traversable)
data Mixed e a = None | Other e | Mixed a Int (Twice a) [Maybe (e, a)] a deriving (Show, Functor, Foldable, Traversable)
newtype Compose f g a = Compose (f (g a)) deriving (Functor, Foldable, Traversable)
newtype Continuation r a = Continuation ((a -> r) -> r) deriving Functor

main :: IO ()
main = do
  let rose = Rose 1 [Rose 2 [Rose 3 []], Rose 4 []]
      mixed = Mixed 1 0 (2, 3) [Just ('e', 4), Nothing] 5
  print (fmap (* 2) rose, sum rose, toList mixed, foldMap show mixed, length (Other 'e'), 'x' <$ mixed)
  traverse (\x -> print x >> return (x + 1)) mixed >>= print
  print (traverse (\x -> if x < 4 then Just x else Nothing) rose, sequenceA (None :: Mixed () (Maybe ())))
  print (toList (fmap succ (Compose [Just 1, Nothing, Just 2])), take 3 (toList (let r = Rose 0 [r] in r)))
  case fmap length (Continuation (\k -> k "abc" + 1)) of Continuation run -> print (run (* 10))
