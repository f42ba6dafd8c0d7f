-- Show and Read for a newtype whose text leaves out its field's name, such as `Identity 1`.
module Whnf.Wrapper (showsWrapper, readsWrapper) where

showsWrapper :: Show a => String -> Int -> a -> ShowS
showsWrapper name precedence x = showParen (precedence > 10) (showString name . showChar ' ' . showsPrec 11 x)

readsWrapper :: Read a => String -> (a -> b) -> Int -> ReadS b
readsWrapper name wrap precedence = readParen (precedence > 10) $ \text ->
  [(wrap x, rest) | (token, after) <- lex text, token == name, (x, rest) <- readsPrec 11 after]
