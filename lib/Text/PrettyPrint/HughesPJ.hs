-- The pretty-printing combinators of Hughes (1995), as extended by Peyton Jones.
-- A document denotes a set of layouts. It is kept in a normal form, a lazy tree of lines, so that choosing a layout
-- needs to look only at the first line of each alternative.
module Text.PrettyPrint.HughesPJ
  ( Doc, char, text, ptext, sizedText, zeroWidthText, int, integer, float, double, rational
  , semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace
  , parens, brackets, braces, quotes, doubleQuotes, maybeParens
  , empty, (<>), (<+>), hcat, hsep, ($$), ($+$), vcat, sep, cat, fsep, fcat, nest, hang, punctuate, isEmpty
  , render, Style (..), Mode (..), style, renderStyle, TextDetails (..), fullRender
  ) where

import Data.String (IsString (..))
import Prelude hiding ((<>))
import qualified Prelude

infixl 6 <>, <+>
infixl 5 $$, $+$

data Doc
  = Empty
  | Break Doc             -- ends a line; what follows is indented relative to where the line ended
  | Text String !Int Doc  -- never followed directly by Nest
  | Nest !Int Doc
  | Choice Doc Doc        -- the same text, with a longer first line on the left
  | NoLayout

data TextDetails = Chr !Char | Str String | PStr String deriving (Eq, Show)
data Mode = PageMode | ZigZagMode | LeftMode | OneLineMode deriving (Eq, Show)
data Style = Style {mode :: Mode, lineLength :: Int, ribbonsPerLine :: Float} deriving (Eq, Show)

instance Semigroup Doc where (<>) = beside False
instance Monoid Doc where mempty = Empty
instance IsString Doc where fromString = text
instance Show Doc where showsPrec _ doc rest = render doc ++ rest
instance Eq Doc where a == b = render a == render b

-- Atoms

empty :: Doc
empty = Empty

isEmpty :: Doc -> Bool
isEmpty Empty = True
isEmpty _ = False

sizedText :: Int -> String -> Doc
sizedText width string = Text string width Empty

text, ptext, zeroWidthText :: String -> Doc
text string = sizedText (length string) string
ptext = text
zeroWidthText = sizedText 0

char :: Char -> Doc
char c = sizedText 1 [c]

int :: Int -> Doc
int = text . show

integer :: Integer -> Doc
integer = text . show

float :: Float -> Doc
float = text . show

double :: Double -> Doc
double = text . show

rational :: Rational -> Doc
rational = text . show

semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace :: Doc
semi = char ';'
comma = char ','
colon = char ':'
space = char ' '
equals = char '='
lparen = char '('
rparen = char ')'
lbrack = char '['
rbrack = char ']'
lbrace = char '{'
rbrace = char '}'

parens, brackets, braces, quotes, doubleQuotes :: Doc -> Doc
parens doc = lparen <> doc <> rparen
brackets doc = lbrack <> doc <> rbrack
braces doc = lbrace <> doc <> rbrace
quotes doc = char '\'' <> doc <> char '\''
doubleQuotes doc = char '"' <> doc <> char '"'

maybeParens :: Bool -> Doc -> Doc
maybeParens isNeeded = if isNeeded then parens else id

-- Combining

(<>), (<+>), ($$), ($+$) :: Doc -> Doc -> Doc
(<>) = beside False
(<+>) = beside True
upper $$ lower = above False upper 0 lower
upper $+$ lower = above True upper 0 lower

hcat, hsep, vcat, sep, cat, fsep, fcat :: [Doc] -> Doc
hcat = foldr (<>) Empty
hsep = foldr (<+>) Empty
vcat = foldr ($$) Empty
sep = separate True 0
cat = separate False 0
fsep = fill True 0
fcat = fill False 0

nest :: Int -> Doc -> Doc
nest !k (Nest j doc) = nest (k + j) doc
nest _ NoLayout = NoLayout
nest _ Empty = Empty
nest 0 doc = doc
nest k doc = Nest k doc

hang :: Doc -> Int -> Doc -> Doc
hang header k body = sep [header, nest k body]

punctuate :: Doc -> [Doc] -> [Doc]
punctuate mark (doc : rest@(_ : _)) = (doc <> mark) : punctuate mark rest
punctuate _ docs = docs

-- Replaces the end of each layout of a document that is not Empty. The function is told the column there.
atEnd :: (Int -> Doc) -> Doc -> Doc
atEnd end = go 0
  where
    go !column Empty = end column
    go column (Break doc) = Break (go column doc)
    go column (Text string width doc) = Text string width (go (column + width) doc)
    go column (Nest k doc) = Nest k (go (column + k) doc)
    go column (Choice a b) = Choice (go column a) (go column b)
    go _ NoLayout = NoLayout

beside :: Bool -> Doc -> Doc -> Doc
beside _ Empty right = right
beside isSpaced left right = atEnd (\_ -> continueLine isSpaced right) left

continueLine :: Bool -> Doc -> Doc
continueLine _ Empty = Empty
continueLine isSpaced (Nest _ doc) = continueLine isSpaced doc
continueLine isSpaced doc = if isSpaced then Text " " 1 doc else doc

-- Puts a document, indented, under another.
above :: Bool -> Doc -> Int -> Doc -> Doc
above _ Empty k lower = nest k lower
above mustBreak upper k lower = atEnd (\column -> nextLine mustBreak (k - column) lower) upper

-- A line that would start beyond the end of the one before shares it, unless it must not.
nextLine :: Bool -> Int -> Doc -> Doc
nextLine _ !_ Empty = Empty
nextLine mustBreak k (Nest j doc) = nextLine mustBreak (k + j) doc
nextLine mustBreak k doc
  | k > 0 && not mustBreak = Text (replicate k ' ') k doc
  | otherwise = Break (nest k doc)

-- The layouts with one line, if the first layout is one.
oneLine :: Doc -> Doc
oneLine (Break _) = NoLayout
oneLine (Text string width doc) = Text string width (oneLine doc)
oneLine (Nest k doc) = Nest k (oneLine doc)
oneLine (Choice a _) = oneLine a
oneLine doc = doc

choice :: Doc -> Doc -> Doc
choice Empty _ = Empty
choice a b = Choice a b

-- Lays out the first of a list of documents. The rest go under it by `below` when it has several lines, and are left
-- to `after` when it has one. Both are told how far to indent them.
leading :: (Doc -> Int -> Doc) -> (Int -> Doc) -> Int -> Doc -> Doc
leading below after = go
  where
    go !k Empty = after k
    go k (Break doc) = Break (below doc k)
    go k (Text string width doc) = Text string width (go (k - width) doc)
    go k (Nest j doc) = Nest j (go (k - j) doc)
    go k (Choice a b) = Choice (go k a) (below b k)
    go _ NoLayout = NoLayout

separate, fill :: Bool -> Int -> [Doc] -> Doc
separate _ _ [] = Empty
separate isSpaced k (Empty : rest) = nest k (separate isSpaced 0 rest)
separate isSpaced k (first : rest) = leading (\doc j -> above False doc j (vcat rest)) after k first
  where after j = choice (oneLine (continueLine isSpaced (foldr (beside isSpaced) Empty rest)))
                         (nextLine False j (vcat rest))
fill _ _ [] = Empty
fill isSpaced k (Empty : rest) = nest k (fill isSpaced 0 rest)
fill isSpaced k (first : rest) = leading (\doc j -> above False doc j (fill isSpaced 0 rest)) after k first
  where
    after j = case dropWhile isEmpty rest of
      [] -> Empty
      next : others ->
        choice (continueLine isSpaced (fill isSpaced (j - fromEnum isSpaced) (unnested (oneLine next) : others)))
               (nextLine False j (fill isSpaced 0 (next : others)))
    unnested (Nest _ doc) = doc
    unnested doc = doc

-- Rendering

style :: Style
style = Style {mode = PageMode, lineLength = 100, ribbonsPerLine = 1.5}

render :: Doc -> String
render = renderStyle style

renderStyle :: Style -> Doc -> String
renderStyle (Style how page ribbons) = fullRender how page ribbons prepend ""
  where
    prepend (Chr c) = (c :)
    prepend (Str string) = (string ++)
    prepend (PStr string) = (string ++)

fullRender :: Mode -> Int -> Float -> (TextDetails -> a -> a) -> a -> Doc -> a
fullRender how page ribbons put end = foldr put end . pieces how
  where
    ribbon = round (fromIntegral page / ribbons)
    pieces PageMode = display Nothing . best page ribbon
    pieces ZigZagMode = display (Just (page - ribbon)) . best (maxBound `div` 2) ribbon
    pieces LeftMode = unindented '\n' (\a b -> if hasLayout a then a else b)
    pieces OneLineMode = unindented ' ' (\_ b -> b)

-- Resolves each choice to the left if its first line fits both the page and the ribbon.
best :: Int -> Int -> Doc -> Doc
best page ribbon = go page 0
  where
    go !room !_ (Nest k doc) = Nest k (go (room - k) 0 doc)
    go room used (Break doc) = Break (go (room - used) 0 doc)
    go room used (Text string width doc) = Text string width (go room (used + width) doc)
    go room used (Choice a b) =
      let wide = go room used a in if fits (min room ribbon - used) wide then wide else go room used b
    go _ _ doc = doc

fits :: Int -> Doc -> Bool
fits room _ | room < 0 = False
fits room (Text _ width doc) = fits (room - width) doc
fits _ NoLayout = False
fits _ _ = True

hasLayout :: Doc -> Bool
hasLayout (Text _ _ doc) = hasLayout doc
hasLayout (Nest _ doc) = hasLayout doc
hasLayout NoLayout = False
hasLayout _ = True

-- Given a margin, a line that would start outside it shifts the rest of the page by half of it, and slashes say so.
display :: Maybe Int -> Doc -> [TextDetails]
display margin = go 0
  where
    go !column (Nest k doc) = go (column + k) doc
    go column doc@Text {} = case margin of
      Just width | column >= width -> shift '/' width ++ indented (column - width `quot` 2) doc
                 | column < 0 -> shift '\\' width ++ indented (column + width `quot` 2) doc
      _ -> indented column doc
    go column (Break doc) = Chr '\n' : go column doc
    go _ _ = []
    shift slash width = [Chr '\n', Str (replicate (width `quot` 2) slash), Chr '\n']
    indented column doc = Str (replicate column ' ') : line column doc
    line !at (Text string width doc) = Str string : line (at + width) doc
    line at doc = go at doc

unindented :: Char -> (Doc -> Doc -> Doc) -> Doc -> [TextDetails]
unindented newline choose = go
  where
    go (Break doc) = Chr newline : go doc
    go (Text string _ doc) = Str string : go doc
    go (Nest _ doc) = go doc
    go (Choice a b) = go (choose a b)
    go _ = []
