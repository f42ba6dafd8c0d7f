-- Foldable and Traversable. The list instances are made of the list-only functions, so that they fuse.

infix 4 `elem`, `notElem`

class Foldable t where
  fold :: Monoid m => t m -> m
  foldMap, foldMap' :: Monoid m => (a -> m) -> t a -> m
  foldr, foldr' :: (a -> b -> b) -> b -> t a -> b
  foldl, foldl' :: (b -> a -> b) -> b -> t a -> b
  foldr1, foldl1 :: (a -> a -> a) -> t a -> a
  toList :: t a -> [a]
  null :: t a -> Bool
  length :: t a -> Int
  elem :: Eq a => a -> t a -> Bool
  maximum, minimum :: Ord a => t a -> a
  sum, product :: Num a => t a -> a

  fold t = foldMap id t
  foldMap f t = foldr (\x rest -> mappend (f x) rest) mempty t
  foldMap' f t = foldl' (\total x -> total <> f x) mempty t
  foldr f z t = appEndo (foldMap (\x -> Endo (f x)) t) z
  foldr' f z t = foldl (\next x -> oneShot (\total -> next $! f x total)) id t z
  foldl f z t = appEndo (getDual (foldMap (\x -> Dual (Endo (\total -> f total x))) t)) z
  foldl' f z t = foldr (\x next -> oneShot (\total -> next $! f total x)) id t z
  foldr1 f t = fromNonEmpty "foldr1" (foldr (\x rest -> Just (maybe x (f x) rest)) Nothing t)
  foldl1 f t = fromNonEmpty "foldl1" (foldl (\before x -> Just (maybe x (`f` x) before)) Nothing t)
  toList t = build (\cons nil -> foldr cons nil t)
  null t = foldr (\_ _ -> False) True t
  length t = foldl' (\count _ -> count + 1) 0 t
  elem x t = any (x ==) t
  maximum t = strictFold1 "maximum" (\best x -> if best >= x then best else x) t
  minimum t = strictFold1 "minimum" (\best x -> if best <= x then best else x) t
  sum t = foldl' (+) 0 t
  product t = foldl' (*) 1 t

fromNonEmpty :: String -> Maybe a -> a
fromNonEmpty _ (Just x) = x
fromNonEmpty function Nothing = errorWithoutStackTrace (function ++ ": empty structure")

strictFold1 :: Foldable t => String -> (a -> a -> a) -> t a -> a
strictFold1 function f t = fromNonEmpty function (foldl' step Nothing t)
  where
    step Nothing x = Just x
    step (Just best) x = Just $! f best x

concat :: Foldable t => t [a] -> [a]
concat t = listConcat (toList t)
{-# INLINE concat #-}

concatMap :: Foldable t => (a -> [b]) -> t a -> [b]
concatMap f t = listConcatMap f (toList t)
{-# INLINE concatMap #-}

and, or :: Foldable t => t Bool -> Bool
and t = all id t
or t = any id t
{-# INLINE and #-}
{-# INLINE or #-}

all, any :: Foldable t => (a -> Bool) -> t a -> Bool
all p t = foldr (\x rest -> if p x then rest else False) True t
any p t = foldr (\x rest -> if p x then True else rest) False t
{-# INLINE all #-}
{-# INLINE any #-}

notElem :: (Foldable t, Eq a) => a -> t a -> Bool
notElem x t = not (elem x t)
{-# INLINE notElem #-}

traverse_ :: (Foldable t, Applicative f) => (a -> f b) -> t a -> f ()
traverse_ f t = foldr (\x rest -> f x *> rest) (pure ()) t
{-# INLINE traverse_ #-}

for_ :: (Foldable t, Applicative f) => t a -> (a -> f b) -> f ()
for_ t f = traverse_ f t
{-# INLINE for_ #-}

mapM_ :: (Foldable t, Monad m) => (a -> m b) -> t a -> m ()
mapM_ f t = foldr (\x rest -> f x >> rest) (return ()) t
{-# INLINE mapM_ #-}

forM_ :: (Foldable t, Monad m) => t a -> (a -> m b) -> m ()
forM_ t f = mapM_ f t
{-# INLINE forM_ #-}

sequence_ :: (Foldable t, Monad m) => t (m a) -> m ()
sequence_ t = foldr (>>) (return ()) t
{-# INLINE sequence_ #-}

class (Functor t, Foldable t) => Traversable t where
  traverse :: Applicative f => (a -> f b) -> t a -> f (t b)
  sequenceA :: Applicative f => t (f a) -> f (t a)
  mapM :: Monad m => (a -> m b) -> t a -> m (t b)
  sequence :: Monad m => t (m a) -> m (t a)
  traverse f t = sequenceA (fmap f t)
  sequenceA t = traverse id t
  mapM f t = traverse f t
  sequence t = sequenceA t

instance Foldable [] where
  foldr = listFoldr
  foldl = listFoldl
  foldl' = listFoldl'
  foldr1 = listFoldr1
  foldl1 = listFoldl1
  toList xs = xs
  null = listNull
  length = listLength
  elem = listElem
  maximum = listMaximum
  minimum = listMinimum
  sum = listSum
  product = listProduct

instance Traversable [] where
  traverse f xs = listFoldr (\x rest -> liftA2 (:) (f x) rest) (pure []) xs
  {-# INLINE traverse #-}

instance Foldable NonEmpty where
  foldMap f ~(x :| xs) = mappend (f x) (foldMap f xs)
  foldr f z ~(x :| xs) = f x (listFoldr f z xs)
  foldl f z (x :| xs) = listFoldl f (f z x) xs
  foldr1 f (x :| xs) = listFoldr1 f (x : xs)
  foldl1 f (x :| xs) = listFoldl f x xs
  toList ~(x :| xs) = x : xs

instance Traversable NonEmpty where
  traverse f ~(x :| xs) = liftA2 (:|) (f x) (traverse f xs)

instance Foldable Maybe where
  foldMap f = maybe mempty f
  foldr f z = maybe z (`f` z)
  foldl f z = maybe z (f z)

instance Traversable Maybe where
  traverse _ Nothing = pure Nothing
  traverse f (Just x) = fmap Just (f x)

instance Foldable (Either e) where
  foldMap f = either (\_ -> mempty) f
  foldr f z = either (\_ -> z) (`f` z)

instance Traversable (Either e) where
  traverse _ (Left e) = pure (Left e)
  traverse f (Right x) = fmap Right (f x)

instance Foldable ((,) a) where
  foldMap f (_, x) = f x
  foldr f z (_, x) = f x z
  length _ = 1
  null _ = False

instance Traversable ((,) a) where
  traverse f (a, x) = fmap (\y -> (a, y)) (f x)
