#!/usr/bin/env whnf
-- caf�
main :: IO ()
main = do
	let größe = "λ\
		\x"
        print größe