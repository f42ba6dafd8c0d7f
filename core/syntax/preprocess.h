/* core/syntax/preprocess.h: what happens to a file before it is lexed: literate comments go, the pragmas at its head
 * choose the extensions, and CPP runs if it is one of them. Every line keeps its number. */
#pragma once

#include "core/compiler.h"
#include "core/syntax/extension.h"

/* The text to lex, or null after an error. */
Source *preprocess_source(Compiler *compiler, Source *source, Extensions *extensions);
