data Shape = Dot | Circle Int
  deriving Enum -- error here

main :: IO ()
main = return ()
