-- Lazy immutable arrays: the functions of Data.Array.IArray, at the one type Array.
module Data.Array (module Data.Array, module Data.Ix, Array) where

import Data.Ix
import Whnf.Array.Immutable (Array)
import qualified Whnf.Array.Immutable as Any

infixl 9 !, //

array :: Ix i => (i, i) -> [(i, e)] -> Array i e
array = Any.array

listArray :: Ix i => (i, i) -> [e] -> Array i e
listArray = Any.listArray

accumArray :: Ix i => (e -> x -> e) -> e -> (i, i) -> [(i, x)] -> Array i e
accumArray = Any.accumArray

(!) :: Ix i => Array i e -> i -> e
(!) = (Any.!)

bounds :: Array i e -> (i, i)
bounds = Any.bounds

indices :: Ix i => Array i e -> [i]
indices = Any.indices

elems :: Array i e -> [e]
elems = Any.elems

assocs :: Ix i => Array i e -> [(i, e)]
assocs = Any.assocs

(//) :: Ix i => Array i e -> [(i, e)] -> Array i e
(//) = (Any.//)

accum :: Ix i => (e -> x -> e) -> Array i e -> [(i, x)] -> Array i e
accum = Any.accum

ixmap :: (Ix i, Ix j) => (i, i) -> (i -> j) -> Array j e -> Array i e
ixmap = Any.ixmap
