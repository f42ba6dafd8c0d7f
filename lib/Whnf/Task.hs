-- Tasks that share no mutable state, and the channels between them. See docs/tasks.md.
module Whnf.Task
  ( Task, spawn, spawnLinked, spawnWith, spawnLimited, await, kill, yield, sleep, parallelMap, threadCount
  , Chan, newChan, newBoundedChan, send, receive, receiveTimeout
  , Key, getLocal, setLocal, unsetLocal
  , Atomic, newAtomic, readAtomic, writeAtomic, addAtomic, cas
  ) where

import Whnf.Base
import Whnf.Fault.Type
import Whnf.Region (liftIO, withRegionLimit)
import Whnf.Task.Local

-- Waiting

-- How a wait ended, by the runtime's number for it. False is a timeout.
waited :: (State# RealWorld -> Status) -> IO Bool
waited wait = IO (\s -> case wait s of
  (# s', 0# #) -> (# s', True #)
  (# s', 1# #) -> (# s', False #)
  (# s', _ #) -> unIO (throwIO Deadlock) s')
{-# INLINE waited #-}

command :: (State# RealWorld -> State# RealWorld) -> IO ()
command run = IO (\s -> case run s of s' -> (# s', () #))
{-# INLINE command #-}

yield :: IO ()
yield = command (\s -> yieldTask# s)

-- In microseconds.
sleep :: Int -> IO ()
sleep (I# time) = command (\s -> sleepTask# time s)

-- Tasks

data Task a = Task Shared#

instance Eq (Task a) where
  Task a == Task b = isTrue# (sameShared# a b)

spawn, spawnLinked :: IO a -> IO (Task a)
spawn action = start 0# action
spawnLinked action = start 1# action

start :: Int# -> IO a -> IO (Task a)
start isLinked action = IO (\s -> case spawn# (\s' -> live action s') isLinked notSendable s of
  (# s', task #) -> (# s', Task task #))

-- What is raised by the use of something that a closure captured, but that could not travel with it.
notSendable :: SomeException
notSendable = SomeException NotSendable

-- All that a task does. It starts masked, so that nothing escapes the handler.
live :: IO a -> State# RealWorld -> (# State# RealWorld, () #)
live action s = catch# work die s
  where
    work s0 = case unIO action (setMaskingState# 0# s0) of
      (# s1, result #) -> case finishTask# result notSendable s1 of
        (# s2, fault #) -> unIO (checkFault fault) (setMaskingState# 2# s2)
{-# NOINLINE live #-}

-- Showing an exception may raise another, which is then the one reported.
die :: SomeException -> State# RealWorld -> (# State# RealWorld, () #)
die exception s = catch# (\s' -> unIO (command (failTask# (packText (take 4000 (show exception))))) s') die s

spawnWith :: a -> (a -> IO b) -> IO (Task b)
spawnWith argument action = do
  inbox <- newChan
  send inbox argument
  spawn (receive inbox >>= action)

-- The task gets HeapLimit when more than that many of the bytes that it allocates are live.
spawnLimited :: Int -> IO a -> IO (Task a)
spawnLimited !bytes action = spawn (withRegionLimit bytes (liftIO action))

await :: Task a -> IO a
await (Task task) = waited (\s -> awaitTask# task s) >> IO (\s -> case taskHasFailed# task s of
  (# s1, 0# #) -> taskResult# task s1
  (# s1, _ #) -> case taskFailure# task s1 of (# s2, reason #) -> unIO (throwIO (TaskFailed (unpackText reason []))) s2)

-- Returns at once; `await` tells when the task's cleanup is over.
kill :: Task a -> IO ()
kill (Task task) = command (\s -> killTask# task s)

threadCount :: IO Int
threadCount = IO (\s -> case threadCount# s of (# s', count #) -> (# s', I# count #))

-- Each task copies what the function captures, so there are only a few for each thread.
parallelMap :: (a -> b) -> [a] -> IO [b]
parallelMap f items = do
  threads <- threadCount
  let size = 1 + (length items - 1) `quot` (8 * threads)
      scatter tasks [] = concat <$> mapM await (reverse tasks)
      scatter tasks remaining = case chunk size [] remaining of
        (# part, rest #) -> bracket (spawn (pure (map f part))) kill (\task -> scatter (task : tasks) rest)
  scatter [] items

-- The first part is built at once, so that it does not hold on to the second.
chunk :: Int -> [a] -> [a] -> (# [a], [a] #)
chunk count taken (item : rest) | count > 0 = chunk (count - 1) (item : taken) rest
chunk _ taken rest = case reverse taken of !part -> (# part, rest #)

-- Channels

data Chan a = Chan Shared#

instance Eq (Chan a) where
  Chan a == Chan b = isTrue# (sameShared# a b)

newChan :: IO (Chan a)
newChan = IO (\s -> case newChannel# 0# s of (# s', channel #) -> (# s', Chan channel #))

-- A sender waits while it holds that many messages.
newBoundedChan :: Int -> IO (Chan a)
newBoundedChan bound@(I# places)
  | bound < 1 = throwIO (ErrorCallWithLocation "Whnf.Task.newBoundedChan: the bound must be at least 1" "")
  | otherwise = IO (\s -> case newChannel# places s of (# s', channel #) -> (# s', Chan channel #))

send :: Chan a -> a -> IO ()
send (Chan channel) message = IO (\s -> case sendMessage# channel message notSendable s of
  (# s', 0# #) -> (# s', () #)
  (# s', fault #) -> unIO (if isTrue# (fault <# 0#) then throwIO Deadlock else checkFault fault) s')

receive :: Chan a -> IO a
receive (Chan channel) = waited (\s -> awaitMessage# channel -1# s) >> IO (\s -> openMessage# s)

-- Waits for that many microseconds at most, or for ever if that is negative.
receiveTimeout :: Int -> Chan a -> IO (Maybe a)
receiveTimeout (I# time) (Chan channel) = do
  hasArrived <- waited (\s -> awaitMessage# channel time s)
  if hasArrived then Just <$> IO (\s -> openMessage# s) else pure Nothing

-- Atomics

data Atomic = Atomic Shared#

instance Eq Atomic where
  Atomic a == Atomic b = isTrue# (sameShared# a b)

newAtomic :: Int -> IO Atomic
newAtomic (I# initial) = IO (\s -> case newAtomic# initial s of (# s', atomic #) -> (# s', Atomic atomic #))

readAtomic :: Atomic -> IO Int
readAtomic (Atomic atomic) = IO (\s -> case readAtomic# atomic s of (# s', value #) -> (# s', I# value #))

writeAtomic :: Atomic -> Int -> IO ()
writeAtomic (Atomic atomic) (I# value) = command (\s -> writeAtomic# atomic value s)

-- Gives the value from before.
addAtomic :: Atomic -> Int -> IO Int
addAtomic (Atomic atomic) (I# more) = IO (\s -> case addAtomic# atomic more s of (# s', old #) -> (# s', I# old #))

-- Stores the second number if it holds the first, and tells whether it did.
cas :: Atomic -> Int -> Int -> IO Bool
cas (Atomic atomic) (I# expected) (I# wanted) = IO (\s -> case casAtomic# atomic expected wanted s of
  (# s', 0# #) -> (# s', False #)
  (# s', _ #) -> (# s', True #))
