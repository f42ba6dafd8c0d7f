-- Parsers that commit to a branch once it has consumed input, after Leijen and Meijer (2001).
module Text.Parsec.Prim
  ( ParsecT, Parsec, State (..), Stream (..), runParserT, runPT, runParser, runP, parse, parseTest
  , parserReturn, parserBind, parserFail, parserZero, parserPlus, unexpected, (<|>), (<?>), label, labels, try, lookAhead
  , token, tokens, tokenPrim, many, skipMany, getParserState, setParserState, updateParserState
  , getPosition, setPosition, getInput, setInput, getState, putState, setState, modifyState, updateState
  ) where

import qualified Control.Applicative as Applicative
import Control.Monad
import Control.Monad.Error.Class
import Control.Monad.Reader.Class
import Control.Monad.State.Class (MonadState (..))
import Control.Monad.Trans
import qualified Data.ByteString.Char8 as Bytes
import Data.Functor.Identity
import qualified Data.Text as Text
import Text.Parsec.Error
import Text.Parsec.Pos

infix 0 <?>
infixr 1 <|>

data State s u = State {stateInput :: s, statePos :: !SourcePos, stateUser :: !u}

-- A success carries the error that it would have been had it gone on, for the next failure to add to.
type Succeed s u m a r = a -> State s u -> ParseError -> m r
type Fail m r = ParseError -> m r

-- It goes on in one of four ways: having consumed input, and then having consumed none.
newtype ParsecT s u m a = ParsecT
  {run :: forall r. State s u -> Succeed s u m a r -> Fail m r -> Succeed s u m a r -> Fail m r -> m r}

type Parsec s u = ParsecT s u Identity

class Monad m => Stream s m t | s -> t where uncons :: s -> m (Maybe (t, s))

instance Monad m => Stream [t] m t where uncons = \case { [] -> pure Nothing; t : rest -> pure (Just (t, rest)) }
instance Monad m => Stream Text.Text m Char where uncons = pure . Text.uncons
instance Monad m => Stream Bytes.ByteString m Char where uncons = pure . Bytes.uncons

instance Functor (ParsecT s u m) where
  fmap f p = ParsecT (\s ate choked passed failed -> run p s (ate . f) choked (passed . f) failed)

instance Applicative (ParsecT s u m) where { pure = parserReturn; (<*>) = ap; p *> q = p >>= const q }
instance Monad (ParsecT s u m) where (>>=) = parserBind
instance MonadFail (ParsecT s u m) where fail = parserFail
instance Applicative.Alternative (ParsecT s u m) where { empty = parserZero; (<|>) = parserPlus }
instance MonadPlus (ParsecT s u m)
instance Semigroup a => Semigroup (ParsecT s u m a) where (<>) = Applicative.liftA2 (<>)
instance Monoid a => Monoid (ParsecT s u m a) where mempty = pure mempty
instance MonadTrans (ParsecT s u) where lift action = ParsecT (\s _ _ passed _ -> action >>= \x -> passed x s (unknown s))
instance MonadIO m => MonadIO (ParsecT s u m) where liftIO = lift . liftIO
instance MonadState v m => MonadState v (ParsecT s u m) where { get = lift get; put = lift . put }
instance MonadReader v m => MonadReader v (ParsecT s u m) where { ask = lift ask; local f p = reflect (local f . reify p) }
instance MonadError e m => MonadError e (ParsecT s u m) where
  throwError = lift . throwError
  catchError p handler = reflect (\s -> reify p s `catchError` \e -> reify (handler e) s)

-- Whether it consumed input, and how it ended.
type Reply s u a = (Bool, Either ParseError (a, State s u, ParseError))

reify :: Monad m => ParsecT s u m a -> State s u -> m (Reply s u a)
reify p s = run p s (succeed True) (failWith True) (succeed False) (failWith False)
  where
    succeed hasEaten x s' hint = pure (hasEaten, Right (x, s', hint))
    failWith hasEaten failure = pure (hasEaten, Left failure)

reflect :: Monad m => (State s u -> m (Reply s u a)) -> ParsecT s u m a
reflect action = ParsecT $ \s ate choked passed failed -> action s >>= \(hasEaten, outcome) -> case outcome of
  Left failure -> (if hasEaten then choked else failed) failure
  Right (x, s', hint) -> (if hasEaten then ate else passed) x s' hint

runParserT, runPT :: Stream s m t => ParsecT s u m a -> u -> SourceName -> s -> m (Either ParseError a)
runParserT p user name input = fmap (\(x, _, _) -> x) . snd <$> reify p (State input (initialPos name) user)
runPT = runParserT

runParser, runP :: Stream s Identity t => Parsec s u a -> u -> SourceName -> s -> Either ParseError a
runParser p user name = runIdentity . runParserT p user name
runP = runParser

parse :: Stream s Identity t => Parsec s () a -> SourceName -> s -> Either ParseError a
parse p = runParser p ()

parseTest :: (Stream s Identity t, Show a) => Parsec s () a -> s -> IO ()
parseTest p = either (\failure -> putStrLn ("parse error at " ++ show failure)) print . parse p ""

unknown :: State s u -> ParseError
unknown = newErrorUnknown . statePos

parserReturn :: a -> ParsecT s u m a
parserReturn x = ParsecT (\s _ _ passed _ -> passed x s (unknown s))

parserBind :: ParsecT s u m a -> (a -> ParsecT s u m b) -> ParsecT s u m b
parserBind p next = ParsecT $ \s ate choked passed failed ->
  let continue good bad x s' hint
        | errorIsUnknown hint = run (next x) s' ate choked good bad
        | otherwise = run (next x) s' ate choked (\y s'' -> good y s'' . mergeError hint) (bad . mergeError hint)
   in run p s (continue ate choked) choked (continue passed failed) failed

failing :: (SourcePos -> ParseError) -> ParsecT s u m a
failing make = ParsecT (\s _ _ _ failed -> failed (make (statePos s)))

parserZero :: ParsecT s u m a
parserZero = failing newErrorUnknown

parserFail, unexpected :: String -> ParsecT s u m a
parserFail = failing . newErrorMessage . Message
unexpected = failing . newErrorMessage . UnExpect

parserPlus, (<|>) :: ParsecT s u m a -> ParsecT s u m a -> ParsecT s u m a
parserPlus p q = ParsecT $ \s ate choked passed failed -> run p s ate choked passed $ \first ->
  run q s ate choked (\y s' -> passed y s' . mergeError first) (failed . mergeError first)
(<|>) = parserPlus

label, (<?>) :: ParsecT s u m a -> String -> ParsecT s u m a
label p name = labels p [name]
(<?>) = label

labels :: ParsecT s u m a -> [String] -> ParsecT s u m a
labels p names = ParsecT $ \s ate choked passed failed ->
  run p s ate choked (\x s' hint -> passed x s' (if errorIsUnknown hint then hint else named hint)) (failed . named)
  where named failure = foldr (addErrorMessage . Expect) (setErrorMessage (Expect (concat (take 1 names))) failure) (drop 1 names)

try, lookAhead :: ParsecT s u m a -> ParsecT s u m a
try p = ParsecT (\s ate _ passed failed -> run p s ate failed passed failed)
lookAhead p = ParsecT $ \s _ choked passed failed ->
  let stay x _ _ = passed x s (unknown s) in run p s stay choked stay failed

tokenPrim :: Stream s m t => (t -> String) -> (SourcePos -> t -> s -> SourcePos) -> (t -> Maybe a) -> ParsecT s u m a
tokenPrim describe advance test = ParsecT $ \(State input position user) ate _ _ failed -> uncons input >>= \case
  Just (t, rest) | Just x <- test t, !s <- State rest (advance position t rest) user -> ate x s (unknown s)
  found -> failed (newErrorMessage (SysUnExpect (maybe "" (describe . fst) found)) position)

token :: Stream s Identity t => (t -> String) -> (t -> SourcePos) -> (t -> Maybe a) -> Parsec s u a
token describe positionOf = tokenPrim describe (\_ t rest -> positionOf (maybe t fst (runIdentity (uncons rest))))

tokens :: (Stream s m t, Eq t) => ([t] -> String) -> (SourcePos -> [t] -> SourcePos) -> [t] -> ParsecT s u m [t]
tokens _ _ [] = pure []
tokens describe advance whole = ParsecT $ \(State input position user) ate choked _ failed ->
  let go _ [] rest | !s <- State rest (advance position whole) user = ate whole s (unknown s)
      go bad (wanted : more) rest = uncons rest >>= \case
        Just (t, after) | t == wanted -> go choked more after
        found -> bad (setErrorMessage (Expect (describe whole))
                       (newErrorMessage (SysUnExpect (maybe "" (\(t, _) -> describe [t]) found)) position))
   in go failed whole input

many :: ParsecT s u m a -> ParsecT s u m [a]
many p = reverse <$> accumulate (:) p

skipMany :: ParsecT s u m a -> ParsecT s u m ()
skipMany p = () <$ accumulate (\_ _ -> []) p

accumulate :: (a -> [a] -> [a]) -> ParsecT s u m a -> ParsecT s u m [a]
accumulate add p = ParsecT $ \s ate choked passed _ ->
  let go stop !found s' = run p s' (\x s'' _ -> go ate (add x found) s'') choked endless (stop found s') in go passed [] s
  where
    endless _ _ _ = errorWithoutStackTrace
      "Text.ParserCombinators.Parsec.Prim.many: combinator 'many' is applied to a parser that accepts an empty string."

updateParserState :: (State s u -> State s u) -> ParsecT s u m (State s u)
updateParserState f = ParsecT (\s _ _ passed _ -> let s' = f s in passed s' s' (unknown s'))

getParserState :: ParsecT s u m (State s u)
getParserState = updateParserState id

setParserState :: State s u -> ParsecT s u m (State s u)
setParserState = updateParserState . const

getPosition :: ParsecT s u m SourcePos
getPosition = statePos <$> getParserState

setPosition :: SourcePos -> ParsecT s u m ()
setPosition position = void (updateParserState (\s -> s {statePos = position}))

getInput :: ParsecT s u m s
getInput = stateInput <$> getParserState

setInput :: s -> ParsecT s u m ()
setInput input = void (updateParserState (\s -> s {stateInput = input}))

getState :: ParsecT s u m u
getState = stateUser <$> getParserState

putState, setState :: u -> ParsecT s u m ()
putState = modifyState . const
setState = putState

modifyState, updateState :: (u -> u) -> ParsecT s u m ()
modifyState f = void (updateParserState (\s -> s {stateUser = f (stateUser s)}))
updateState = modifyState
