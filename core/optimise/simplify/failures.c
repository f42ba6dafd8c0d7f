/* core/optimise/simplify/failures.c: moves the building of an error message out of a function that may be inlined,
 * so that its copies share it.
 *     head xs = case xs of [] -> (let m = .. in error m)   ==>   head xs = case xs of [] -> head' realWorld# */
#include "core/optimise/simplify/simplifier.h"

#include "core/optimise/occurrence.h"

typedef struct {
    Round *round;
    CoreVar *owner;
    bool has_changed;
} Outliner;

/* Occurrence analysis clears the note of what an expression binds. So a variable that keeps its mark is free. */

static void mark_variable(void *mark, CoreExpr **slot) {
    if (tree_variable(*slot)) (*slot)->as.variable->note = mark;
    tree_visit_children(*slot, mark_variable, mark);
}

static void collect_marked(void *context, CoreExpr **slot) {
    CoreVar *variable = tree_variable(*slot);
    if (variable && variable->note && !variable->module) VECTOR_PUSH(*(CoreVars *)context, variable);
    if (variable) variable->note = nullptr;
    tree_visit_children(*slot, collect_marked, context);
}

static CoreVars free_variables(CoreExpr **slot) {
    CoreVars variables = {};
    mark_variable(&variables, slot);
    *slot = occurrence_analyse(*slot);
    collect_marked(&variables, slot);
    return variables;
}

static void outline(Outliner *outliner, CoreExpr **slot) {
    CoreVars variables = free_variables(slot), parameters = {};
    CoreExprs arguments = tree_atoms(variables);
    Span span = (*slot)->span;
    FOR_EACH (variable, variables) VECTOR_PUSH(parameters, tree_derive_variable(variable, variable->rep));
    CoreExpr *body = tree_copy_substituting(*slot, variables, tree_atoms(parameters));
    if (!variables.count) {
        VECTOR_PUSH(arguments, tree_filler(span, &rep_void));
        VECTOR_PUSH(parameters, tree_parameter_for(arguments.items[0]));
    }
    CoreVar *function = tree_derive_variable(outliner->owner, &rep_lazy);
    function->module = outliner->owner->module;
    global_declare(outliner->round, function, occurrence_analyse(core_lambda(span, parameters, body)));
    facts_of(function)->diverges = true;
    facts_of(function)->fatal_arguments = parameters.count;
    *slot = core_apply(span, tree_atom(function), arguments);
    outliner->has_changed = true;
}

static void visit(void *outliner, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    if (expr->kind == CORE_LET && !tree_is_value(expr->as.let.bindings.items[0].value) && tree_diverges(expr))
        outline(outliner, slot);
    else
        tree_visit_children(expr, visit, outliner);
}

void failures_outline(Round *round, CoreVar *function, CoreExpr *lambda) {
    Outliner outliner = {round, function, false};
    visit(&outliner, &lambda);
    if (outliner.has_changed) occurrence_analyse(lambda);
}
