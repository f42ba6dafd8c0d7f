-- Bool, Maybe, Either, tuples, and the combinators on functions.

infixr 9 .
infixr 3 &&
infixr 2 ||
infixr 0 $, $!
infixl 0 `on`

data Bool = False | True
  deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)

isTrue# :: Int# -> Bool
isTrue# 0# = False
isTrue# _ = True
{-# INLINE isTrue# #-}

(&&), (||) :: Bool -> Bool -> Bool
a && b = if a then b else False
a || b = if a then True else b

not :: Bool -> Bool
not a = if a then False else True

otherwise :: Bool
otherwise = True

data Maybe a = Nothing | Just a
  deriving (Eq, Ord, Show, Read)

maybe :: b -> (a -> b) -> Maybe a -> b
maybe absent _ Nothing = absent
maybe _ present (Just x) = present x

fromMaybe :: a -> Maybe a -> a
fromMaybe absent Nothing = absent
fromMaybe _ (Just x) = x

isJust, isNothing :: Maybe a -> Bool
isJust Nothing = False
isJust _ = True
isNothing Nothing = True
isNothing _ = False

data Either a b = Left a | Right b
  deriving (Eq, Ord, Show, Read)

either :: (a -> c) -> (b -> c) -> Either a b -> c
either left _ (Left x) = left x
either _ right (Right y) = right y

fst :: (a, b) -> a
fst (x, _) = x

snd :: (a, b) -> b
snd (_, y) = y

curry :: ((a, b) -> c) -> a -> b -> c
curry f x y = f (x, y)

uncurry :: (a -> b -> c) -> (a, b) -> c
uncurry f pair = f x y
  where (x, y) = pair

id :: a -> a
id x = x

const :: a -> b -> a
const x _ = x

asTypeOf :: a -> a -> a
asTypeOf x _ = x

(.) :: (b -> c) -> (a -> b) -> a -> c
(.) f g = \x -> f (g x)
{-# INLINE (.) #-}

flip :: (a -> b -> c) -> b -> a -> c
flip f x y = f y x

($), ($!) :: (a -> b) -> a -> b
f $ x = f x
f $! x = case x of !value -> f value

on :: (b -> b -> c) -> (a -> b) -> a -> a -> c
on combine key = \x y -> combine (key x) (key y)

fix :: (a -> a) -> a
fix f = knot
  where knot = f knot

until :: (a -> Bool) -> (a -> a) -> a -> a
until done step = go
  where go x = if done x then x else go (step x)

-- Promises the optimiser that the lambda it is given is entered at most once.
oneShot :: (a -> b) -> a -> b
oneShot f = f

-- Hides from the optimiser that its argument is evaluated.
lazy :: a -> a
lazy x = x
{-# NOINLINE lazy #-}

-- What a `tasklocal` declaration binds: a number of its own, at the type that was declared.
newtype Key a = Key Int
