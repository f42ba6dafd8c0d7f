{-# LANGUAGE ScopedTypeVariables #-}
import Control.Exception
import Data.Complex
import qualified Data.Set as Set
import Data.Word
import Numeric

-- Its operators never look at their left operand.
newtype Latest = Latest Int deriving (Eq, Show)
instance Num Latest where { _ + b = b; _ * b = b; fromInteger = Latest . fromInteger }
instance Ord Latest where { _ <= _ = True; max _ b = b; min _ b = b }

data Labelled = Labelled Int Char deriving Show
instance Eq Labelled where Labelled a _ == Labelled b _ = a == b
instance Ord Labelled where Labelled a _ <= Labelled b _ = a <= b

data Point = Point {x, y :: Int}

message :: a -> IO ()
message value = (evaluate value >> return ()) `catch` \(e :: SomeException) -> print (show e)

main :: IO ()
main = do
  print (sum [undefined, Latest 1], product [undefined, Latest 2])
  print (maximum [Latest 0, undefined, Latest 3], minimum [undefined, undefined, Latest 4])
  print [gcd minBound 6, gcd 6 minBound, gcd 10 minBound, gcd minBound 0 :: Int]
  print (map log1p [1e-20 :+ 1e-20, 0.1 :+ 0.3, 3 :+ 4], map expm1 [1e-20 :+ 1e-20, 0.3 :+ 0.2, 2 :+ 1])
  print (bitReverse8 6, bitReverse16 1, bitReverse32 3, bitReverse64 1)
  print (Set.insert (Labelled 2 'z') (Set.fromList (zipWith Labelled [1 ..] "abc")))
  message (case "" of [c] -> c)
  message (let [c] = "" in c)
  message (y Point {x = 1})
  message (abs (Latest 1))
  message (assert False ())
  message (error "stop")
