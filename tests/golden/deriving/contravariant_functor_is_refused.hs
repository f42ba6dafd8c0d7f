{-# LANGUAGE DeriveFunctor #-}
newtype Predicate a = Predicate (a -> Bool)
  deriving Functor -- error here

main :: IO ()
main = return ()
