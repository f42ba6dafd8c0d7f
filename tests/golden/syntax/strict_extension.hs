{-# LANGUAGE Strict #-}
import Control.Exception

data Pair = Pair Int ~Int

topLevel :: Int
topLevel = undefined

forces :: String -> (() -> a) -> IO ()
forces name f = do
  outcome <- try (evaluate (f ()))
  putStrLn (name ++ either (\(ErrorCall _) -> " is strict") (\ ~_ -> " is lazy") outcome)

main :: IO ()
main = do
  forces "a parameter" (\_ -> (\_ -> ()) topLevel)
  forces "a parameter with a tilde" (\_ -> (\ ~_ -> ()) topLevel)
  forces "a let" (\_ -> let _unused = topLevel + 1 in ())
  forces "a let with a tilde" (\_ -> let ~_unused = topLevel + 1 in ())
  forces "a pattern binding" (\_ -> let (_, _) = undefined :: (Int, Int) in ())
  forces "a nested pattern" (\_ -> case (topLevel, ()) of (_, unit) -> unit)
  forces "a field" (\_ -> Pair topLevel 1)
  forces "a field with a tilde" (\_ -> Pair 1 topLevel)
