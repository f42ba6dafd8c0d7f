/* core/modules/builtin.h: the entities of Whnf.Base that no source text defines. */
#pragma once

#include "core/modules/namespace.h"

/* Lists, functions, the primops and the types that these name. */
void builtin_declare(Module *base);
/* The meaning of `[]`, `:`, `->`, `()`, `(,)`, ..., which are always in scope. Null for any other name. */
Entity *builtin_syntax(Compiler *compiler, Space space, Symbol name);
/* The unresolved type of a primop or a built-in. */
TypeExpr *builtin_signature(Compiler *compiler, const Entity *value);

/* GHC.Prim, which exports the primops and the primitive types. */
Module *builtin_primitives_module(const Module *base);
/* What a .core file has in scope without asking: those, and the boxes of the primitive types. */
Module *builtin_core_module(const Module *base);
