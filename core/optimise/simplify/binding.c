/* core/optimise/simplify/binding.c: lets, joins and arguments. See Note [Suspended bindings].
 *
 * Note [Values out of thunks]
 * When a thunk's result is a value and all that leads to it is cheap and cannot fail, that much is done at once:
 *     let x = case n +# 1# of m -> I# m in e   ==>   case n +# 1# of m -> let x = I# m in e */
#include "core/optimise/simplify/simplifier.h"

enum { MOST_EAGER_WORK = 12 };

static bool is_lasting_selector(const Simplifier *simplifier, CoreExpr *value) {
    return tree_is_selector(value) && !scope_suspension(scope_follow(simplifier, value->as.match.scrutinee));
}

static bool can_suspend(const Simplifier *simplifier, CoreVar *binder, CoreExpr *value) {
    Uses uses = *uses_of(binder);
    if (uses.count != 1 || uses.is_loop_breaker || tree_is_pinned(binder) || binder->is_dictionary ||
        facts_of(binder)->stays_put)
        return false;
    if (uses.is_under_lambda) return value->kind == CORE_LAMBDA && uses.calls == 1;
    return !is_lasting_selector(simplifier, value);
}

static void define(CoreVar *binder, CoreExpr *value) {
    known_of(binder)->branch.definition = tree_is_value(value) ? value : nullptr;
}

/* What has been a constructor must not become a thunk, since it may have been passed on as evaluated. */
static void bind_fields_first(Simplifier *simplifier, const CoreExpr *value) {
    if (value->kind == CORE_CONSTRUCT) simplify_operands(simplifier, value->as.construct.fields);
}

/* Returns what is left of the value once its block has been moved into the current one, where that pays. */
static CoreExpr *simplify_value(Simplifier *simplifier, CoreExpr *value) {
    bind_fields_first(simplifier, value);
    Block block, *outer = simplifier->block;
    block_open(simplifier, &block);
    simplify(simplifier, value, nullptr);
    simplifier->block = outer;
    CoreExpr *result = *block.hole;
    if (block.eager_work > MOST_EAGER_WORK || !(tree_is_value(result) || core_is_atom(result)))
        return block_close(simplifier, &block);
    if (block.hole != &block.root) block_extend(simplifier, block.root, block.hole, block.eager_work);
    return result;
}

/* Writes `let binder = value`, unless the value turns out to be an atom. */
static CoreExpr *bind_now(Simplifier *simplifier, CoreVar *binder, CoreExpr *value) {
    value = simplify_value(simplifier, value);
    if (core_is_atom(value)) return known_of(binder)->replacement = value;
    CoreExpr *let = core_let(value->span, binder, value, nullptr);
    block_extend(simplifier, let, &let->as.let.body, 0);
    define(binder, value);
    if (value->kind == CORE_LAMBDA) specialise_open_home(simplifier, let);
    return tree_atom(binder);
}

CoreExpr *simplify_operand(Simplifier *simplifier, CoreExpr *atom) {
    atom = scope_resolve(simplifier, atom);
    CoreExpr *value = scope_suspension(atom);
    if (!value) return atom;
    known_of(atom->as.variable)->suspended = nullptr;
    return bind_now(simplifier, atom->as.variable, value);
}

CoreExprs simplify_operands(Simplifier *simplifier, CoreExprs atoms) {
    CoreExprs operands = VECTOR_COPY(atoms);
    FOR_INDEX (i, operands) operands.items[i] = simplify_operand(simplifier, operands.items[i]);
    return operands;
}

void simplify_substitute(Simplifier *simplifier, CoreVar *binder, CoreExpr *atom) {
    atom = scope_follow(simplifier, atom);
    CoreExpr *value = scope_suspension(atom);
    if (value && uses_of(binder)->count && !can_suspend(simplifier, binder, value))
        atom = simplify_operand(simplifier, atom);
    known_of(binder)->replacement = atom;
}

CoreExpr *simplify_suspend(Symbol name, CoreExpr *value) {
    CoreVar *binder = core_new_variable(name, &rep_lazy, value->span);
    known_of(binder)->suspended = value;
    return tree_atom(binder);
}

/* Recursive groups */

/* Members that break no loop and are called once are inlined there. Returns the others. */
static CoreBindings suspend_members(const Simplifier *simplifier, CoreBindings members) {
    CoreBindings kept = {};
    FOR_EACH (member, members) {
        bool is_function = member.value->kind == CORE_LAMBDA;
        if (is_function && can_suspend(simplifier, member.binder, member.value) && uses_of(member.binder)->calls)
            known_of(member.binder)->suspended = member.value;
        else
            VECTOR_PUSH(kept, member);
    }
    return kept;
}

static bool is_value_under_lets(const CoreExpr *expr) {
    while (expr->kind == CORE_LET) expr = expr->as.let.body;
    return tree_is_value(expr);
}

/* The lets around a value join the group, so that the value need not be a thunk. */
static void add_member(CoreBindings *group, CoreVar *binder, CoreExpr *value) {
    if (is_value_under_lets(value))
        for (; value->kind == CORE_LET; value = value->as.let.body) VECTOR_APPEND(*group, value->as.let.bindings);
    VECTOR_PUSH(*group, (CoreBinding){binder, value});
    define(binder, value);
}

static void bind_group(Simplifier *simplifier, CoreExpr *expr) {
    FOR_EACH (member, expr->as.let.bindings) bind_fields_first(simplifier, member.value);
    CoreBindings members = suspend_members(simplifier, expr->as.let.bindings);
    CoreExpr *let = core_let_recursive(expr->span, members, nullptr);
    block_extend(simplifier, let, &let->as.let.body, 0);
    specialise_open_home(simplifier, let);
    FOR_EACH (member, members)
        if (member.value->kind == CORE_LAMBDA && uses_of(member.binder)->is_loop_breaker)
            define(member.binder, member.value);
    CoreBindings group = {};
    FOR_EACH (member, members) {
        known_of(member.binder)->is_being_defined = true;
        add_member(&group, member.binder, simplify_in_block(simplifier, member.value, nullptr));
        known_of(member.binder)->is_being_defined = false;
    }
    let->as.let.bindings = group;
}

void simplify_let(Simplifier *simplifier, CoreExpr *expr, const Context *context) {
    CoreBinding first = expr->as.let.bindings.items[0];
    if (expr->as.let.is_recursive)
        bind_group(simplifier, expr);
    else if (core_is_atom(first.value))
        simplify_substitute(simplifier, first.binder, first.value);
    else if (can_suspend(simplifier, first.binder, first.value))
        known_of(first.binder)->suspended = first.value;
    else
        bind_now(simplifier, first.binder, first.value);
    simplify(simplifier, expr->as.let.body, context);
}

/* Joins. The context goes into every join point, so that a jump can ignore it. */

static CoreBindings suspend_points(CoreBindings points) {
    CoreBindings kept = {};
    FOR_EACH (point, points) {
        /* What follows a loop stays outside it, where it is known to run once. */
        Uses uses = *uses_of(point.binder);
        if (uses.count == 1 && !uses.is_loop_breaker && !uses.is_under_lambda)
            known_of(point.binder)->suspended = point.value;
        else
            VECTOR_PUSH(kept, point);
    }
    return kept;
}

void simplify_join(Simplifier *simplifier, CoreExpr *expr, const Context *context) {
    CoreBindings points = suspend_points(expr->as.let.bindings);
    if (points.count) context = select_make_duplicable(simplifier, context);
    FOR_INDEX (i, points) {
        CoreBinding *point = &points.items[i];
        CoreLambda lambda = point->value->as.lambda;
        CoreExpr *body = simplify_in_block(simplifier, lambda.body, context);
        point->value = core_lambda(point->value->span, lambda.parameters, body);
        define(point->binder, point->value);
    }
    if (points.count) {
        CoreExpr *join = core_join(expr->span, expr->as.let.is_recursive, points, nullptr);
        block_extend(simplifier, join, &join->as.let.body, UNBOUNDED_WORK);
    }
    simplify(simplifier, expr->as.let.body, context);
}
