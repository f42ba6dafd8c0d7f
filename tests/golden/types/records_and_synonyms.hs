-- Updates that change a type, the order of record patterns, and synonyms with contexts or unlifted types.
{-# LANGUAGE PatternSynonyms, ExistentialQuantification, MagicHash, UnboxedTuples #-}
import GHC.Exts

data Row a b = Long {key :: a, extra :: b, size :: Int} | Short {key :: a, size :: Int} deriving Show

renamed row = row {key = "name"}

sizeFirst Long {size = 1, key = True} = "matched"
sizeFirst _ = "the key was not forced"

data Tagged a = forall b. Show b => Tagged a b

pattern Answer :: (Num a, Eq a) => Show b => b -> Tagged a
pattern Answer x = Tagged 42 x

pattern Payload x <- Tagged _ x

pattern Zero :: Int#
pattern Zero = 0#

pattern Pair a b = (# a, b #)

payload (Answer x) = "answer " ++ show x
payload (Payload x) = show x

reciprocal Zero = I# Zero
reciprocal n = 100 `div` I# n

main :: IO ()
main = do
  print (renamed (Long 1 'a' 2), renamed (Short 1 2 :: Row Int ()))
  putStrLn (sizeFirst (Long undefined () 2))
  print (payload (Answer 'a'), payload (Tagged 1 True))
  print (reciprocal 0#, reciprocal 4#, case Pair 1 2 of Pair a b -> a - b)
