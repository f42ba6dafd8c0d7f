/* core/optimise/simplify/scope.c: where output goes, and what is known of each variable there. */
#include "core/optimise/simplify/simplifier.h"

/* See Note [Blocks]. */

void block_open(Simplifier *simplifier, Block *block) {
    *block = (Block){.hole = &block->root, .trail_height = simplifier->round->trail.count};
    simplifier->block = block;
}

CoreExpr *block_close(Simplifier *simplifier, Block *block) {
    while (simplifier->round->trail.count > block->trail_height) {
        TrailEntry entry = VECTOR_POP(simplifier->round->trail);
        if (entry.home)
            specialise_close_home(simplifier, entry.home);
        else
            known_of(entry.variable)->branch = entry.saved;
    }
    return block->root;
}

void block_extend(Simplifier *simplifier, CoreExpr *frame, CoreExpr **body, uint32_t work) {
    Block *block = simplifier->block;
    *block->hole = frame;
    block->hole = body;
    if (block->eager_work < UNBOUNDED_WORK) block->eager_work += work;
}

void block_finish(Simplifier *simplifier, CoreExpr *result) { *simplifier->block->hole = result; }

/* Variables */

BranchFacts *scope_learn(Simplifier *simplifier, CoreVar *variable) {
    BranchFacts *facts = &known_of(variable)->branch;
    VECTOR_PUSH(simplifier->round->trail, (TrailEntry){variable, *facts, nullptr});
    return facts;
}

/* An alias has an owner because one top-level binding is simplified in the middle of another. */
void scope_learn_alias(Simplifier *simplifier, CoreVar *variable, CoreExpr *atom) {
    BranchFacts *facts = scope_learn(simplifier, variable);
    facts->alias = atom;
    facts->alias_owner = simplifier;
}

CoreExpr *scope_follow(const Simplifier *simplifier, CoreExpr *atom) {
    while (atom->kind == CORE_VARIABLE) {
        const Known *known = known_of(atom->as.variable);
        if (known->replacement)
            atom = known->replacement;
        else if (known->branch.alias_owner == simplifier)
            atom = known->branch.alias;
        else
            break;
    }
    return atom;
}

CoreExpr *scope_resolve(Simplifier *simplifier, CoreExpr *atom) {
    atom = scope_follow(simplifier, atom);
    if (atom->kind != CORE_VARIABLE || !known_of(atom->as.variable)->global) return atom;
    global_simplify(atom->as.variable);
    return known_of(atom->as.variable)->replacement ? scope_resolve(simplifier, atom) : atom;
}

CoreExpr *scope_definition(CoreExpr *atom) {
    return atom->kind == CORE_VARIABLE ? known_of(atom->as.variable)->branch.definition : atom;
}

CoreExpr *scope_suspension(const CoreExpr *atom) {
    return atom->kind == CORE_VARIABLE ? known_of(atom->as.variable)->suspended : nullptr;
}

bool scope_is_evaluated(CoreExpr *atom) { return core_atom_rep(atom) != &rep_lazy || scope_definition(atom); }

bool scope_spend(Simplifier *simplifier, uint32_t size) {
    if (simplifier->fuel <= 0 || simplifier->round->fuel <= 0) return false;
    simplifier->fuel -= size + 1;
    simplifier->round->fuel -= size + 1;
    simplifier->has_changed = true;
    return true;
}
