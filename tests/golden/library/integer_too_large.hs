-- A power that could never fit is refused before any of it is computed.
main :: IO ()
main = do
  print (1 ^ (2 ^ 40) :: Integer)
  print (2 ^ (2 ^ 40) > (0 :: Integer))
