import Control.Monad.State (lift, modify, runState)
import qualified Data.Text as T
import Text.Parsec
import Text.Parsec.Expr
import Text.Parsec.Language
import Text.Parsec.String (Parser)
import qualified Text.Parsec.Token as Token
import qualified Text.ParserCombinators.Parsec as Old

data Expr = Number (Either Integer Double) | Name String | Text String | Letter Char | Unary String Expr
          | Binary String Expr Expr | Let String Expr Expr | List [Expr]
  deriving Show

lexer :: Token.TokenParser ()
lexer = Token.makeTokenParser haskellDef {Token.reservedOpNames = ["+", "-", "*", "^", "==", "=", "!"]}

expr :: Parser Expr
expr = buildExpressionParser table term <?> "expression"
  where
    table = [[Prefix (unary "-"), Postfix (unary "!")], [binary "^" AssocRight], [binary "*" AssocLeft],
             [binary "+" AssocLeft, binary "-" AssocLeft], [binary "==" AssocNone]]
    unary name = Unary name <$ Token.reservedOp lexer name
    binary name = Infix (Binary name <$ Token.reservedOp lexer name)
    term = Token.parens lexer expr <|> Number <$> Token.naturalOrFloat lexer <|> Name <$> Token.identifier lexer
      <|> Text <$> Token.stringLiteral lexer <|> Letter <$> Token.charLiteral lexer
      <|> List <$> Token.brackets lexer (Token.commaSep lexer expr)
      <|> Let <$> (Token.reserved lexer "let" *> Token.identifier lexer) <*> (Token.reservedOp lexer "=" *> expr)
              <*> (Token.reserved lexer "in" *> expr)

csv :: Old.GenParser Char st [[String]]
csv = Old.endBy (Old.sepBy (Old.many (Old.noneOf ",\n")) (Old.char ',')) Old.newline

main :: IO ()
main = do
  mapM_ (parseTest (Token.whiteSpace lexer *> expr <* eof))
    [ " 1 + 2 * -3 ^ 4 ^ 0x1F ! - 2.5e-1 -- rest", "let x = {- a {- b -} -} 0 in [x, 'c', \"a\\n\\65\\SOH\\&\\^A\"]"
    , "1 +", "(1", "1 == 2 == 3", "let in = 1", "\"abc", "1.", "{- open", "[1,\n\t2 3]", "'\\q'", "0 x", "letter" ]
  print (parse csv "in" "a,b\n,\n", parse csv "in" "a,b")
  parseTest (string "ab" <|> string "ac") "ac"
  parseTest (try (string "ab") <|> string "ac") "ax"
  parseTest (manyTill anyChar (try (string "-->")) <* notFollowedBy digit) "a--b-->1"
  parseTest ((read <$> many1 digit) `chainl1` ((-) <$ char '-') <* spaces <* eof :: Parsec T.Text () Int) (T.pack "9-3-2 ")
  parseTest (count 2 letter `sepEndBy` char ';' >> lookAhead digit >> fail "enough" :: Parser ()) "ab;cd;1"
  print (runParser (many (letter <* modifyState (+ 1)) >> (,) <$> getState <*> getPosition) (0 :: Int) "s" "abc1")
  print (runState (runParserT (skipMany1 (digit >>= lift . modify . (:)) <* optional space) () "" "123") "")
