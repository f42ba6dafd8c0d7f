-- Task-local storage. Each task evaluates its own top-level constants, so `slots` is a table that belongs to one task.
-- A key is a number that the compiler gives to one `tasklocal` declaration, and that declaration fixes its type.
module Whnf.Task.Local (getLocal, setLocal, unsetLocal) where

import Whnf.Base

data Anything

-- A key's binary digits, from the lowest, are the path to its slot.
data Slots = Empty | Node !(Maybe Anything) !Slots !Slots

slots :: IORef Slots
slots = unsafePerformIO (newIORef Empty)
{-# NOINLINE slots #-}

look :: Int -> Slots -> Maybe Anything
look _ Empty = Nothing
look path (Node here evens odds)
  | path == 0 = here
  | otherwise = look (path `quot` 2) (if even path then evens else odds)

put :: Int -> Maybe Anything -> Slots -> Slots
put path value Empty = put path value (Node Nothing Empty Empty)
put path value (Node here evens odds)
  | path == 0 = Node value evens odds
  | even path = Node here (put (path `quot` 2) value evens) odds
  | otherwise = Node here evens (put (path `quot` 2) value odds)

-- These two are never inlined, or an action could capture its parent's table.

getLocal :: Key a -> IO (Maybe a)
getLocal (Key path) = IO (\s -> case unIO (readIORef slots) s of
  (# s', table #) -> case look path table of !found -> (# s', unsafeCoerce# found #))
{-# NOINLINE getLocal #-}

replace :: Key a -> Maybe a -> IO ()
replace (Key path) value = IO (\s -> unIO (modifyIORef' slots (put path (unsafeCoerce# value))) s)
{-# NOINLINE replace #-}

setLocal :: Key a -> a -> IO ()
setLocal key value = replace key (Just value)

unsetLocal :: Key a -> IO ()
unsetLocal key = replace key Nothing
