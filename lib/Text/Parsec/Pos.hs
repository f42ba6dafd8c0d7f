module Text.Parsec.Pos
  ( SourceName, Line, Column, SourcePos, sourceName, sourceLine, sourceColumn, newPos, initialPos
  , incSourceLine, incSourceColumn, setSourceName, setSourceLine, setSourceColumn, updatePosChar, updatePosString
  ) where

import Data.List (foldl')

type SourceName = String
type Line = Int
type Column = Int

data SourcePos = SourcePos {sourceName :: SourceName, sourceLine :: !Line, sourceColumn :: !Column} deriving (Eq, Ord)

instance Show SourcePos where
  show (SourcePos name line column) =
    (if null name then "" else "\"" ++ name ++ "\" ") ++ "(line " ++ show line ++ ", column " ++ show column ++ ")"

newPos :: SourceName -> Line -> Column -> SourcePos
newPos = SourcePos

initialPos :: SourceName -> SourcePos
initialPos name = SourcePos name 1 1

incSourceLine, incSourceColumn, setSourceLine, setSourceColumn :: SourcePos -> Int -> SourcePos
incSourceLine position n = setSourceLine position (sourceLine position + n)
incSourceColumn position n = setSourceColumn position (sourceColumn position + n)
setSourceLine position n = position {sourceLine = n}
setSourceColumn position n = position {sourceColumn = n}

setSourceName :: SourcePos -> SourceName -> SourcePos
setSourceName position name = position {sourceName = name}

updatePosChar :: SourcePos -> Char -> SourcePos
updatePosChar (SourcePos name line _) '\n' = SourcePos name (line + 1) 1
updatePosChar position '\t' = incSourceColumn position (8 - (sourceColumn position - 1) `mod` 8)
updatePosChar position _ = incSourceColumn position 1

updatePosString :: SourcePos -> String -> SourcePos
updatePosString = foldl' updatePosChar
