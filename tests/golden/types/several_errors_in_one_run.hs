data Person = Person {name :: String, age :: Int}

average :: [Int] -> Double
average xs = sum xs -- error here

alice :: Person
alice = Person {name = "Alice", age = "thirty"}

first :: a -> b -> a
first _ y = y

describe :: a -> String
describe x = show x

main :: IO ()
main = putStrLn getLine
