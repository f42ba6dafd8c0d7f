-- Command-line options, after GNU getopt.
module System.Console.GetOpt (getOpt, getOpt', usageInfo, ArgOrder (..), OptDescr (..), ArgDescr (..)) where

import Data.List (intercalate, isPrefixOf)

data ArgOrder a = RequireOrder | Permute | ReturnInOrder (String -> a) deriving Functor
data OptDescr a = Option [Char] [String] (ArgDescr a) String deriving Functor
data ArgDescr a = NoArg a | ReqArg (String -> a) String | OptArg (Maybe String -> a) String deriving Functor

usageInfo :: String -> [OptDescr a] -> String
usageInfo header options = unlines (header : zipWith3 row (aligned shorts) (aligned longs) texts)
  where
    (shorts, longs, texts) = unzip3 (concatMap describe options)
    aligned column = [take (maximum (map length column)) (cell ++ repeat ' ') | cell <- column]
    row short long text = concatMap ("  " ++) [short, long, text]

describe :: OptDescr a -> [(String, String, String)]
describe (Option shorts longs argument text) =
  zip3 (listed [['-', c] ++ suffix " " "" | c <- shorts]) (listed ["--" ++ name ++ suffix "=" "=" | name <- longs])
       (if null text then [""] else lines text)
  where
    listed names = intercalate ", " names : repeat ""
    suffix required optional = case argument of
      NoArg _ -> ""
      ReqArg _ name -> required ++ name
      OptArg _ name -> "[" ++ optional ++ name ++ "]"

getOpt :: ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String])
getOpt order options arguments = (found, others, errors ++ ["unrecognized option `" ++ word ++ "'\n" | word <- unknown])
  where (found, others, unknown, errors) = getOpt' order options arguments

-- The options, the other words, the options that are not known, and the errors.
getOpt' :: ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String], [String])
getOpt' order options = go
  where
    go [] = mempty
    go ("--" : rest) = case order of { ReturnInOrder wrap -> (map wrap rest, [], [], []); _ -> ([], rest, [], []) }
    go (word@('-' : '-' : long) : rest) = case (matches, value) of
      (_ : _ : _, _) -> ambiguous matches flag <> go rest
      ([], _) -> unknown word <> go rest
      ([Option _ _ (NoArg _) _], _ : _) -> failure ("option `" ++ flag ++ "' doesn't allow an argument\n") <> go rest
      ([Option _ _ argument _], _) -> given flag argument (if null value then Nothing else Just (tail value)) rest
      where
        (name, value) = break (== '=') long
        flag = "--" ++ name
        named fits = [option | option@(Option _ longs _ _) <- options, any (fits name) longs]
        matches = if null (named (==)) then named isPrefixOf else named (==)
    go (('-' : c : more) : rest) = case [option | option@(Option shorts _ _ _) <- options, c `elem` shorts] of
      matches@(_ : _ : _) -> ambiguous matches flag <> go rest
      [] -> unknown flag <> go later
      [Option _ _ (NoArg x) _] -> option x <> go later
      [Option _ _ argument _] -> given flag argument (if null more then Nothing else Just more) rest
      where
        flag = ['-', c]
        later = ['-' : more | not (null more)] ++ rest
    go (word : rest) = case order of
      RequireOrder -> ([], word : rest, [], [])
      Permute -> ([], [word], [], []) <> go rest
      ReturnInOrder wrap -> option (wrap word) <> go rest

    given _ (NoArg x) _ rest = option x <> go rest
    given _ (OptArg make _) value rest = option (make value) <> go rest
    given _ (ReqArg make _) (Just value) rest = option (make value) <> go rest
    given _ (ReqArg make _) Nothing (value : rest) = option (make value) <> go rest
    given flag (ReqArg _ name) Nothing [] = failure ("option `" ++ flag ++ "' requires an argument " ++ name ++ "\n")

    option x = ([x], [], [], [])
    unknown word = ([], [], [word], [])
    failure message = ([], [], [], [message])
    ambiguous matches flag = failure (usageInfo ("option `" ++ flag ++ "' is ambiguous; could be one of:") matches)
