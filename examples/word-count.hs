-- The commonest words of the standard input, which is read lazily.
import Data.Char (isAlpha, toLower)
import Data.List (sortOn)
import qualified Data.Map.Strict as Map
import Data.Ord (Down (..))
import Text.Printf (printf)

frequencies :: String -> Map.Map String Int
frequencies text = Map.fromListWith (+) [(word, 1) | word <- words (map letter text)]
  where
    letter c = if isAlpha c then toLower c else ' '

main :: IO ()
main = do
  text <- getContents
  mapM_ (\(word, count) -> printf "%4d %s\n" count word) (take 3 (sortOn (Down . snd) (Map.toList (frequencies text))))
