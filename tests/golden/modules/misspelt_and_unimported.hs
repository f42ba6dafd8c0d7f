main :: IO ()
main = do
  let total = 3
  print totl -- error here
  counter <- newIORef total
  putStrln "done"
