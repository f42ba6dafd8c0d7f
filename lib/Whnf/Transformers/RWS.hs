-- The logic of both reader-writer-state transformers. See Note [Lazy and strict transformers].
module Whnf.Transformers.RWS where

import Whnf.Transformers

class RWSTransformer t where
  wrap :: (Matching -> r -> s -> m (a, s, w)) -> t r w s m a
  run :: t r w s m a -> r -> s -> m (a, s, w)

{-# INLINE mapResult #-}
mapResult :: (RWSTransformer t, Functor m) => (a -> b) -> t r w s m a -> t r w s m b
mapResult f m = wrap (\how r s -> fmap (match3 how (\a s' w -> (f a, s', w))) (run m r s))

{-# INLINE reader #-}
reader :: (RWSTransformer t, Monoid w, Monad m) => (r -> a) -> t r w s m a
reader f = wrap (\_ r s -> return (f r, s, mempty))

{-# INLINE state #-}
state :: (RWSTransformer t, Monoid w, Monad m) => (s -> (a, s)) -> t r w s m a
state f = wrap (\how _ s -> match2 how (\a s' -> return (a, s', mempty)) (f s))

{-# INLINE bind #-}
bind :: (RWSTransformer t, Monoid w, Monad m) => t r w s m a -> (a -> t r w s m b) -> t r w s m b
bind m next = wrap $ \how r s ->
  run m r s >>= match3 how (\a s' w -> run (next a) r s' >>= match3 how (\b s'' w' -> return (b, s'', w `mappend` w')))

{-# INLINE apply #-}
apply :: (RWSTransformer t, Monoid w, Monad m) => t r w s m (a -> b) -> t r w s m a -> t r w s m b
apply function argument = bind function (\f -> rewrite (\a w -> (# f a, w #)) argument)

-- Changes the result and the output of an action.
{-# INLINE rewrite #-}
rewrite :: (RWSTransformer t, Monad m) => (a -> w -> (# b, w #)) -> t r w s m a -> t r w s m b
rewrite f m = wrap $ \how r s ->
  run m r s >>= match3 how (\a s' w -> case f a w of (# b, w' #) -> return (b, s', w'))

orElse :: (RWSTransformer t, MonadPlus m) => t r w s m a -> t r w s m a -> t r w s m a
orElse first second = wrap (\_ r s -> run first r s `mplus` run second r s)

{-# INLINE liftAction #-}
liftAction :: (RWSTransformer t, Monoid w, Monad m) => m a -> t r w s m a
liftAction action = wrap (\_ _ s -> action >>= \a -> return (a, s, mempty))

fixpoint :: (RWSTransformer t, MonadFix m) => (a -> t r w s m a) -> t r w s m a
fixpoint f = wrap (\_ r s -> mfix (\ ~(a, _, _) -> run (f a) r s))

listens :: (RWSTransformer t, Monad m) => (w -> b) -> t r w s m a -> t r w s m (a, b)
listens f = rewrite (\a w -> (# (a, f w), w #))

censor :: (RWSTransformer t, Monad m) => (w -> w) -> t r w s m a -> t r w s m a
censor f = rewrite (\a w -> (# a, f w #))

pass :: (RWSTransformer t, Monad m) => t r w s m (a, w -> w) -> t r w s m a
pass m = wrap $ \how r s ->
  run m r s >>= match3 how (\result s' w -> match2 how (\a f -> return (a, s', f w)) result)

-- The first argument picks the state after an escape, from the one on entry and the current one.
liftCallCC :: (RWSTransformer t, Monoid w)
           => (s -> s -> s) -> CallCC m (a, s, w) (b, s, w) -> CallCC (t r w s m) a b
liftCallCC pick callCC f =
  wrap (\_ r s -> callCC (\escape -> run (f (\a -> wrap (\_ _ s' -> escape (a, pick s s', mempty)))) r s))

liftCatch :: RWSTransformer t => Catch e m (a, s, w) -> Catch e (t r w s m) a
liftCatch catch m handler = wrap (\_ r s -> run m r s `catch` \e -> run (handler e) r s)
