{-# LANGUAGE GADTs, KindSignatures, RankNTypes, StandaloneDeriving, ScopedTypeVariables, TypeOperators, LambdaCase #-}
import Data.Kind (Type)
import Data.Typeable
import System.Environment (getArgs)

data Expr :: Type -> Type where
  Number :: Int -> Expr Int
  Truth :: !Bool -> Expr Bool
  Add :: Expr Int -> Expr Int -> Expr Int
  If :: Expr Bool -> Expr a -> Expr a -> Expr a
  Equal :: (Eq a, Show a) => Expr a -> Expr a -> Expr Bool
  Pair :: Expr a -> Expr b -> Expr (a, b)
  First :: Expr (a, b) -> Expr a

deriving instance Show (Expr a)

eval :: Expr a -> a
eval (Number n) = n
eval (Truth b) = b
eval (Add x y) = eval x + eval y
eval (If c t e) = if eval c then eval t else eval e
eval (Equal x y) = eval x == eval y
eval (Pair x y) = (eval x, eval y)
eval (First p) = fst (eval p)

-- The type of the `case` is known only from outside it.
literal :: Expr a -> Maybe a
literal e = Just $ case e of { Number n -> n; Truth b -> b; other -> eval other }

data Ty a where
  TInt :: Ty Int
  TDouble :: Ty Double
  TBool :: Ty Bool
  TList :: Ty a -> Ty [a]
  TPair :: Ty a -> Ty b -> Ty (a, b)
  TFun :: Ty a -> Ty b -> Ty (a -> b)

same :: Ty a -> Ty b -> Maybe (a :~: b)
same TInt TInt = Just Refl
same TBool TBool = Just Refl
same (TList a) (TList b) = do { Refl <- same a b; pure Refl }
same (TPair a b) (TPair c d) | Just Refl <- same a c, Just Refl <- same b d = Just Refl
same _ _ = Nothing

-- One parameter is a number on one path and a pair or a function on others.
{-# NOINLINE size #-}
size :: Ty a -> a -> Int
size TInt n = n
size TDouble x = round x
size TBool b = b `seq` 1
size (TList t) xs = sum (map (size t) xs)
size (TPair s t) (x, y) = size s x + size t y
size (TFun s t) f = size t (f (zero s))

{-# NOINLINE zero #-}
zero :: Ty a -> a
zero = \case
  TInt -> 0
  TDouble -> 1.5
  TBool -> False
  TList _ -> []
  TPair s t -> (zero s, zero t)
  TFun _ t -> \_ -> zero t

{-# NOINLINE keep #-}
keep :: Ty a -> a -> a
keep (TFun _ _) f = \x -> f x
keep _ x = x

{-# NOINLINE onlyPairs #-}
onlyPairs :: Ty a -> a -> Int -> Int
onlyPairs t x = go 0
  where
    go total 0 = x `seq` total
    go total n = case t of { TPair TInt TInt | (a, b) <- x -> go (total + a + b) (n - 1); _ -> go total (n - 1) }

data Some = forall a. Some (Ty a) a

asInts :: Some -> Maybe [Int]
asInts (Some t x) = case same t (TList TInt) of { Just Refl -> Just x; Nothing -> Nothing }

data Command a where
  Say :: String -> Command ()
  Ask :: {answer :: Int} -> Command Int

perform :: Command a -> IO a
perform (Say text) = putStrLn text
perform Ask {answer = n} = do { let { twice = n * 2 }; return twice }

render :: forall a. (Typeable a, Show a) => a -> String
render x = case eqT :: Maybe (a :~: String) of { Just Refl -> x; Nothing -> show x }

increment :: (a ~ Int) => a -> a
increment = (+ 1)

main :: IO ()
main = do
  n <- length <$> getArgs
  let e = If (Equal (Add (Number n) (Number 2)) (Number 2)) (First (Pair (Number 7) (Truth True))) (Number 0)
  print e
  print (eval e, eval (Pair (Truth False) e), literal (Truth True), literal e)
  let values = [Some TInt 3, Some TDouble 2.25, Some TBool True, Some (TList TInt) [1, 2], Some (TPair TInt TInt) (4, 5), Some (TFun TInt TInt) (+ 6)]
  print [(size t (keep t x), size t (zero t), onlyPairs t x (n + 3)) | Some t x <- values]
  print (map asInts values)
  perform (Ask 21) >>= perform . Say . show . increment
  putStrLn (render "plain" ++ render 'c')
