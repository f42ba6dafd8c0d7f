-- What Data.Map.Merge.Lazy and .Strict share: merging two maps by a tactic for each kind of key.
module Whnf.Map.Merge where

import Control.Applicative (liftA3)
import Data.Functor.Identity
import qualified Data.Map.Lazy as Map
import Whnf.Containers (lazily)
import Whnf.Map.Tree (Map (..), linkMaybe)

-- A whole subtree can often be dealt with faster than its entries.
data WhenMissing f k x y = WhenMissing {onSubtree :: Map k x -> f (Map k y), runWhenMissing :: k -> x -> f (Maybe y)}
newtype WhenMatched f k x y z = WhenMatched {runWhenMatched :: k -> x -> y -> f (Maybe z)}

type SimpleWhenMissing = WhenMissing Identity
type SimpleWhenMatched = WhenMatched Identity

merge :: Ord k => SimpleWhenMissing k a c -> SimpleWhenMissing k b c -> SimpleWhenMatched k a b c
      -> Map k a -> Map k b -> Map k c
merge onlyFirst onlySecond both first second = runIdentity (mergeA onlyFirst onlySecond both first second)

mergeA :: (Applicative f, Ord k) => WhenMissing f k a c -> WhenMissing f k b c -> WhenMatched f k a b c
       -> Map k a -> Map k b -> f (Map k c)
mergeA onlyFirst onlySecond both = go
  where
    go first Leaf = onSubtree onlyFirst first
    go Leaf second = onSubtree onlySecond second
    go (Node _ k x l r) second = case Map.splitLookup k second of
      (l', found, r') -> liftA3 (\before entry -> linkMaybe lazily k entry before) (go l l')
                                (maybe (runWhenMissing onlyFirst k x) (runWhenMatched both k x) found) (go r r')

dropMissing :: Applicative f => WhenMissing f k x y
dropMissing = WhenMissing (\_ -> pure Leaf) (\_ _ -> pure Nothing)

preserveMissing :: Applicative f => WhenMissing f k x x
preserveMissing = WhenMissing pure (\_ x -> pure (Just x))

filterMissing :: Applicative f => (k -> x -> Bool) -> WhenMissing f k x x
filterMissing keep = filterAMissing (\k x -> pure $! keep k x)

filterAMissing :: Applicative f => (k -> x -> f Bool) -> WhenMissing f k x x
filterAMissing keep = WhenMissing (Map.traverseMaybeWithKey entry) entry
  where entry k x = fmap (\isKept -> if isKept then Just x else Nothing) (keep k x)
