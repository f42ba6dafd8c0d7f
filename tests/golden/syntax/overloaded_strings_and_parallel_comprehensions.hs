{-# LANGUAGE OverloadedStrings, ParallelListComp, PackageImports #-}
import "base" Data.String

data Doc = Word String | Doc :+ Doc deriving (Eq, Show)
instance IsString Doc where fromString = Word

greet :: Doc -> Doc
greet "hello" = "hello" :+ "world"
greet other = other

main :: IO ()
main = do
  print (map greet ["hello", "bye"])
  putStrLn ("a" ++ "b")
  print ("c" ++ "d", case lines "x" of { ["x"] -> True; _ -> False })
  print [(x, y, z) | x <- [1 ..], odd x, let z = x * x | y <- words "p q r" | _ <- repeat ()]
