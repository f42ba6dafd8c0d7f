/* stg/text/scopes.h: what the names in a .stg file stand for. */
#pragma once

#include "core/compiler.h"
#include "core/support/map.h"
#include "stg/ir/stg.h"

/* Replaces each placeholder by the innermost binder of its name, or else by a constructor, and then gives every
 * binder its plain name. A program with no `failure` gets one that gives the number as an Integer#. False after an
 * error. */
bool stg_resolve_scopes(Compiler *compiler, StgProgram *program, const Map *constructors);

/* Without the ~2 that tells it from a namesake. */
Symbol stg_plain_name(Symbol spelling);
/* `Data.Map.insert.go~2` is `insert.go` of `Data.Map`. A name with no module belongs to Main. */
void stg_split_name(Symbol spelling, Symbol *module, Symbol *name);
