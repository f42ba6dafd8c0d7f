-- When showing an uncaught exception raises another, that one is reported, after the output so far.
main :: IO ()
main = putStr "before" >> errorWithoutStackTrace (error "inner")
