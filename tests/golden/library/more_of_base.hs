import Control.Concurrent
import Control.Exception
import Data.Bifoldable
import Data.Bitraversable
import Data.Dynamic
import Data.Fixed
import Data.Functor.Classes
import Data.Functor.Contravariant
import Data.Functor.Product
import Data.Functor.Sum
import Data.List (sortBy)
import Data.Version
import System.Console.GetOpt

newtype Fix f = Fix (f (Fix f))
instance Eq1 f => Eq (Fix f) where Fix a == Fix b = eq1 a b
instance Ord1 f => Ord (Fix f) where compare (Fix a) (Fix b) = compare1 a b
instance Show1 f => Show (Fix f) where showsPrec d (Fix a) = showsUnaryWith showsPrec1 "Fix" d a

options :: [OptDescr String]
options =
  [ Option "v" ["verbose", "very"] (NoArg "verbose") "Say more\nand more"
  , Option "V?" ["version"] (NoArg "version") ""
  , Option "o" ["output"] (ReqArg ("output " ++) "FILE") "Where to"
  , Option "l" ["level"] (OptArg show "N") "How much" ]

main :: IO ()
main = do
  print (bifoldMap show reverse (1, "ab"), bisum (2, 3), biList (Left 1), bitraverse (\x -> [x, 2]) (: "c") (1, 'b'))
  print [(fromDynamic d :: Maybe Int, fromDyn d 'x', d) | d <- [toDyn (1 :: Int), toDyn 'c', toDyn [not]]]
  print (5.5 `mod'` 2, (-5.5) `divMod'` 2 :: (Int, Double), 1 / 3 :: Centi, Just (-1.5 * 1.5 :: Deci), 7 :: Uni)
  print (showFixed True (2.5 :: Milli), [0.1, 0.3 .. 0.8 :: Deci], read "-3.14159" :: Centi, round (2.5 :: Micro))
  let two = Fix (Just (Fix Nothing))
  print (two, two == two, compare two (Fix Nothing), Fix [Fix [], Fix []], liftEq (==) (Left 1) (Right 'a'))
  print (sortBy (getComparison (contramap length defaultComparison <> defaultComparison)) (words "bb c a"))
  print (getPredicate (length >$< Predicate even) "ab", (+ 1) <$> Pair [1] (Just 2), sum (InR [1, 2] :: Sum Maybe [] Int))
  putStrLn (showVersion (makeVersion [1, 2]))
  putStr (usageInfo "Usage:" options)
  mapM_ (print . getOpt Permute options . words)
    ["-vofile a --lev=3 -l -- -v", "--ver --output", "-xv --nope --version=1 - -o f", "--output= -l2 -o"]
  print (getOpt RequireOrder options (words "-v a -v"), getOpt (ReturnInOrder id) options (words "a -v b"))
  box <- newMVar (1 :: Int)
  threadDelay 100
  modifyMVar_ box (pure . (+ 1)) >> (,,) <$> swapMVar box 5 <*> tryPutMVar box 6 <*> takeMVar box >>= print
  (,) <$> isEmptyMVar box <*> tryReadMVar box >>= print
