-- Call stacks are not passed as arguments, so the constraint always holds and the stack is always empty.
module GHC.Stack (HasCallStack, CallStack, callStack, emptyCallStack, prettyCallStack, withFrozenCallStack) where

class HasCallStack
instance HasCallStack

data CallStack = EmptyCallStack

callStack, emptyCallStack :: CallStack
callStack = EmptyCallStack
emptyCallStack = EmptyCallStack

prettyCallStack :: CallStack -> String
prettyCallStack EmptyCallStack = ""

withFrozenCallStack :: a -> a
withFrozenCallStack x = x
