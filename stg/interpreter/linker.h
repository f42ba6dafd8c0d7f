/* stg/interpreter/linker.h: a program that grows while its heap lives on.
 *
 * Note [Parts]
 * Each request loads one *part*: the bindings that it reaches and that are not loaded yet. To the back end a part is an
 * ordinary program. Its `main` is a static constructor of all its globals, from which the linker reads their addresses.
 * A global of an earlier part is a constant of this one, defined as that address:
 *     map = case unsafeStaticAt# 0x7f3a2c##  of (# value #) -> value
 * Static objects never move and parts are never unloaded, so the address stays good. */
#pragma once

#include "rts/runtime.h"
#include "stg/backend.h"

typedef struct Linker Linker;

/* `failure` is the library's `runtimeFailure`. There is one linker at a time: it takes over rts/resident.h. */
Linker *linker_new(Compiler *compiler, CoreVar *failure);
/* Top-level bindings, which are loaded only when something reaches them. */
void linker_add(Linker *linker, CoreBindings bindings);
CoreBinding linker_binding(const Linker *linker, const CoreVar *variable);

/* The variable's static value, which for a constant is its stub. 0 after an error, and then nothing was loaded. */
Value linker_load(Linker *linker, CoreVar *variable);
/* The STG of one binding, with what was lifted out of it. */
void linker_print_stg(Linker *linker, FILE *out, CoreVar *variable);
