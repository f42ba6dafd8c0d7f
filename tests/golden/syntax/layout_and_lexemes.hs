module Main (main,) where {
import Data.List (sort, (\\));; import qualified Data.Char as C

; infixr 5 +++, `cons`
; xs +++ ys = foldr cons ys xs ; x `cons` xs = x : xs
; (f `after` g) x = f (g x)
; a --> b = not a || b {- nested {- comments -} -- end -}
; (low, high) | True = (1, 9) where unused = ()
; main = do
	print (let a = 1; b = 2 in a + b, [y | x <- [low .. high], let y = x * x, odd y])
        print (case low of 1 -> "one"; _ -> "many")
        if high > 5
        then print $ (C.toUpper `after` head) "\SO\&H\1234\&5 a\
               \b"
        else return ()
        let go 0 = []
            go n
              | even n = rest
              | otherwise = n : rest
              where rest = go (n - 1)
        do print (go 5 +++ 7 `cons` [], False --> undefined)
           print (- 2 ^ 2, (subtract 1) 3, (`div` 2) 9, (2 -) 5, sort [3, 1, 2] \\ [2])
           >> print (0x1F, 0o17, 1e2, 2.5e-1, '\'', "\^A\DEL")
}
