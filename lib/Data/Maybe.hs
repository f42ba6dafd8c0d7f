module Data.Maybe
  ( Maybe (..), maybe, isJust, isNothing, fromJust, fromMaybe, listToMaybe, maybeToList, catMaybes, mapMaybe
  ) where

import Whnf.Base (build, fromMaybe, isJust, isNothing, listFoldr, listToMaybe)

fromJust :: Maybe a -> a
fromJust (Just x) = x
fromJust Nothing = error "Maybe.fromJust: Nothing"

maybeToList :: Maybe a -> [a]
maybeToList Nothing = []
maybeToList (Just x) = [x]

catMaybes :: [Maybe a] -> [a]
catMaybes xs = mapMaybe id xs
{-# INLINE catMaybes #-}

mapMaybe :: (a -> Maybe b) -> [a] -> [b]
mapMaybe f xs = build (\cons nil -> listFoldr (\x rest -> case f x of { Just y -> cons y rest; _ -> rest }) nil xs)
{-# INLINE mapMaybe #-}
