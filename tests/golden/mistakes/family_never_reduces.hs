{-# LANGUAGE TypeFamilies, UndecidableInstances #-}
type family F a where F a = F [a]
x :: F Int
x = 'c' -- error here
main = print 1
