-- Stresses a stack of monad transformers: Hindley-Milner inference over generated terms.
module Main (main) where

import Control.Monad.Except
import Control.Monad.Reader
import Control.Monad.State.Strict
import qualified Data.IntMap as IntMap
import Data.List (foldl', nub, (\\))
import qualified Data.Map as Map
import System.Environment (getArgs)

data Term = Var String | Lit Int | App Term Term | Lam String Term | Let String Term Term | Pair Term Term
data Type = Meta Int | Number | Type :-> Type | Product Type Type
data Scheme = Forall [Int] Type
data Store = Store { next :: !Int, solved :: !(IntMap.IntMap Type) }
type Infer = ReaderT (Map.Map String Scheme) (StateT Store (Except String))

fresh :: Infer Type
fresh = state (\s -> (Meta (next s), s { next = next s + 1 }))

zonk :: Type -> Infer Type
zonk t@(Meta v) = gets (IntMap.lookup v . solved) >>= maybe (return t) zonk
zonk (a :-> b) = (:->) <$> zonk a <*> zonk b
zonk (Product a b) = Product <$> zonk a <*> zonk b
zonk t = return t

metas :: Type -> [Int]
metas (Meta v) = [v]
metas (a :-> b) = metas a ++ metas b
metas (Product a b) = metas a ++ metas b
metas Number = []

unify :: Type -> Type -> Infer ()
unify left right = join (go <$> zonk left <*> zonk right)
  where
    go (Meta a) (Meta b) | a == b = return ()
    go (Meta a) t | a `elem` metas t = throwError "infinite"
                  | otherwise = modify (\s -> s { solved = IntMap.insert a t (solved s) })
    go t m@(Meta _) = go m t
    go Number Number = return ()
    go (a :-> b) (c :-> d) = unify a c >> unify b d
    go (Product a b) (Product c d) = unify a c >> unify b d
    go _ _ = throwError "mismatch"

infer :: Term -> Infer Type
infer (Lit _) = return Number
infer (Var x) = asks (Map.lookup x) >>= maybe (throwError x) instantiate
  where instantiate (Forall vs t) = (\ms -> rename (zip vs ms) t) <$> mapM (const fresh) vs
        rename s t@(Meta v) = maybe t id (lookup v s)
        rename s (a :-> b) = rename s a :-> rename s b
        rename s (Product a b) = Product (rename s a) (rename s b)
        rename _ t = t
infer (Pair a b) = Product <$> infer a <*> infer b
infer (Lam x body) = fresh >>= \t -> (t :->) <$> local (Map.insert x (Forall [] t)) (infer body)
infer (App f a) = do
  function <- infer f
  argument <- infer a
  result <- fresh
  (result <$ unify function (argument :-> result)) `catchError` const (return argument)
infer (Let x e body) = do
  t <- infer e >>= zonk
  outer <- asks Map.elems >>= mapM (\(Forall vs s) -> (\\ vs) . nub . metas <$> zonk s)
  local (Map.insert x (Forall (nub (metas t) \\ concat outer) t)) (infer body)

term :: Int -> Int -> [String] -> Term
term depth seed scope
  | depth == 0 = if null scope || s `rem` 4 == 0 then Lit s else Var (scope !! (s `quot` 4 `rem` length scope))
  | otherwise = case s `rem` 7 of
      k | k < 2 -> Lam name (sub 1 (name : scope))
        | k < 4 -> App (Lam name (sub 1 (name : scope))) (sub 2 scope)
        | k < 5 -> App (sub 1 scope) (sub 2 scope)
        | k < 6 -> Let name (sub 1 scope) (sub 2 (name : scope))
      _ -> Pair (sub 1 scope) (sub 2 scope)
  where s = seed * 48271 `rem` 2147483647
        name = 'v' : show depth
        sub k = term (depth - 1) (s + k)

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let check i = runExcept (evalStateT (runReaderT (infer (term 7 i []) >>= zonk) Map.empty) (Store 0 IntMap.empty))
  print (foldl' (\total i -> total + either length (length . metas) (check i)) 0 [1 .. n])
