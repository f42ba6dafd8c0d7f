-- A method may be selected before or after its dictionary is first built, and through any chain of superclasses.
{-# LANGUAGE ExistentialQuantification, RankNTypes #-}
import Data.Typeable

class Named a where
  name :: a -> String
class Named a => Sized a where
  size :: a -> Int
  describe :: a -> String
  describe x = name x ++ "/" ++ show (size x)
class Sized a => Shape a where
  grow :: a -> a

instance Named Int where name _ = "Int"
instance Sized Int where size = id
instance Shape Int where grow = (+ 1)
instance Named a => Named [a] where name xs = "[" ++ name (head xs) ++ "]"
instance Sized a => Sized [a] where size = sum . map size
instance Shape a => Shape [a] where grow = map grow

data Some = forall a. Shape a => Some a

nest :: Shape a => Int -> a -> Some
nest 0 x = Some x
nest n x = nest (n - 1) [x, grow x]

using :: (forall a. Sized a => a -> r) -> Some -> r
using f (Some x) = f x

kindOf :: Typeable a => a -> String
kindOf x = show (typeOf [Just x])

main :: IO ()
main = do
  mapM_ (putStrLn . using describe . (`nest` (1 :: Int))) [0, 1, 3]
  print (map (using size) (map Some [[1 :: Int], []]), describe [[2 :: Int]])
  print (kindOf 'x', cast [1 :: Int] :: Maybe [Int], cast [1 :: Int] :: Maybe [Bool])
