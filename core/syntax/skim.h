/* core/syntax/skim.h: finding library definitions without reading them.
 *
 * Note [Deferred parsing]
 * A program uses little of the library, so most of it is never even lexed. A library declaration starts in the first
 * column, and each binding follows its signature. So the starts of lines are enough to tell that
 *     map :: (a -> b) -> [a] -> [b]
 *     map _ [] = []
 *     map f (x : xs) = f x : map f xs
 * is a run that defines `map`. The lexer gives one TOKEN_DEFERRED for the run, then a token for each name. The body of
 * an instance is deferred too. In return, only a comment that opens in the first column may have lines that start
 * there. */
#pragma once

#include "core/support/symbol.h"
#include "core/support/vector.h"

typedef struct {
    const char *end; /* Null when no run starts here */
    VECTOR(Symbol) names;
} SkimmedRun;

/* Signatures, then the bindings up to the next signature or other declaration. */
SkimmedRun skim_run(const char *text);
/* The start of the next line that begins a declaration, or the end of the text. */
const char *skim_to_next_declaration(const char *text);
