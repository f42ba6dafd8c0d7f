/* core/optimise/pieces.c: cuts a huge binding, such as a long `do` block or table, into functions that stay apart.
 *     let rest = e in ..   ==>   piece x y s = e;  let rest = piece x y realWorld# in ..
 * Later passes and the C compiler then work on functions of bounded size. The void parameter keeps a piece with no
 * free variables from becoming a constant, which would hold its value for longer. */
#include "core/optimise/optimiser.h"

enum { LARGEST_WHOLE = 5000, PIECE_SIZE = 250, MOST_PARAMETERS = 16 };

typedef struct {
    CoreVar *owner;
    CoreBindings pieces;
    uint32_t size; /* of what has been visited and is still in place */
} Cutter;

typedef struct {
    uint32_t first_bound; /* variables are numbered in order of creation, so in a new copy the free ones are older */
    CoreVars found;
} FreeSearch;

static void find_free(void *context, CoreExpr **slot) {
    FreeSearch *search = context;
    CoreVar *variable = tree_variable(*slot);
    if (search->found.count > MOST_PARAMETERS) return;
    tree_visit_children(*slot, find_free, search);
    if (!variable || variable->module || variable->id >= search->first_bound) return;
    FOR_EACH (known, search->found)
        if (known == variable) return;
    VECTOR_PUSH(search->found, variable);
}

static void cut(Cutter *cutter, CoreExpr **slot) {
    Span span = (*slot)->span;
    CoreVar *piece = core_new_variable(cutter->owner->name, &rep_lazy, span);
    FreeSearch search = {.first_bound = piece->id};
    find_free(&search, &(CoreExpr *){tree_copy(*slot)});
    if (search.found.count > MOST_PARAMETERS) return;

    CoreExprs arguments = tree_atoms(search.found);
    CoreVars parameters = {0};
    FOR_EACH (variable, search.found) VECTOR_PUSH(parameters, tree_derive_variable(variable, variable->rep));
    VECTOR_PUSH(arguments, tree_filler(span, &rep_void));
    VECTOR_PUSH(parameters, tree_parameter_for(VECTOR_LAST(arguments)));
    CoreExpr *body = tree_copy_substituting(*slot, search.found, tree_atoms(parameters));
    piece->module = cutter->owner->module;
    piece->inlining = INLINE_NEVER;
    facts_of(piece)->is_piece = true;
    VECTOR_PUSH(cutter->pieces, (CoreBinding){piece, core_lambda(span, parameters, body)});
    *slot = core_apply(span, tree_atom(piece), arguments);
}

static void visit(void *context, CoreExpr **slot);

/* No jump leaves a thunk or a function, so either's body can move. */
static void visit_value(Cutter *cutter, CoreExpr **value) {
    uint32_t before = cutter->size;
    visit(cutter, value);
    if (cutter->size - before < PIECE_SIZE) return;
    cut(cutter, (*value)->kind == CORE_LAMBDA ? &(*value)->as.lambda.body : value);
    cutter->size = before;
}

static void visit(void *context, CoreExpr **slot) {
    Cutter *cutter = context;
    CoreExpr *expr = *slot;
    cutter->size += tree_own_size(expr);
    if (expr->kind != CORE_LET) {
        tree_visit_children(expr, visit, cutter);
        return;
    }
    FOR_INDEX (i, expr->as.let.bindings) visit_value(cutter, &expr->as.let.bindings.items[i].value);
    visit(cutter, &expr->as.let.body);
}

CoreExpr *cut_into_pieces(Optimiser *optimiser, CoreExpr *program) {
    (void)optimiser;
    Cutter cutter = {0};
    CoreBindings all = {0};
    CoreExpr *roots = program;
    for (; roots->kind == CORE_LET; roots = roots->as.let.body) {
        FOR_EACH (binding, roots->as.let.bindings) {
            cutter.owner = binding.binder;
            if (tree_size(binding.value, LARGEST_WHOLE) >= LARGEST_WHOLE) visit(&cutter, &binding.value);
            VECTOR_PUSH(all, binding);
        }
    }
    if (!cutter.pieces.count) return program;
    VECTOR_APPEND(all, cutter.pieces);
    return core_let_recursive(program->span, all, roots);
}
