-- The tactics of Data.Map.Merge.Lazy and .Strict that store new values.

import Whnf.Map.Merge (SimpleWhenMatched, SimpleWhenMissing, WhenMatched, WhenMissing, dropMissing, filterAMissing
  , filterMissing, merge, mergeA, preserveMissing, runWhenMatched, runWhenMissing)
import qualified Whnf.Map.Merge as Merge

zipWithMatched :: Applicative f => (k -> x -> y -> z) -> WhenMatched f k x y z
zipWithMatched f = zipWithMaybeMatched (\k x y -> Just (f k x y))

zipWithMaybeMatched :: Applicative f => (k -> x -> y -> Maybe z) -> WhenMatched f k x y z
zipWithMaybeMatched f = zipWithMaybeAMatched (\k x y -> pure (f k x y))

zipWithAMatched :: Applicative f => (k -> x -> y -> f z) -> WhenMatched f k x y z
zipWithAMatched f = zipWithMaybeAMatched (\k x y -> fmap Just (f k x y))

zipWithMaybeAMatched :: Applicative f => (k -> x -> y -> f (Maybe z)) -> WhenMatched f k x y z
zipWithMaybeAMatched f = Merge.WhenMatched (\k x y -> fmap (>>= \z -> force z (Just z)) (f k x y))

mapMissing :: Applicative f => (k -> x -> y) -> WhenMissing f k x y
mapMissing f = mapMaybeMissing (\k x -> Just (f k x))

mapMaybeMissing :: Applicative f => (k -> x -> Maybe y) -> WhenMissing f k x y
mapMaybeMissing f = traverseMaybeMissing (\k x -> pure (f k x))

traverseMissing :: Applicative f => (k -> x -> f y) -> WhenMissing f k x y
traverseMissing f = traverseMaybeMissing (\k x -> fmap Just (f k x))

traverseMaybeMissing :: Applicative f => (k -> x -> f (Maybe y)) -> WhenMissing f k x y
traverseMaybeMissing f = Merge.WhenMissing (Map.traverseMaybeWithKey f) (\k x -> fmap (>>= \y -> force y (Just y)) (f k x))
