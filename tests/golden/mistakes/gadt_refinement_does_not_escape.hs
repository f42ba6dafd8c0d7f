{-# LANGUAGE GADTs #-}
data T a where { I :: T Int; B :: T Bool }
f :: T a -> a -> (Int, Int)
f t x = ( case t of { I -> x; B -> 0 }
        , x ) -- error here
main = print (f I 1)
