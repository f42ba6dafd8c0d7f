-- Monoids, the defaults of Foldable and Traversable, and the control operators over several monads.
import Control.Applicative
import Control.Arrow
import Control.Monad
import Control.Monad.Fix
import Control.Monad.ST
import qualified Control.Monad.ST.Lazy as Lazy
import Control.Monad.Zip
import qualified Data.Bifunctor as Bifunctor
import Data.Coerce
import Data.Foldable
import Data.Functor
import Data.Functor.Compose
import Data.Functor.Identity
import Data.IORef
import Data.Monoid
import Data.Ord
import qualified Data.Semigroup as S
import Data.STRef
import Data.Traversable
import Data.Typeable

data Tree a = Leaf | Node (Tree a) a (Tree a) deriving Show

instance Functor Tree where fmap = fmapDefault
instance Foldable Tree where foldMap = foldMapDefault
instance Traversable Tree where
  traverse _ Leaf = pure Leaf
  traverse f (Node l x r) = Node <$> traverse f l <*> f x <*> traverse f r

tree :: Tree Int
tree = Node (Node Leaf 5 Leaf) 3 (Node Leaf 9 Leaf)

half :: Int -> Maybe Int
half n = guard (even n) $> n `div` 2

main :: IO ()
main = do
  print (foldMap (\x -> (Sum x, Product x, Any (x > 8), All (x > 3), Dual [x])) tree)
  print (foldMap (\x -> (First (Just x), Last (Just x), S.Min x, S.Max x, Alt (half (x + 1)))) tree)
  print (S.stimes (3 :: Int) ("ab", Just (Sum 2 :: Sum Int)), appEndo (S.stimes (5 :: Int) (Endo ('a' :))) "")
  print (mconcat [EQ, GT, LT], (show <> show) 'a', S.Arg 'a' False `max` S.Arg 'a' True,
         foldMap (Ap . Just . show) tree)
  print (toList tree, foldr (-) 0 tree, foldl (-) 0 tree, foldr' (-) 0 tree, foldl' (-) 0 tree, foldr1 (-) tree)
  print (foldl1 (-) tree, length tree, null tree, 9 `elem` tree, maximum tree, minimum tree, sum tree, product tree)
  let leftInfinite = Node leftInfinite 'z' Leaf
  print (foldl (\_ x -> x) 'a' leftInfinite, mapAccumR (\s x -> (s + x, s)) 0 tree)
  print (sum (Just 3 :: Maybe Int), length ('a', 'b'), toList (Left 'a' :: Either Char ()), sequence ('a', "bc"))
  print (Identity (-1 :: Int), Const 'a' :: Const Char (), Down 'a' < Down 'b', Down 'a',
         read "Identity 3" :: Identity Int)
  print (liftA2 (,) (ZipList "ab") (ZipList "cde"), succ <$> Compose [Just 'a', Nothing], optional "a", "ab" <* "cd")
  print (replicateM 2 "ab", filterM (const [True, False]) "ab", zipWithM (\a b -> half (a + b)) [1, 2] [3, 4])
  print ((half >=> half) 12, foldM (\a b -> half (a + b)) 0 [2, 3], msum (map half [1, 4, 6]), mfilter odd (half 4))
  print (join (,) 'a', ("x", 'a') >>= \c -> ("y", c), Left 'e' >> (Right () :: Either Char ()), mzip "ab" "c")
  print ((succ &&& pred >>> first succ) 'b', (succ +++ not) (Right True :: Either Char Bool),
         Bifunctor.bimap succ not ('a', True))
  print (runKleisli (Kleisli half *** arr not) (4, True), fmap (take 3) (mfix (Just . ('a' :))),
         do { Just x <- [Nothing, Just 'a']; [x] })
  foldrM (\x total -> print x $> total + x) 0 tree >>= print
  mfix (\xs -> putStrLn "once" $> 'a' : xs) >>= print . take 2
  print (runST (do { r <- newSTRef 0; replicateM_ 2 (for_ tree (modifySTRef' r . (+))); readSTRef r }))
  print (take 3 (Lazy.runST (do
    r <- Lazy.strictToLazyST (newSTRef (0 :: Int))
    sequence (repeat (Lazy.strictToLazyST (modifySTRef r succ >> readSTRef r))))))
  ref <- newIORef 'a'
  atomicModifyIORef' ref (\c -> (succ c, c)) >>= print
  readIORef ref >>= \c -> print (c, ref == ref)
  print (typeOf (Just [tree], ()), typeOf half, typeRep (Proxy :: Proxy (Either (Maybe Int) Bool)))
  print (cast 'a' :: Maybe Int, cast "a" :: Maybe String, cast "a" :: Maybe [Int])
  print (coerce (toList tree) :: [Sum Int])
