import Text.PrettyPrint

main :: IO ()
main = do
  let stairs = vcat [nest (4 * n) (int n <+> sep [text "left", text "right"]) | n <- [0 .. 5] ++ [4, 2, 0]]
  putStrLn (renderStyle (Style ZigZagMode 30 1.5) stairs)
  print (fullRender PageMode 20 1 (\piece rest -> size piece + rest) 0 stairs)
  where
    size (Chr _) = 1
    size (Str string) = length string
    size (PStr string) = length string
