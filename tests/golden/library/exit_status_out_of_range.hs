-- A failure whose low byte is zero must not look like success.
import System.Exit

main :: IO ()
main = exitWith (ExitFailure 256)
