-- Generated documents take the usual layouts, in each mode.
import Data.List (foldl')
import Prelude hiding ((<>))
import Probe
import Text.PrettyPrint

-- A document made from a list of numbers.
document :: [Int] -> Doc
document [] = empty
document [n] = text (replicate (n `mod` 5) 'x')
document (n : rest) = combine (n `mod` 11) (map document (pieces rest))
  where
    pieces [] = []
    pieces numbers@(m : _) = let (piece, others) = splitAt (1 + m `mod` 7) numbers in piece : pieces others
    combine choice = ([sep, fsep, cat, fcat, vcat, hsep, nest 2 . sep, nest 7 . vcat, foldr ($+$) empty, parens . fsep . punctuate comma, hcat] !! choice)

main :: IO ()
main = do
  let call name = hang (text name) 2 . parens . fsep . punctuate comma
      sample = call "outer" [call "inner" (map int [1000 .. 1009]), text "a" $$ nest 3 (text "b"), empty, quotes (double 1.5)]
  mapM_ (\columns -> putStrLn (renderStyle style {lineLength = columns} sample)) [20, 50, 200]
  mapM_ (\how -> print (renderStyle style {mode = how} sample)) [LeftMode, OneLineMode]
  let digest = foldl' (\total c -> (total * 31 + fromEnum c) `mod` 1000003) 0
  print [digest (concat [renderStyle style {lineLength = columns} (document numbers) | numbers <- samples]) | columns <- [5, 12, 30, 80]]
