-- Two local functions, of which only the small one is kept. With `--conv closures=shared` they are one object,
-- so each kept label holds on to the readings that only `total` needed. Compare:
--     whnf leak examples/shared-leak.hs
--     whnf leak --conv closures=shared examples/shared-leak.hs
import Control.Monad (foldM)

{-# NOINLINE sensor #-}
sensor :: Int -> IO (Int -> Int, String -> String)
sensor number = do
  let readings = [number .. number + 20000]
      total from = sum (drop from readings)
      label text = text ++ show number
  return (total, label)

main :: IO ()
main = do
  let step (checksum, labels) number = do
        (total, label) <- sensor number
        let checksum' = checksum + total 1
        checksum' `seq` label `seq` return (checksum', label : labels)
  (checksum, labels) <- foldM step (0, []) [1 .. 40]
  print checksum
  putStrLn (foldr id "" (take 3 labels))
