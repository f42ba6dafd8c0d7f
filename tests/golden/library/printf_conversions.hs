-- Every flag, modifier and conversion of printf, and its complaints.
import Data.Int
import Data.Word
import Probe
import System.IO
import Text.Printf

newtype Celsius = Celsius Double
instance PrintfArg Celsius where
  formatArg (Celsius degrees) field = formatRealFloat degrees (vFmt 'f' field) . showChar 'C'

row :: PrintfArg a => [a] -> String -> IO ()
row values format = outcome (format ++ " " ++ concatMap (printf (format ++ "|")) values)

main :: IO ()
main = do
  mapM_ (row [0, 0.05, 0.5, 12.5, 1234.5678, 1e7, -1e-5, 1 / 0, 0 / 0, -0 :: Double])
    (words "%g %.2g %G %e %.0e %#.0f %v %10g %F %08.1f %+f %.0g %#.0g %-7.1f %d %lf")
  mapM_ (row [0, 65, -3 :: Int])
    (words "%x %u %#o %#b %#X %hhx %hd %hu %lx %llx %.0d %#08x %08.3d %-08d %0-8d %+u %i %#.4x %+.0d %c %s %5% %.1c")
  mapM_ (row ["", "text"]) (words "%s %3s %-6s %06s %.2s %5.1v %d")
  mapM_ (row "a\955") (words "%c %3c %-3v %d %x %s")
  mapM_ (\text -> outcome (text :: String))
    [ printf "%x" (-1 :: Integer), printf "%hx %u %v" (-1 :: Integer) (-1 :: Int8) (3 :: Word8), printf "%hhx" (-300 :: Int)
    , printf "%*d|%.*f|% d" (-5 :: Int) (1 :: Int) (2 :: Int) (1 :: Double) (7 :: Int), printf "%d %d" 'a', printf "%d" 'a' 'b'
    , printf "%" 'a', printf "%.1v 100%%" (Celsius 21.55), take 3 (printf "%s" (cycle "ab")) ]
  result <- hPrintf stdout "%s\n" "to a handle"
  print result
