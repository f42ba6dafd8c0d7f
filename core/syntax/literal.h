/* core/syntax/literal.h: the lexical syntax of numbers, characters and strings. */
#pragma once

#include "core/syntax/ast.h"
#include "core/syntax/extension.h"

typedef struct {
    Constant constant;
    const char *end;
    const char *mistake; /* Null when the literal is well formed */
} ScannedLiteral;

/* The text starts with a digit or a quote, and ends in NUL. */
ScannedLiteral literal_scan(const char *text, Extensions extensions);

bool constant_is_number(Constant constant);
bool constant_is_raw(Constant constant);
/* Of a number. */
Constant constant_negate(Constant constant);
