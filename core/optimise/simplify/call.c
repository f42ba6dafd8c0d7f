/* core/optimise/simplify/call.c: what becomes of a call or a jump. */
#include "core/optimise/simplify/simplifier.h"

#include "core/optimise/occurrence.h"

void call_mark_one_shot(const Simplifier *simplifier, CoreExpr *function, uint32_t arguments) {
    function = scope_follow(simplifier, function);
    CoreExpr *value = scope_suspension(function);
    if (!value || value->kind != CORE_LAMBDA) return;
    for (uint32_t i = 0; i < arguments && i < value->as.lambda.parameters.count; i++)
        value->as.lambda.parameters.items[i]->is_one_shot = true;
}

/* f a  ==>  \b -> f a b, which is a known function in turn */
static void saturate(Simplifier *simplifier, CoreExpr *function, CoreVars parameters, const Context *apply) {
    CoreExprs arguments = simplify_operands(simplifier, apply->arguments);
    CoreVars missing = {};
    for (uint32_t i = arguments.count; i < parameters.count; i++) {
        CoreVar *parameter = tree_derive_variable(parameters.items[i], parameters.items[i]->rep);
        parameter->is_dictionary = parameters.items[i]->is_dictionary;
        VECTOR_PUSH(missing, parameter);
    }
    CoreExpr *call = core_apply(apply->span, function, tree_concatenate(arguments, tree_atoms(missing)));
    simplifier->has_changed = true;
    simplify(simplifier, occurrence_analyse(core_lambda(apply->span, missing, call)), apply->next);
}

static bool try_inlining(Simplifier *simplifier, CoreVar *function, Span call, CoreExprs arguments,
                         const Context *next) {
    if (!unfolding_is_worthwhile(simplifier, function, arguments, next)) return false;
    Unfolding *unfolding = unfolding_of(simplifier, function);
    if (!scope_spend(simplifier, unfolding->size)) return false;
    simplifier->size += unfolding->size;
    uses_of(function)->count++; /* any other call that turns up is not the only one */
    simplify_beta(simplifier, unfolding_instantiate(unfolding, call), arguments, next);
    return true;
}

static bool has_suspended(const Simplifier *simplifier, CoreExprs atoms) {
    FOR_EACH (atom, atoms)
        if (scope_suspension(scope_follow(simplifier, atom))) return true;
    return false;
}

static bool improve_saturated_call(Simplifier *simplifier, CoreVar *function, const Context *apply) {
    if (try_inlining(simplifier, function, apply->span, apply->arguments, apply->next)) return true;
    if (has_suspended(simplifier, apply->arguments)) {
        /* The arguments have to be simplified now in any case, and may turn out to be values. */
        CoreExprs arguments = simplify_operands(simplifier, apply->arguments);
        if (try_inlining(simplifier, function, apply->span, arguments, apply->next)) return true;
    }
    return specialise_call(simplifier, function, apply) || specialise_on_constructors(simplifier, function, apply);
}

void call_variable(Simplifier *simplifier, CoreExpr *function, const Context *apply) {
    CoreVar *callee = function->as.variable;
    if (fuse_call(simplifier, callee, apply) || specialise_dictionaries(simplifier, callee, apply)) return;
    CoreExpr *resolved = scope_resolve(simplifier, function);
    if (tree_variable(resolved) != callee) {
        simplify(simplifier, resolved, apply);
        return;
    }
    CoreExpr *definition = scope_definition(function);
    if (definition && definition->kind == CORE_LAMBDA) {
        if (apply->arguments.count < definition->as.lambda.parameters.count) {
            saturate(simplifier, function, definition->as.lambda.parameters, apply);
            return;
        }
        if (callee == simplifier->round->optimiser->magic.one_shot)
            call_mark_one_shot(simplifier, apply->arguments.items[0], 1);
        if (!fuse_holds_back(simplifier, callee) && improve_saturated_call(simplifier, callee, apply)) return;
    }
    simplify_rebuild(simplifier, function, apply);
}

void call_jump(Simplifier *simplifier, CoreExpr *jump, const Context *context) {
    CoreVar *target = jump->as.jump.target;
    CoreExpr *suspended = known_of(target)->suspended;
    if (suspended) {
        simplify_beta(simplifier, suspended, jump->as.jump.arguments, context);
        return;
    }
    CoreExprs arguments = simplify_operands(simplifier, jump->as.jump.arguments);
    if (unfolding_is_worthwhile_jump(simplifier, target, arguments) &&
        scope_spend(simplifier, unfolding_of(simplifier, target)->size))
        simplify_beta(simplifier, unfolding_instantiate(unfolding_of(simplifier, target), (Span){}), arguments,
                      nullptr);
    else
        block_finish(simplifier, core_jump(jump->span, target, arguments));
}
