{-# LANGUAGE TypeFamilies #-}
type family F a where { F Int = Bool; F a = Char }
f :: a -> F a
f _ = 'c' -- error here
main = print (f ())
