{-# LANGUAGE GADTs #-}
data T a where { I :: T Int; B :: T Bool }
f :: T a -> a
f I = 1
f B = 'c' -- error here
main = print (f I)
