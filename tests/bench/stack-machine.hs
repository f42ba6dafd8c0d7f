-- Stresses IO: a bytecode machine on IORefs and a boxed mutable array, with exceptions and cleanup handlers.
{-# LANGUAGE RecordWildCards #-}
module Main (main) where

import Control.Exception
import Control.Monad
import Data.Array
import Data.Array.IO
import Data.IORef
import System.Environment (getArgs)

data Op = Push Int | Load Int | Store Int | Add | Mul | Rem | Less | JumpIf Int | Halt
data Trap = Halted | Underflowed | Odd Int deriving Show
instance Exception Trap

data Machine = Machine { counter :: IORef Int, stack :: IORef [Int], memory :: IOArray Int Int }

execute :: Array Int Op -> Machine -> IO ()
execute program Machine {..} = forever $ do
  at <- readIORef counter
  writeIORef counter $! at + 1
  case program ! at of
    Push n -> push n
    Load i -> readArray memory i >>= push
    Store i -> pop >>= writeArray memory i
    Add -> binary (+)
    Mul -> binary (*)
    Rem -> binary rem
    Less -> binary (\a b -> fromEnum (a < b))
    JumpIf target -> pop >>= \c -> when (c /= 0) (writeIORef counter target)
    Halt -> throwIO Halted
  where
    push n = n `seq` modifyIORef' stack (n :)
    pop = readIORef stack >>= \values -> case values of
      n : rest -> n <$ writeIORef stack rest
      [] -> throwIO Underflowed
    binary f = do { b <- pop; a <- pop; push (f a b) }

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let code = [Load 1, Push 31, Mul, Load 0, Add, Push 1000003, Rem, Store 1,
              Load 0, Push 1, Add, Store 0, Load 0, Push n, Less, JumpIf 0, Halt]
  machine <- Machine <$> newIORef 0 <*> newIORef [] <*> newArray (0, 1) 0
  outcome <- try (execute (listArray (0, length code - 1) code) machine)
  total <- readArray (memory machine) 1
  print (outcome :: Either Trap (), total)
  cleaned <- newIORef (0 :: Int)
  caught <- newIORef 0
  forM_ [1 .. n] $ \i -> (when (odd i) (throwIO (Odd i)) `finally` modifyIORef' cleaned (+ 1))
    `catch` \trap -> case trap of { Odd k -> modifyIORef' caught (+ k); _ -> throwIO trap }
  mapM readIORef [cleaned, caught] >>= print
