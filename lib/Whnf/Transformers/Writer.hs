-- The logic of both writer transformers. See Note [Lazy and strict transformers].
module Whnf.Transformers.Writer where

import Whnf.Transformers

class WriterTransformer t where
  wrap :: (Matching -> m (a, w)) -> t w m a
  run :: t w m a -> m (a, w)

{-# INLINE mapResult #-}
mapResult :: (WriterTransformer t, Functor m) => (a -> b) -> t w m a -> t w m b
mapResult f m = wrap (\how -> fmap (match2 how (\a w -> (f a, w))) (run m))

{-# INLINE apply #-}
apply :: (WriterTransformer t, Monoid w, Applicative m) => t w m (a -> b) -> t w m a -> t w m b
apply function argument = wrap $ \how ->
  let combine first second = match2 how (\f w -> match2 how (\a w' -> (f a, w `mappend` w')) second) first
   in liftA2 combine (run function) (run argument)

{-# INLINE bind #-}
bind :: (WriterTransformer t, Monoid w, Monad m) => t w m a -> (a -> t w m b) -> t w m b
bind m next = wrap $ \how ->
  run m >>= match2 how (\a w -> run (next a) >>= match2 how (\b w' -> return (b, w `mappend` w')))

{-# INLINE liftAction #-}
liftAction :: (WriterTransformer t, Monoid w, Monad m) => m a -> t w m a
liftAction action = wrap (\_ -> action >>= \a -> return (a, mempty))

fixpoint :: (WriterTransformer t, MonadFix m) => (a -> t w m a) -> t w m a
fixpoint f = wrap (\_ -> mfix (\ ~(a, _) -> run (f a)))

listens :: (WriterTransformer t, Monad m) => (w -> b) -> t w m a -> t w m (a, b)
listens f m = wrap (\how -> run m >>= match2 how (\a w -> return ((a, f w), w)))

pass :: (WriterTransformer t, Monad m) => t w m (a, w -> w) -> t w m a
pass m = wrap (\how -> run m >>= match2 how (\result w -> match2 how (\a f -> return (a, f w)) result))

censor :: (WriterTransformer t, Monad m) => (w -> w) -> t w m a -> t w m a
censor f m = wrap (\how -> run m >>= match2 how (\a w -> return (a, f w)))

liftCallCC :: (WriterTransformer t, Monoid w) => CallCC m (a, w) (b, w) -> CallCC (t w m) a b
liftCallCC callCC f = wrap (\_ -> callCC (\escape -> run (f (\a -> wrap (\_ -> escape (a, mempty))))))

liftCatch :: WriterTransformer t => Catch e m (a, w) -> Catch e (t w m) a
liftCatch catch m handler = wrap (\_ -> run m `catch` \e -> run (handler e))
