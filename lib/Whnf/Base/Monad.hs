-- Functors, applicative functors and monads.

infixl 4 <$>, <$, <*>, *>, <*
infixl 3 <|>
infixl 1 >>, >>=
infixr 1 =<<

class Functor f where
  fmap :: (a -> b) -> f a -> f b
  (<$) :: a -> f b -> f a
  x <$ m = fmap (\_ -> x) m

class Functor f => Applicative f where
  pure :: a -> f a
  (<*>) :: f (a -> b) -> f a -> f b
  liftA2 :: (a -> b -> c) -> f a -> f b -> f c
  (*>) :: f a -> f b -> f b
  (<*) :: f a -> f b -> f a
  m <*> n = liftA2 id m n
  liftA2 f m n = fmap f m <*> n
  m *> n = (id <$ m) <*> n
  m <* n = liftA2 const m n

class Applicative m => Monad m where
  (>>=) :: m a -> (a -> m b) -> m b
  (>>) :: m a -> m b -> m b
  return :: a -> m a
  m >> n = m >>= \_ -> n
  return = pure

class Monad m => MonadFail m where
  fail :: String -> m a

class Applicative f => Alternative f where
  empty :: f a
  (<|>) :: f a -> f a -> f a
  some, many :: f a -> f [a]
  some m = atLeastOne
    where atLeastOne = liftA2 (:) m (atLeastOne <|> pure [])
  many m = anyNumber
    where anyNumber = liftA2 (:) m anyNumber <|> pure []

class (Alternative m, Monad m) => MonadPlus m where
  mzero :: m a
  mplus :: m a -> m a -> m a
  mzero = empty
  mplus = (<|>)

(<$>) :: Functor f => (a -> b) -> f a -> f b
f <$> m = fmap f m

void :: Functor f => f a -> f ()
void m = () <$ m

(=<<) :: Monad m => (a -> m b) -> m a -> m b
next =<< m = m >>= next

join :: Monad m => m (m a) -> m a
join m = m >>= id

when, unless :: Applicative f => Bool -> f () -> f ()
when condition action = if condition then action else pure ()
unless condition action = if condition then pure () else action

guard :: Alternative f => Bool -> f ()
guard condition = if condition then pure () else empty

liftM :: Monad m => (a -> b) -> m a -> m b
liftM f m = m >>= \x -> return (f x)

liftM2 :: Monad m => (a -> b -> c) -> m a -> m b -> m c
liftM2 f m n = m >>= \x -> n >>= \y -> return (f x y)

ap :: Monad m => m (a -> b) -> m a -> m b
ap m n = m >>= \f -> n >>= \x -> return (f x)

instance Functor [] where
  fmap = map

instance Applicative [] where
  pure x = [x]
  fs <*> xs = liftA2 id fs xs
  liftA2 f xs ys = listConcatMap (\x -> map (f x) ys) xs
  xs *> ys = listConcatMap (\_ -> ys) xs

instance Monad [] where
  xs >>= next = listConcatMap next xs
  (>>) = (*>)

instance MonadFail [] where
  fail _ = []

instance Alternative [] where
  empty = []
  (<|>) = (++)

instance MonadPlus []

instance Functor NonEmpty where
  fmap f ~(x :| xs) = f x :| map f xs

instance Applicative NonEmpty where
  pure x = x :| []
  (<*>) = ap
  liftA2 = liftM2

instance Monad NonEmpty where
  ~(x :| xs) >>= next = y :| (ys ++ listConcatMap (toList . next) xs)
    where y :| ys = next x

instance Functor Maybe where
  fmap _ Nothing = Nothing
  fmap f (Just x) = Just (f x)

instance Applicative Maybe where
  pure = Just
  Nothing <*> _ = Nothing
  Just f <*> m = fmap f m
  liftA2 f (Just x) (Just y) = Just (f x y)
  liftA2 _ _ _ = Nothing
  Nothing *> _ = Nothing
  Just _ *> m = m

instance Monad Maybe where
  Nothing >>= _ = Nothing
  Just x >>= next = next x
  (>>) = (*>)

instance MonadFail Maybe where
  fail _ = Nothing

instance Alternative Maybe where
  empty = Nothing
  Nothing <|> other = other
  found <|> _ = found

instance MonadPlus Maybe

instance Functor (Either e) where
  fmap _ (Left e) = Left e
  fmap f (Right x) = Right (f x)

instance Applicative (Either e) where
  pure = Right
  Left e <*> _ = Left e
  Right f <*> m = fmap f m
  Left e *> _ = Left e
  Right _ *> m = m

instance Monad (Either e) where
  Left e >>= _ = Left e
  Right x >>= next = next x
  (>>) = (*>)

instance Functor ((->) r) where
  fmap = (.)

instance Applicative ((->) r) where
  pure = const
  f <*> g = \r -> f r (g r)
  liftA2 combine f g = \r -> combine (f r) (g r)

instance Monad ((->) r) where
  f >>= next = \r -> next (f r) r

instance Functor ((,) a) where
  fmap f (a, x) = (a, f x)

instance Monoid a => Applicative ((,) a) where
  pure x = (mempty, x)
  (a, f) <*> (a', x) = (a <> a', f x)

instance Monoid a => Monad ((,) a) where
  (a, x) >>= next = case next x of (a', y) -> (a <> a', y)

instance Functor ((,,) a b) where
  fmap f (a, b, x) = (a, b, f x)

instance (Monoid a, Monoid b) => Applicative ((,,) a b) where
  pure x = (mempty, mempty, x)
  (a, b, f) <*> (a', b', x) = (a <> a', b <> b', f x)

instance (Monoid a, Monoid b) => Monad ((,,) a b) where
  (a, b, x) >>= next = case next x of (a', b', y) -> (a <> a', b <> b', y)

instance Functor ((,,,) a b c) where
  fmap f (a, b, c, x) = (a, b, c, f x)

instance (Monoid a, Monoid b, Monoid c) => Applicative ((,,,) a b c) where
  pure x = (mempty, mempty, mempty, x)
  (a, b, c, f) <*> (a', b', c', x) = (a <> a', b <> b', c <> c', f x)

instance (Monoid a, Monoid b, Monoid c) => Monad ((,,,) a b c) where
  (a, b, c, x) >>= next = case next x of (a', b', c', y) -> (a <> a', b <> b', c <> c', y)
