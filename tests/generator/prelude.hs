import Control.Exception
import Control.Monad
import Control.Monad.ST
import Control.Monad.Trans.Class
import Control.Monad.Trans.Cont
import Control.Monad.Trans.Reader
import Control.Monad.Trans.State.Strict
import Control.Monad.Trans.Writer.Lazy
import Data.Array
import Data.Array.ST (newArray, readArray, runSTUArray, writeArray)
import qualified Data.Array.Unboxed as Unboxed
import Data.Bits
import Data.Char
import Data.Foldable (toList)
import Data.Function (fix)
import Data.IORef
import Data.Int
import Data.List
import Data.Maybe
import Data.STRef
import Data.Word
import GHC.Exts (Double (..), Double#, Int (..), Int#, (*##), (+#), (<##))
import System.IO.Unsafe

data Record = Record {count :: !Int, ratio :: !Double, total :: Integer, pair :: !(Int, Bool)} deriving (Eq, Ord, Show)
data Tree a = Leaf | Node (Tree a) !Int a !(Tree a) deriving (Eq, Ord, Show, Functor, Foldable)
data Wide = W0 | W1 | W2 Int | W3 !Int | W4 !Int Double | W5 !(Int, Int) | W6 !Wide | W7 !Word8 deriving (Eq, Ord, Show)
data Hidden a = forall b. Hidden b (b -> a)
data Weighed = forall b. Plain b => Weighed b
data Precise = Precise Int deriving Show
instance Exception Precise
type Counter = StateT Int Maybe
type Reading = ReaderT Int IO
type Jumping = Cont Int
type Logging = Writer [Int]

{-# NOINLINE opaque #-}
opaque :: a -> a
opaque x = x

{-# NOINLINE ticks #-}
ticks :: IORef Int
ticks = unsafePerformIO (newIORef 0)

{-# NOINLINE tick #-}
tick :: a -> a
tick x = unsafePerformIO (modifyIORef' ticks (+ 1) >> return x)

{-# NOINLINE said #-}
said :: IORef [Int]
said = unsafePerformIO (newIORef [])

say :: Int -> IO ()
say n = modifyIORef said (n :)

orElse :: a -> a -> a
orElse x y = unsafePerformIO (evaluate x `catch` \(_ :: SomeException) -> return y)

onPrecise :: IO a -> IO b -> IO a
onPrecise action after = action `catch` \(e :: Precise) -> after >> throwIO e

few :: Int -> Int
few n = n `mod` 6

finite :: Double -> Double
finite d = if isNaN d || isInfinite d then 0 else d

times :: (Ord n, Num n) => n -> n -> n
times x y = if abs x > 0x100000000000000000000000000000007F then x else x * y

twice :: (a -> a) -> a -> a
twice f = f . f

repeatedly :: Monad m => Int -> (a -> m a) -> a -> m a
repeatedly n step x = if n <= 0 then return x else step x >>= repeatedly (n - 1) step

nested :: Plain a => Int -> a -> Int
nested n x = if n <= 0 then weigh x else nested (n - 1) (x, Just n)

-- | Polymorphic recursion, through ever more transformers.
layered :: Monad m => Int -> (Int -> m a) -> m a
layered n step
  | n <= 0 = step n
  | odd n = runReaderT (layered (n - 1) (\k -> ask >>= \j -> lift (step (j + k)))) n
  | otherwise = evalStateT (layered (n - 1) (\k -> modify (+ k) >> get >>= lift . step)) n

-- | Polymorphic recursion, through functions of ever more arguments.
widened :: Int -> (a -> b) -> a -> b
widened n use x = if n <= 0 then use x else widened (n - 1) (\f -> use (f n)) (\k -> k `seq` x)

both :: (forall a. a -> a) -> (b, c) -> (b, c)
both f ~(x, y) = (f x, f y)

insertTree :: Int -> a -> Tree a -> Tree a
insertTree k x Leaf = Node Leaf k x Leaf
insertTree k x (Node l j y r) = if k < j then Node (insertTree k x l) j y r else Node l j y (insertTree k x r)

-- | A value as its outermost constructor and its fields.
data Shape = Shape String [Shape]

class Show a => Plain a where
  shape :: a -> Shape
  shape x = x `seq` Shape (show x) []
  weigh, weighTwice :: a -> Int
  weigh x = x `seq` 1
  weighTwice x = weigh x + weigh [x]

instance Plain ()
instance Plain Bool where weigh = fromEnum
instance Plain Char where weigh = ord
instance Plain Double where weigh d = truncate (max (-1e9) (min 1e9 (finite d)) * 4)
instance Plain Word8 where weigh = fromIntegral
instance Plain Int32 where weigh = fromIntegral
instance Plain Word where weigh = fromIntegral
instance Plain Int where weigh = id
instance Plain Integer where weigh = fromInteger
instance Plain Precise where shape (Precise n) = Shape "Precise" [shape n]
instance Plain Record where shape (Record a b c d) = Shape "Record" [shape a, shape b, shape c, shape d]
instance Plain Wide where
  shape (W2 n) = Shape "W2" [shape n]
  shape (W4 n d) = Shape "W4" [shape n, shape d]
  shape (W5 p) = Shape "W5" [shape p]
  shape (W6 w) = Shape "W6" [shape w]
  shape w = w `seq` Shape (show w) []
instance Plain a => Plain [a] where
  shape [] = Shape "[]" []
  shape (x : xs) = Shape ":" [shape x, shape xs]
  weigh = sum . map weigh
instance Plain a => Plain (Maybe a) where
  shape = maybe (Shape "Nothing" []) (\x -> Shape "Just" [shape x])
  weighTwice = maybe 0 weigh
instance (Plain a, Plain b) => Plain (Either a b) where
  shape = either (\x -> Shape "Left" [shape x]) (\x -> Shape "Right" [shape x])
instance (Plain a, Plain b) => Plain (a, b) where
  shape (a, b) = Shape "," [shape a, shape b]
  weigh ~(a, b) = weigh a - weigh b
instance Plain a => Plain (Tree a) where
  shape Leaf = Shape "Leaf" []
  shape (Node l k x r) = Shape "Node" [shape l, shape k, shape x, shape r]

-- | Shows the parts that are defined, and `!` for each that is not.
{-# NOINLINE render #-}
render :: Int -> Shape -> IO String
render 0 _ = return "..."
render depth s = try (evaluate s) >>= \outcome -> case outcome of
  Left (_ :: SomeException) -> return "!"
  Right (Shape name []) -> return name
  Right (Shape name fields) -> (\parts -> "(" ++ unwords (name : parts) ++ ")") <$> mapM (render (depth - 1)) fields

-- | Prints a result with its effects and, after a tab, how many ticks were evaluated for it.
{-# NOINLINE check #-}
check :: IO Shape -> IO ()
check action = do
  writeIORef ticks 0
  writeIORef said []
  outcome <- try action
  effects <- readIORef said
  text <- either (\(_ :: SomeException) -> return "!") (\s -> render 12 (Shape "" [s, shape effects])) outcome
  n <- readIORef ticks
  putStrLn (text ++ "\t" ++ show n)

value :: Plain a => a -> IO ()
value x = check (return (shape x))

effect :: Plain a => IO a -> IO ()
effect action = check (either (\(e :: Precise) -> shape e) shape <$> try action)
