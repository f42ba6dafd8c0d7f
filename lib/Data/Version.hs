module Data.Version (Version (..), makeVersion, showVersion) where

import Data.List (intercalate)

data Version = Version {versionBranch :: [Int], versionTags :: [String]} deriving (Eq, Ord, Show, Read)

makeVersion :: [Int] -> Version
makeVersion branch = Version branch []

showVersion :: Version -> String
showVersion (Version branch tags) = intercalate "." (map show branch) ++ concatMap ('-' :) tags
