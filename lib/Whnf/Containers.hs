-- What the maps, sets and sequences share.
module Whnf.Containers
  ( Force, lazily, forceEntry, strictPair, keyOf, withoutKey
  , combineAdjacent, showsFromList, readsFromList, strictExtreme
  ) where

-- How a map treats a value before storing it. See Whnf.Lazily and Whnf.Strictly.
type Force = forall a b. a -> b -> b

{-# INLINE lazily #-}
lazily :: a -> b -> b
lazily _ result = result

{-# INLINE forceEntry #-}
forceEntry :: Force -> (k, a) -> (k, a)
forceEntry force entry@(_, x) = force x entry

{-# INLINE strictPair #-}
strictPair :: a -> b -> (a, b)
strictPair !a !b = (a, b)

{-# INLINE keyOf #-}
keyOf :: Maybe (k, a) -> Maybe k
keyOf (Just (k, _)) = Just k
keyOf Nothing = Nothing

{-# INLINE withoutKey #-}
withoutKey :: Maybe ((k, a), rest) -> Maybe (a, rest)
withoutKey (Just ((_, x), rest)) = Just (x, rest)
withoutKey Nothing = Nothing

-- Merges each run of equal keys. The function is given the key, the later value and the earlier one.
combineAdjacent :: Eq k => Force -> (k -> a -> a -> a) -> [(k, a)] -> [(k, a)]
combineAdjacent _ _ [] = []
combineAdjacent force f (first : others) = go first others
  where
    go entry [] = [entry]
    go entry@(k, x) (next@(k', x') : rest)
      | k' == k = let new = f k' x' x in force new (go (k', new) rest)
      | otherwise = entry : go next rest

showsFromList :: Show a => Int -> [a] -> ShowS
showsFromList precedence items = showParen (precedence > 10) (showString "fromList " . shows items)

readsFromList :: Read a => ([a] -> container) -> Int -> ReadS container
readsFromList make precedence = readParen (precedence > 10) $ \text ->
  [(make items, rest) | ("fromList", list) <- lex text, (items, rest) <- reads list]

-- Foldable's maximum or minimum, given the message for an empty container.
strictExtreme :: String -> (a -> a -> a) -> [a] -> a
strictExtreme message _ [] = error message
strictExtreme _ pick (first : others) = go first others
  where
    go !best [] = best
    go best (x : rest) = go (pick best x) rest
