-- Semigroups and monoids, with the two wrappers on which Foldable's defaults are built.

infixr 6 <>
infixr 5 :|

data NonEmpty a = a :| [a]
  deriving (Eq, Ord, Show, Read)

class Semigroup a where
  (<>) :: a -> a -> a
  sconcat :: NonEmpty a -> a
  stimes :: Integral n => n -> a -> a
  sconcat (first :| rest) = go first rest
    where
      go x [] = x
      go x (y : ys) = x <> go y ys
  stimes n x
    | n > 0 = repeatedSquaring (<>) n x
    | otherwise = errorWithoutStackTrace "stimes: positive multiplier expected"

-- Combines a positive number of copies in a logarithmic number of steps.
repeatedSquaring :: Integral n => (a -> a -> a) -> n -> a -> a
repeatedSquaring combine n x
  | n == 1 = x
  | even n = doubled
  | otherwise = combine doubled x
  where doubled = repeatedSquaring combine (n `quot` 2) (combine x x)

stimesIdempotentMonoid :: (Integral n, Monoid a) => n -> a -> a
stimesIdempotentMonoid n x
  | n < 0 = errorWithoutStackTrace "stimesIdempotentMonoid: negative multiplier"
  | n == 0 = mempty
  | otherwise = x

class Semigroup a => Monoid a where
  mempty :: a
  mappend :: a -> a -> a
  mconcat :: [a] -> a
  mappend = (<>)
  mconcat xs = listFoldr mappend mempty xs

instance Semigroup [a] where
  (<>) = (++)
  stimes n xs
    | n < 0 = errorWithoutStackTrace "stimes: [], negative multiplier"
    | n == 0 = []
    | otherwise = xs ++ stimes (n - 1) xs

instance Monoid [a] where
  mempty = []
  mconcat = listConcat

instance Semigroup (NonEmpty a) where
  ~(x :| xs) <> ~(y :| ys) = x :| (xs ++ y : ys)

instance Semigroup Ordering where
  EQ <> next = next
  decided <> _ = decided
  stimes = stimesIdempotentMonoid

instance Monoid Ordering where
  mempty = EQ

instance Semigroup a => Semigroup (Maybe a) where
  Nothing <> other = other
  other <> Nothing = other
  Just x <> Just y = Just (x <> y)
  stimes _ Nothing = Nothing
  stimes n (Just x)
    | n < 0 = errorWithoutStackTrace "stimes: Maybe, negative multiplier"
    | n == 0 = Nothing
    | otherwise = Just (stimes n x)

instance Semigroup a => Monoid (Maybe a) where
  mempty = Nothing

instance Semigroup (Either a b) where
  Left _ <> other = other
  found <> _ = found

instance Semigroup b => Semigroup (a -> b) where
  f <> g = \x -> f x <> g x
  stimes n f = \x -> stimes n (f x)

instance Monoid b => Monoid (a -> b) where
  mempty = \_ -> mempty

instance Semigroup () where
  _ <> _ = ()
  sconcat _ = ()
  stimes _ _ = ()

instance Monoid () where
  mempty = ()
  mconcat _ = ()

instance (Semigroup a, Semigroup b) => Semigroup (a, b) where
  (a, b) <> (a', b') = (a <> a', b <> b')
  stimes n (a, b) = (stimes n a, stimes n b)

instance (Monoid a, Monoid b) => Monoid (a, b) where
  mempty = (mempty, mempty)

instance (Semigroup a, Semigroup b, Semigroup c) => Semigroup (a, b, c) where
  (a, b, c) <> (a', b', c') = (a <> a', b <> b', c <> c')
  stimes n (a, b, c) = (stimes n a, stimes n b, stimes n c)

instance (Monoid a, Monoid b, Monoid c) => Monoid (a, b, c) where
  mempty = (mempty, mempty, mempty)

instance (Semigroup a, Semigroup b, Semigroup c, Semigroup d) => Semigroup (a, b, c, d) where
  (a, b, c, d) <> (a', b', c', d') = (a <> a', b <> b', c <> c', d <> d')
  stimes n (a, b, c, d) = (stimes n a, stimes n b, stimes n c, stimes n d)

instance (Monoid a, Monoid b, Monoid c, Monoid d) => Monoid (a, b, c, d) where
  mempty = (mempty, mempty, mempty, mempty)

instance (Semigroup a, Semigroup b, Semigroup c, Semigroup d, Semigroup e) => Semigroup (a, b, c, d, e) where
  (a, b, c, d, e) <> (a', b', c', d', e') = (a <> a', b <> b', c <> c', d <> d', e <> e')
  stimes n (a, b, c, d, e) = (stimes n a, stimes n b, stimes n c, stimes n d, stimes n e)

instance (Monoid a, Monoid b, Monoid c, Monoid d, Monoid e) => Monoid (a, b, c, d, e) where
  mempty = (mempty, mempty, mempty, mempty, mempty)

newtype Endo a = Endo { appEndo :: a -> a }

instance Semigroup (Endo a) where
  Endo f <> Endo g = Endo (f . g)
  stimes = stimesMonoid

instance Monoid (Endo a) where
  mempty = Endo id

stimesMonoid :: (Integral n, Monoid a) => n -> a -> a
stimesMonoid n x
  | n < 0 = errorWithoutStackTrace "stimesMonoid: negative multiplier"
  | n == 0 = mempty
  | otherwise = repeatedSquaring mappend n x

newtype Dual a = Dual { getDual :: a }
  deriving (Eq, Ord, Show, Read, Bounded, Functor, Foldable, Traversable)

instance Semigroup a => Semigroup (Dual a) where
  Dual x <> Dual y = Dual (y <> x)
  stimes n (Dual x) = Dual (stimes n x)

instance Monoid a => Monoid (Dual a) where
  mempty = Dual mempty

instance Applicative Dual where
  pure = Dual
  Dual f <*> Dual x = Dual (f x)

instance Monad Dual where
  Dual x >>= next = next x
