/* core/desugar/desugarer.h: the state that the parts of the desugarer share, and what variables stand for.
 *
 * A TypedVar's `note` is the atom that it stands for. Binding a variable overwrites it, and nothing restores it: code
 * is translated in the order of its scopes, so an occurrence always finds the binder that was passed last. */
#pragma once

#include "core/desugar/code.h"
#include "core/support/map.h"
#include "core/types/checker.h"

/* One field of an instance's dictionary. */
typedef struct {
    struct Dictionary *dictionary;
    uint32_t index;
} Slot;

typedef struct Desugarer {
    Compiler *compiler;
    Checker *checker;
    Symbol base_module;
    Symbol module; /* of the top-level binding at hand */
    bool has_whole_dictionaries;

    CoreBindings bindings; /* the top level so far */
    TypedVars pending_globals;
    VECTOR(Slot) pending_slots;
    uint32_t globals_done, slots_done;

    VECTOR(struct Dictionary *) dictionaries; /* reached, and not yet defined */
    Map constants;                            /* what dictionary.c knows of closed evidence */
    Map wrappers;                             /* a constructor -> the function that builds it */
    Map desugared_patterns;                   /* the top-level pattern bindings that are done */
} Desugarer;

/* Adds a top-level binding, whose span is its value's. */
CoreVar *desugarer_define(Desugarer *desugarer, Symbol module, Symbol name, CoreExpr *value);
/* Whether something that `module` defines is the one of Whnf.Base with that name. */
bool desugarer_is_base(const Desugarer *desugarer, Symbol module, Symbol name, const char *wanted);

void variable_bind(TypedVar *variable, CoreExpr *atom);
/* Binds it to a fresh Core variable with its name, place and pragmas. */
CoreVar *variable_declare(TypedVar *variable);
CoreVars variables_declare(TypedVars variables);
