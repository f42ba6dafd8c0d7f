import Prelude hiding (lookup)
import qualified Prelude as P
import Shapes (Shape (..), Square (..), square, (<+>))
import qualified Shapes.Square

lookup :: Square -> String
lookup Unit = "unit"
lookup other = show other

main :: IO ()
main = do
  print (area (Unit <+> square 2), Shapes.Square.area Unit)
  mapM_ (putStrLn . Main.lookup) [square 1, square 4]
  print (P.lookup 1 [(1 P.+ 0, 'a')])
