-- The logic of both state transformers. See Note [Lazy and strict transformers].
module Whnf.Transformers.State where

import Whnf.Transformers

class StateTransformer t where
  wrap :: (Matching -> s -> m (a, s)) -> t s m a
  run :: t s m a -> s -> m (a, s)

{-# INLINE mapResult #-}
mapResult :: (StateTransformer t, Functor m) => (a -> b) -> t s m a -> t s m b
mapResult f m = wrap (\how s -> fmap (match2 how (\a s' -> (f a, s'))) (run m s))

{-# INLINE state #-}
state :: (StateTransformer t, Monad m) => (s -> (a, s)) -> t s m a
state f = wrap (\_ s -> return (f s))

{-# INLINE unit #-}
unit :: (StateTransformer t, Monad m) => a -> t s m a
unit a = wrap (\_ s -> return (a, s))

{-# INLINE bind #-}
bind :: (StateTransformer t, Monad m) => t s m a -> (a -> t s m b) -> t s m b
bind m next = wrap (\how s -> run m s >>= match2 how (\a s' -> run (next a) s'))

{-# INLINE andThen #-}
andThen :: (StateTransformer t, Monad m) => t s m a -> t s m b -> t s m b
andThen m next = wrap (\how s -> run m s >>= match2 how (\_ s' -> run next s'))

{-# INLINE apply #-}
apply :: (StateTransformer t, Monad m) => t s m (a -> b) -> t s m a -> t s m b
apply function argument = bind function (\f -> bind argument (\a -> unit (f a)))

{-# INLINE orElse #-}
orElse :: (StateTransformer t, MonadPlus m) => t s m a -> t s m a -> t s m a
orElse first second = wrap (\_ s -> run first s `mplus` run second s)

{-# INLINE liftAction #-}
liftAction :: (StateTransformer t, Monad m) => m a -> t s m a
liftAction action = wrap (\_ s -> action >>= \a -> return (a, s))

fixpoint :: (StateTransformer t, MonadFix m) => (a -> t s m a) -> t s m a
fixpoint f = wrap (\_ s -> mfix (\ ~(a, _) -> run (f a) s))

-- The first argument picks the state after an escape, from the one on entry and the current one.
liftCallCC :: StateTransformer t => (s -> s -> s) -> CallCC m (a, s) (b, s) -> CallCC (t s m) a b
liftCallCC pick callCC f =
  wrap (\_ s -> callCC (\escape -> run (f (\a -> wrap (\_ s' -> escape (a, pick s s')))) s))

liftCatch :: StateTransformer t => Catch e m (a, s) -> Catch e (t s m) a
liftCatch catch m handler = wrap (\_ s -> run m s `catch` \e -> run (handler e) s)

liftListen :: (StateTransformer t, Monad m) => Listen w m (a, s) -> Listen w (t s m) a
liftListen listen m = wrap $ \how s ->
  listen (run m s) >>= match2 how (\result w -> match2 how (\a s' -> return ((a, w), s')) result)

liftPass :: (StateTransformer t, Monad m) => Pass w m (a, s) -> Pass w (t s m) a
liftPass pass m = wrap $ \how s ->
  pass (run m s >>= match2 how (\result s' -> match2 how (\a f -> return ((a, s'), f)) result))
