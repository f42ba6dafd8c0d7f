{-# LANGUAGE CPP #-}
-- One task hands a small record to each of a hundred others, and collects their answers, over and over.
import Control.Monad
#include "tasks.h"

data Job = Job !Int !Int

main :: IO ()
main = runInUnboundThread $ do
  answers <- newChan
  inboxes <- replicateM 100 newChan
  forM_ inboxes $ \inbox -> spawn (forever (receive inbox >>= \(Job x y) -> send answers $! x * y `rem` 1000) :: IO ())
  let deal total turn = do
        zipWithM_ (\n inbox -> send inbox $! Job turn n) [1 ..] inboxes
        foldM (\subtotal _ -> receive answers >>= \answer -> pure $! subtotal + answer) total inboxes
  foldM deal 0 [1 .. 2000] >>= print
