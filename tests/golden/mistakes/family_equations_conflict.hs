{-# LANGUAGE TypeFamilies #-}
type family F a
type instance F [a] = Int -- error here
type instance F [Int] = Bool
main = print 1
