/* core/optimise/pieces.c: cuts a huge binding, such as a long `do` block or table, into functions that stay apart.
 *     let rest = e in ..   ==>   piece x y s = e;  let rest = piece x y realWorld# in ..
 * Later passes and the C compiler then work on functions of bounded size. The void parameter keeps a piece with no
 * free variables from becoming a constant, which would hold its value for longer. */
#include "core/optimise/optimiser.h"

/* A binding of the first size has some hundreds of lines, and may well hold a program's inner loop. One of the second
 * is most likely generated, so its pieces are small, and are optimised for size. */
enum { LARGEST_WHOLE = 5000, LARGEST_WRITTEN = 20000 };
enum { PIECE_SIZE = 1200, GENERATED_PIECE_SIZE = 250, ALTERNATIVES_SIZE = 600, WIDE_CASE = 100, MOST_PARAMETERS = 16 };

typedef struct {
    CoreVar *owner;
    bool is_generated;
    CoreBindings pieces;
    uint32_t size; /* of what has been visited and is still in place */
} Cutter;

typedef struct {
    uint32_t first_bound; /* variables are numbered in order of creation, so in a new copy the free ones are older */
    CoreVars found;
    bool jumps_out;
} FreeSearch;

static void find_free(void *context, CoreExpr **slot) {
    FreeSearch *search = context;
    CoreVar *variable = tree_variable(*slot);
    if (search->found.count > MOST_PARAMETERS) return;
    search->jumps_out |= (*slot)->kind == CORE_JUMP && (*slot)->as.jump.target->id < search->first_bound;
    tree_visit_children(*slot, find_free, search);
    if (!variable || variable->module || variable->id >= search->first_bound) return;
    FOR_EACH (known, search->found)
        if (known == variable) return;
    VECTOR_PUSH(search->found, variable);
}

static bool cut(Cutter *cutter, CoreExpr **slot) {
    Span span = (*slot)->span;
    CoreVar *piece = core_new_variable(cutter->owner->name, &rep_lazy, span);
    FreeSearch search = {.first_bound = piece->id};
    find_free(&search, &(CoreExpr *){tree_copy(*slot)});
    if (search.found.count > MOST_PARAMETERS || search.jumps_out) return false;

    CoreExprs arguments = tree_atoms(search.found);
    CoreVars parameters = {};
    FOR_EACH (variable, search.found) VECTOR_PUSH(parameters, tree_derive_variable(variable, variable->rep));
    VECTOR_PUSH(arguments, tree_filler(span, &rep_void));
    VECTOR_PUSH(parameters, tree_parameter_for(VECTOR_LAST(arguments)));
    CoreExpr *body = tree_copy_substituting(*slot, search.found, tree_atoms(parameters));
    piece->module = cutter->owner->module;
    if (cutter->is_generated) piece->inlining = INLINE_NEVER;
    facts_of(piece)->is_piece = cutter->is_generated;
    VECTOR_PUSH(cutter->pieces, (CoreBinding){piece, core_lambda(span, parameters, body)});
    *slot = core_apply(span, tree_atom(piece), arguments);
    return true;
}

static void visit(void *context, CoreExpr **slot);

static void visit_value(Cutter *cutter, CoreExpr **value) {
    uint32_t before = cutter->size;
    visit(cutter, value);
    if (cutter->size - before < (cutter->is_generated ? GENERATED_PIECE_SIZE : PIECE_SIZE)) return;
    cut(cutter, (*value)->kind == CORE_LAMBDA ? &(*value)->as.lambda.body : value);
    cutter->size = before;
}

/* case e of b { A -> ..; B -> ..; C -> .. }   ==>   case e of b { A -> ..; _ -> case b of { B -> ..; C -> .. } } */
static void cut_alternatives(Cutter *cutter, CoreCase *match, uint32_t kept) {
    CoreAlternatives all = match->alternatives;
    CoreExpr *rest = core_case(all.items[kept].body->span, tree_atom(match->binder), core_clone_variable(match->binder),
                               VECTOR_SLICE(all, kept, all.count));
    cut(cutter, &rest);
    match->alternatives = (CoreAlternatives){};
    VECTOR_APPEND(match->alternatives, VECTOR_SLICE(all, 0, kept));
    VECTOR_PUSH(match->alternatives, (CoreAlternative){MATCH_DEFAULT, .body = rest});
}

static void visit_wide_case(Cutter *cutter, CoreCase *match) {
    uint32_t before = cutter->size;
    for (uint32_t i = match->alternatives.count; i--;) {
        visit(cutter, &match->alternatives.items[i].body);
        if (!i || cutter->size - before < ALTERNATIVES_SIZE) continue;
        cut_alternatives(cutter, match, i);
        cutter->size = before;
    }
    visit(cutter, &match->scrutinee);
}

static bool is_wide_case(const CoreExpr *expr) {
    return expr->kind == CORE_CASE && expr->as.match.alternatives.count >= WIDE_CASE;
}

static void replace_jump(void *context, CoreExpr **tail) {
    const CoreBinding *point = context;
    if (tree_callee(*tail) == point->binder) *tail = tree_copy(point->value->as.lambda.body);
}

/* Alternatives that fall through to a later equation could not move, so they call it instead of jumping to it. */
static void dissolve_join(Cutter *cutter, CoreLet *join) {
    CoreBinding *point = &join->bindings.items[0];
    if (!point->value->as.lambda.parameters.count && cut(cutter, &point->value->as.lambda.body))
        tree_visit_tails(&join->body, replace_jump, point);
}

static void visit(void *context, CoreExpr **slot) {
    Cutter *cutter = context;
    CoreExpr *expr = *slot;
    cutter->size += tree_own_size(expr);
    if (expr->kind == CORE_LET) {
        FOR_INDEX (i, expr->as.let.bindings) visit_value(cutter, &expr->as.let.bindings.items[i].value);
        visit(cutter, &expr->as.let.body);
    } else if (is_wide_case(expr)) {
        visit_wide_case(cutter, &expr->as.match);
    } else {
        if (expr->kind == CORE_JOIN && !expr->as.let.is_recursive && is_wide_case(expr->as.let.body))
            dissolve_join(cutter, &expr->as.let);
        tree_visit_children(expr, visit, cutter);
    }
}

CoreExpr *cut_into_pieces(Optimiser *, CoreExpr *program) {
    Cutter cutter = {};
    CoreBindings all = {};
    CoreExpr *roots = program;
    for (; roots->kind == CORE_LET; roots = roots->as.let.body) {
        FOR_EACH (binding, roots->as.let.bindings) {
            cutter.owner = binding.binder;
            uint32_t size = tree_size(binding.value, LARGEST_WRITTEN);
            cutter.is_generated = size >= LARGEST_WRITTEN;
            if (size >= LARGEST_WHOLE) visit(&cutter, &binding.value);
            VECTOR_PUSH(all, binding);
        }
    }
    if (!cutter.pieces.count) return program;
    VECTOR_APPEND(all, cutter.pieces);
    return core_let_recursive(program->span, all, roots);
}
