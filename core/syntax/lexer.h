/* core/syntax/lexer.h: from text to tokens, after chapter 2 of the Haskell 2010 report. Layout is the parser's job. */
#pragma once

#include "core/syntax/ast.h"
#include "core/syntax/extension.h"

typedef enum : uint8_t {
#define TOKEN(id, description) TOKEN_##id,
#define RESERVED TOKEN
#include "core/syntax/tokens.def"
#undef RESERVED
#undef TOKEN
} TokenKind;

typedef struct {
    TokenKind kind;
    bool starts_line;
    bool is_prefix; /* spaced like the `!` of `f !x`: apart from what precedes it, against what follows */
    bool is_ticked; /* follows the `'` of DataKinds */
    uint32_t column;
    uint32_t start, end;
    uint32_t partner; /* of an opening bracket: the index of the one that closes it, or 0 */
    Symbol text;      /* a name; the first word of a pragma, in capitals; the message of a TOKEN_ERROR */
    union {
        Symbol qualifier;
        Constant *constant;
        const char *pragma; /* what follows the first word */
    } as;
} Token;
typedef VECTOR(Token) Tokens;

/* The tokens of a span, the last being TOKEN_END. Pragmas that mean nothing to us are comments.
 * With `defers`, most of the text is skipped: see core/syntax/skim.h. */
Tokens lexer_tokenise(Span span, Extensions extensions, bool defers);

/* Skips the nested comment that starts at `text`. Null when it never ends. */
const char *lexer_skip_comment(const char *text);
/* Whether a `--` comment starts here, rather than an operator such as `-->`. */
bool lexer_at_line_comment(const char *text);
/* Whether an identifier or operator is a keyword or reserved. */
bool lexer_is_reserved(Symbol text);

const char *token_kind_describe(TokenKind kind);

static inline bool token_opens(TokenKind kind) {
    return kind >= TOKEN_OPEN_PAREN && kind <= TOKEN_OPEN_STRICT && (kind - TOKEN_OPEN_PAREN) % 2 == 0;
}
static inline TokenKind token_closer(TokenKind opener) { return opener + 1; }
static inline bool token_closes(TokenKind kind) { return token_opens(kind - 1); }
