{-# LANGUAGE CPP #-}
-- Two tasks pass a number back and forth.
import Control.Monad
#include "tasks.h"

main :: IO ()
main = runInUnboundThread $ do
  there <- newChan
  back <- newChan
  _ <- spawn (forever (receive there >>= \n -> send back $! n + 1) :: IO ())
  foldM (\n _ -> send there n >> receive back) (0 :: Int) [1 .. 300000 :: Int] >>= print
