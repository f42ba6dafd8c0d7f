-- What derived instances call. A tag is the index of a constructor, and an Addr# holds text in UTF-8.

-- Eq and Ord

equalTags, lessTag :: Int# -> Int# -> Bool
equalTags x y = tagToEnum# (x ==# y)
lessTag x y = tagToEnum# (x <# y)

compareTags :: Int# -> Int# -> Ordering
compareTags x y = case x <# y of
  0# -> case x ==# y of { 0# -> GT; _ -> EQ }
  _ -> LT

-- A type of very many constructors only lists the fields of each, which takes far less code than comparing them.
-- Two values with one tag have fields of the same types.

data EqFields = forall a. Eq a => EqField a EqFields | EqEnd
data OrdFields = forall a. Ord a => OrdField a OrdFields | OrdEnd

equalListed :: Int# -> Int# -> (a -> EqFields) -> a -> a -> Bool
equalListed xTag yTag fields x y = equalTags xTag yTag && go (fields x) (fields y)
  where
    go (EqField left EqEnd) (EqField right _) = left == unsafeCoerce# right
    go (EqField left lefts) (EqField right rights) = left == unsafeCoerce# right && go lefts rights
    go _ _ = True
{-# NOINLINE equalListed #-}

compareListed :: Int# -> Int# -> (a -> OrdFields) -> a -> a -> Ordering
compareListed xTag yTag fields x y = compareTags xTag yTag <> go (fields x) (fields y)
  where
    go (OrdField left OrdEnd) (OrdField right _) = compare left (unsafeCoerce# right)
    go (OrdField left lefts) (OrdField right rights) = compare left (unsafeCoerce# right) <> go lefts rights
    go _ _ = EQ
{-# NOINLINE compareListed #-}

-- Enum. Each takes the name of the type and its last tag.

checkedTag :: Addr# -> Int# -> Int -> Int#
checkedTag name final (I# tag) = case leWord# (int2Word# tag) (int2Word# final) of
  0# -> case tagOutOfRange name final tag of I# never -> never
  _ -> tag

nextTag, previousTag :: Addr# -> Int# -> Int# -> Int#
nextTag name final tag = case tag ==# final of
  0# -> tag +# 1#
  _ -> case noNeighbour name "succ"# "last"# of I# never -> never
previousTag name _ tag = case tag of
  0# -> case noNeighbour name "pred"# "first"# of I# never -> never
  _ -> tag -# 1#

tagOutOfRange :: Addr# -> Int# -> Int# -> a
tagOutOfRange name final tag = errorWithoutStackTrace
  ("toEnum{" ++ showAddress name ("}: tag (" ++ showsPrec 0 (I# tag)
    (") is outside of enumeration's range (0," ++ showsPrec 0 (I# final) ")")))
{-# NOINLINE tagOutOfRange #-}

noNeighbour :: Addr# -> Addr# -> Addr# -> a
noNeighbour name method end = errorWithoutStackTrace
  (showAddress method ('{' : showAddress name ("}: tried to take `" ++ showAddress method
    ("' of " ++ showAddress end " tag in enumeration"))))
{-# NOINLINE noNeighbour #-}

-- Ix: the offset of a point, from the offset of its earlier coordinates and one more.

indexWithin :: Ix a => Int -> (a, a) -> a -> Int
indexWithin earlier bounds i = earlier * unsafeRangeSize bounds + unsafeIndex bounds i
{-# INLINE indexWithin #-}

-- Show

-- The fields of a value, each after some text.
data Shown = ShownField Addr# ShowS Shown | ShownEnd Addr#

showAddress :: Addr# -> ShowS
showAddress text rest = unpackCStringUtf8# text ++ rest
{-# NOINLINE showAddress #-}

showDerived :: Int -> Int# -> Shown -> ShowS
showDerived (I# context) precedence shown rest = case context ># precedence of
  0# -> go shown rest
  _ -> '(' : go shown (')' : rest)
  where
    go (ShownField text field others) after = showAddress text (field (go others after))
    go (ShownEnd text) after = showAddress text after
{-# NOINLINE showDerived #-}

-- Read

-- A constructor applied to the fields read so far, each before some text.
data Readable a = ReadStart Addr# a | forall field. ReadField (Readable (field -> a)) (ReadS field) Addr#

readDerived :: [(Int, Readable a)] -> Int -> ReadS a
readDerived constructors context text =
  [parse | (precedence, syntax) <- constructors, context <= precedence, parse <- readSyntax syntax text] ++
  [(x, rest) | inside <- afterPunctuation '(' text, (x, close) <- readDerived constructors 0 inside,
               rest <- afterPunctuation ')' close]
{-# NOINLINE readDerived #-}

readSyntax :: Readable a -> ReadS a
readSyntax (ReadStart tokens constructor) text = [(constructor, rest) | rest <- afterTokens tokens text]
readSyntax (ReadField earlier field tokens) text =
  [(partial x, rest) | (partial, middle) <- readSyntax earlier text, (x, end) <- field middle, rest <- afterTokens tokens end]

-- What follows the same tokens, however they are spaced, if they come next.
afterTokens :: Addr# -> String -> [String]
afterTokens tokens = go (unpackCStringUtf8# tokens)
  where
    go wanted text = case lex wanted of
      [(token@(_ : _), others)] -> [rest | (found, after) <- lex text, eqString found token, rest <- go others after]
      _ -> [text]
