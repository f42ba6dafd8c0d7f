/* core/syntax/parse.h: from text to syntax trees. After a mistake the parser goes on at the next top-level declaration,
 * so one run reports several. */
#pragma once

#include "core/compiler.h"
#include "core/syntax/declaration.h"

/* Preprocesses and parses a file. Null when there are errors. Much of a library file is left for parse_deferred. */
ModuleSyntax *parse_module(Compiler *compiler, Source *source);
/* The declarations in the span of a DECLARATION_DEFERRED. See Note [Deferred parsing]. */
Declarations parse_deferred(Compiler *compiler, Span span, Extensions extensions);
/* A source that is one type, one statement, or a module that is not preprocessed. Null when there are errors. */
TypeExpr *parse_lone_type(Compiler *compiler, Source *source, Extensions extensions);
Statement *parse_lone_statement(Compiler *compiler, Source *source, Extensions extensions);
ModuleSyntax *parse_lone_module(Compiler *compiler, Source *source, Extensions extensions);
