whole :: Int
~whole = 7

(first, ~(second, ~[third, _])) = (second + 1, (third * 2, [whole, undefined]))

(used, ~(Just unused)) = ('u', Nothing)

main :: IO ()
main = print (whole, first, second, third, used)
