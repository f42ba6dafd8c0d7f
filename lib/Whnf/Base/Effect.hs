-- The ST and IO monads, and mutable references. An action is a function of the State# token, which orders effects.

newtype ST s a = ST (State# s -> (# State# s, a #))

newtype IO a = IO (State# RealWorld -> (# State# RealWorld, a #))

unST :: ST s a -> State# s -> (# State# s, a #)
unST (ST m) = m

unIO :: IO a -> State# RealWorld -> (# State# RealWorld, a #)
unIO (IO m) = m

stToIO :: ST RealWorld a -> IO a
stToIO (ST m) = IO m

ioToST :: IO a -> ST RealWorld a
ioToST (IO m) = ST m

instance Functor (ST s) where
  fmap f (ST m) = ST (\s -> case m s of (# s', x #) -> (# s', f x #))

instance Applicative (ST s) where
  pure x = ST (\s -> (# s, x #))
  m <*> n = liftA2 id m n
  liftA2 f (ST m) (ST n) = ST (\s -> case m s of (# s', x #) -> case n s' of (# s'', y #) -> (# s'', f x y #))
  ST m *> ST n = ST (\s -> case m s of (# s', _ #) -> n s')

instance Monad (ST s) where
  ST m >>= next = ST (\s -> case m s of (# s', x #) -> case next x of ST n -> n s')
  (>>) = (*>)

instance MonadFail (ST s) where
  fail = errorWithoutStackTrace

instance Semigroup a => Semigroup (ST s a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (ST s a) where
  mempty = pure mempty

-- IO is ST RealWorld, but has its own methods so that an unoptimised program pays for no conversion.
instance Functor IO where
  fmap f (IO m) = IO (\s -> case m s of (# s', x #) -> (# s', f x #))

instance Applicative IO where
  pure x = IO (\s -> (# s, x #))
  m <*> n = liftA2 id m n
  liftA2 f (IO m) (IO n) = IO (\s -> case m s of (# s', x #) -> case n s' of (# s'', y #) -> (# s'', f x y #))
  IO m *> IO n = IO (\s -> case m s of (# s', _ #) -> n s')

instance Monad IO where
  IO m >>= next = IO (\s -> case m s of (# s', x #) -> case next x of IO n -> n s')
  (>>) = (*>)

instance MonadFail IO where
  fail message = ioError (userError message)

instance Alternative IO where
  empty = fail "mzero"
  m <|> n = catch m (\(_ :: IOException) -> n)

instance MonadPlus IO

instance Semigroup a => Semigroup (IO a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (IO a) where
  mempty = pure mempty

runST :: (forall s. ST s a) -> a
runST action = case unST action realWorld# of (# _, x #) -> x

unsafePerformIO :: IO a -> a
unsafePerformIO (IO m) = case m realWorld# of (# _, x #) -> x
{-# NOINLINE unsafePerformIO #-}

unsafeInterleaveST :: ST s a -> ST s a
unsafeInterleaveST (ST m) = ST (\s -> let x = case m s of (# _, result #) -> result in (# s, x #))
{-# NOINLINE unsafeInterleaveST #-}

unsafeInterleaveIO :: IO a -> IO a
unsafeInterleaveIO action = IO (\s -> (# s, unsafePerformIO action #))
{-# NOINLINE unsafeInterleaveIO #-}

data STRef s a = STRef (MutVar# s a)

instance Eq (STRef s a) where
  STRef a == STRef b = isTrue# (sameMutVar# a b)

newSTRef :: a -> ST s (STRef s a)
newSTRef x = ST (\s -> case newMutVar# x s of (# s', cell #) -> (# s', STRef cell #))

readSTRef :: STRef s a -> ST s a
readSTRef (STRef cell) = ST (\s -> readMutVar# cell s)

writeSTRef :: STRef s a -> a -> ST s ()
writeSTRef (STRef cell) x = ST (\s -> case writeMutVar# cell x s of s' -> (# s', () #))

modifySTRef, modifySTRef' :: STRef s a -> (a -> a) -> ST s ()
modifySTRef ref f = readSTRef ref >>= \x -> writeSTRef ref (f x)
modifySTRef' ref f = readSTRef ref >>= \x -> case f x of !y -> writeSTRef ref y

newtype IORef a = IORef (STRef RealWorld a)
  deriving Eq

newIORef :: a -> IO (IORef a)
newIORef x = IO (\s -> case newMutVar# x s of (# s', cell #) -> (# s', IORef (STRef cell) #))

readIORef :: IORef a -> IO a
readIORef (IORef ref) = stToIO (readSTRef ref)

writeIORef :: IORef a -> a -> IO ()
writeIORef (IORef ref) x = stToIO (writeSTRef ref x)

modifyIORef, modifyIORef' :: IORef a -> (a -> a) -> IO ()
modifyIORef (IORef ref) f = stToIO (modifySTRef ref f)
modifyIORef' (IORef ref) f = stToIO (modifySTRef' ref f)
