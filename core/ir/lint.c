#include "core/ir/lint.h"

#include "core/ir/print.h"
#include "core/support/map.h"
#include "core/support/text.h"

/* A stretch of code whose tail positions are the same: a jump must stay within its join's. */
typedef uint32_t Tail;

typedef struct {
    bool is_in_scope;
    bool is_forced;        /* an enclosing case has evaluated it */
    const CoreExpr *value; /* if bound by let or join, or at the top level */
    Tail tail;             /* set on join points only */
} Fact;

typedef struct {
    Map facts; /* CoreVar -> Fact, for every binder met so far */
    Tail last_tail;
    CoreBinding binding, culprit;
    const char *fault; /* the first */
} Lint;

/* Returns the representation of the result, or null when that is unknown or there is none. */
static const Rep *check_expr(Lint *lint, const CoreExpr *expr, Tail tail);

[[gnu::format(printf, 3, 4)]] static bool require(Lint *lint, bool holds, const char *format, ...) {
    if (holds || lint->fault) return holds;
    va_list arguments;
    va_start(arguments, format);
    lint->fault = text_format_list(format, arguments);
    va_end(arguments);
    lint->culprit = lint->binding;
    return false;
}

static const Rep *check_non_tail(Lint *lint, const CoreExpr *expr) { return check_expr(lint, expr, ++lint->last_tail); }

/* Scopes */

static Fact *declare(Lint *lint, const CoreVar *binder, const CoreExpr *value) {
    Fact *fact = MAKE(Fact, .is_in_scope = true, .value = value);
    require(lint, !map_get(&lint->facts, binder), "`%s` is bound twice", binder->name);
    map_put(&lint->facts, binder, fact);
    return fact;
}

static Fact *enter(Lint *lint, const CoreVar *binder, const CoreExpr *value) {
    require(lint, !binder->module, "the local `%s` has a module", binder->name);
    return declare(lint, binder, value);
}

static void leave(Lint *lint, const CoreVar *binder) { ((Fact *)map_get(&lint->facts, binder))->is_in_scope = false; }

static Fact *look_up(Lint *lint, const CoreVar *variable) {
    Fact *fact = map_get(&lint->facts, variable);
    return require(lint, fact && fact->is_in_scope, "`%s` is not in scope", variable->name) ? fact : NEW(Fact);
}

static const Rep *check_scope(Lint *lint, CoreVars binders, const CoreExpr *body, Tail tail) {
    FOR_EACH (binder, binders) enter(lint, binder, nullptr);
    const Rep *result = check_expr(lint, body, tail);
    FOR_EACH (binder, binders) leave(lint, binder);
    return result;
}

/* Representations */

static void require_agreement(Lint *lint, const Rep *found, const Rep *wanted, const char *what, const char *whose) {
    if (!found || !wanted || (rep_is_pointer(found) && rep_is_pointer(wanted)) || rep_equal(found, wanted)) return;
    require(lint, false, "%s `%s` is %s, not %s", what, whose, rep_describe(found), rep_describe(wanted));
}

static const Rep *merge_results(Lint *lint, const Rep *left, const Rep *right, const CoreVar *binder) {
    require_agreement(lint, right, left, "one branch under", binder->name);
    return left ? left : right;
}

static const CoreLambda *known_function(Lint *lint, const CoreExpr *function) {
    if (function->kind == CORE_VARIABLE) function = look_up(lint, function->as.variable)->value;
    return function && function->kind == CORE_LAMBDA ? &function->as.lambda : nullptr;
}

static bool is_value(Lint *lint, const CoreExpr *expr) {
    if (expr->kind != CORE_APPLY) return expr->kind == CORE_CONSTRUCT || expr->kind == CORE_LAMBDA;
    const CoreLambda *function = known_function(lint, expr->as.apply.function);
    return function && expr->as.apply.arguments.count < function->parameters.count;
}

/* See Note [Evaluated positions]. */
static bool is_forced(Lint *lint, const CoreExpr *atom) {
    if (core_atom_rep(atom)->kind != REP_LAZY) return true;
    const Fact *fact = look_up(lint, atom->as.variable);
    return fact->is_forced || (fact->value && is_value(lint, fact->value));
}

/* `wanted` is null for an argument of an unknown function. */
static void check_operand(Lint *lint, const CoreExpr *atom, const Rep *wanted, const char *user) {
    if (!require(lint, core_is_atom(atom), "an argument of `%s` is not an atom", user)) return;
    require_agreement(lint, check_non_tail(lint, atom), wanted, "an argument of", user);
    if (wanted && wanted->kind == REP_EVALUATED && !is_forced(lint, atom))
        require(lint, false, "`%s` is given to `%s` without being forced", atom->as.variable->name, user);
}

static bool require_saturated(Lint *lint, uint32_t given, uint32_t arity, const char *name) {
    return require(lint, given == arity, "`%s` takes %u arguments, but has %u", name, arity, given);
}

static void check_operands(Lint *lint, CoreExprs operands, Reps wanted, const char *user) {
    if (require_saturated(lint, operands.count, wanted.count, user))
        FOR_INDEX (i, operands) check_operand(lint, operands.items[i], wanted.items[i], user);
}

static Reps field_reps(const CoreConstructor *constructor) {
    Reps reps = {};
    FOR_EACH (field, constructor->fields) VECTOR_PUSH(reps, field.rep);
    return reps;
}

/* Calls */

static void check_arguments(Lint *lint, CoreExprs arguments, CoreVars parameters, const char *callee) {
    FOR_INDEX (i, arguments)
        check_operand(lint, arguments.items[i], i < parameters.count ? parameters.items[i]->rep : nullptr, callee);
}

static void check_apply(Lint *lint, CoreApply apply) {
    const char *callee = apply.function->kind == CORE_VARIABLE ? apply.function->as.variable->name : "a function";
    require(lint, apply.arguments.count, "`%s` is applied to nothing", callee);
    require_agreement(lint, check_non_tail(lint, apply.function), &rep_lazy, "the callee", callee);
    const CoreLambda *function = known_function(lint, apply.function);
    check_arguments(lint, apply.arguments, function ? function->parameters : (CoreVars){}, callee);
}

static void check_jump(Lint *lint, CoreJump jump, Tail tail) {
    const Fact *target = look_up(lint, jump.target);
    if (!require(lint, target->tail, "`%s` is jumped to, but is no join point", jump.target->name)) return;
    require(lint, target->tail == tail, "the jump to `%s` is not in tail position", jump.target->name);
    CoreVars parameters = target->value->as.lambda.parameters;
    require_saturated(lint, jump.arguments.count, parameters.count, jump.target->name);
    check_arguments(lint, jump.arguments, parameters, jump.target->name);
}

/* Bindings */

static void check_binding(Lint *lint, CoreBinding binding) {
    require(lint, binding.binder->rep->kind == REP_LAZY, "let binds `%s`, which is not lazy", binding.binder->name);
    require_agreement(lint, check_non_tail(lint, binding.value), &rep_lazy, "the value of", binding.binder->name);
}

static void enter_group(Lint *lint, CoreBindings bindings, Tail tail) {
    FOR_EACH (binding, bindings) enter(lint, binding.binder, binding.value)->tail = tail;
}

static const Rep *check_let(Lint *lint, const CoreExpr *expr, Tail tail) {
    CoreLet let = expr->as.let;
    bool is_join = expr->kind == CORE_JOIN;
    if (!require(lint, let.bindings.count == 1 || (let.is_recursive && let.bindings.count), "a %s has %u bindings",
                 let.is_recursive ? "recursive group" : "plain let or join", let.bindings.count))
        return nullptr;
    FOR_EACH (binding, let.bindings)
        if (!require(lint, !is_join || binding.value->kind == CORE_LAMBDA, "the join point `%s` is not a lambda",
                     binding.binder->name))
            return nullptr;

    const Rep *result = nullptr;
    if (let.is_recursive) enter_group(lint, let.bindings, is_join ? tail : 0);
    FOR_EACH (binding, let.bindings) {
        if (!is_join) {
            check_binding(lint, binding);
            continue;
        }
        CoreLambda point = binding.value->as.lambda;
        result = merge_results(lint, result, check_scope(lint, point.parameters, point.body, tail), binding.binder);
    }
    if (!let.is_recursive) enter_group(lint, let.bindings, is_join ? tail : 0);
    result = merge_results(lint, result, check_expr(lint, let.body, tail), let.bindings.items[0].binder);
    FOR_EACH (binding, let.bindings) leave(lint, binding.binder);
    return result;
}

/* Cases */

static void check_fields(Lint *lint, CoreVars fields, Reps wanted, const char *owner) {
    if (!require_saturated(lint, fields.count, wanted.count, owner)) return;
    FOR_INDEX (i, fields)
        require(lint, rep_equal(fields.items[i]->rep, wanted.items[i]), "`%s` has not the representation of its field",
                fields.items[i]->name);
}

/* `seen` holds the constructors and literals of the earlier alternatives. */
static void check_pattern(Lint *lint, CoreCase match, uint32_t index, Map *seen) {
    const CoreAlternative *alternative = &match.alternatives.items[index], *first = match.alternatives.items;
    const CoreVar *binder = match.binder;
    const void *key = nullptr;
    switch (alternative->kind) {
    case MATCH_CONSTRUCTOR:
        key = alternative->constructor;
        require(lint, first->kind == MATCH_CONSTRUCTOR && first->constructor->type == alternative->constructor->type,
                "the case on `%s` mixes types", binder->name);
        require_agreement(lint, binder->rep, &rep_evaluated, "the case binder", binder->name);
        check_fields(lint, alternative->fields, field_reps(alternative->constructor), alternative->constructor->name);
        break;
    case MATCH_LITERAL:
        key = symbol_format("%lld", (long long)alternative->literal);
        require_agreement(lint, binder->rep, &rep_word, "the case binder", binder->name);
        check_fields(lint, alternative->fields, (Reps){}, "a literal");
        break;
    case MATCH_TUPLE:
        require(lint, binder->rep->kind == REP_TUPLE, "the case binder `%s` is not a tuple", binder->name);
        require(lint, match.alternatives.count == 1, "the tuple `%s` has several alternatives", binder->name);
        check_fields(lint, alternative->fields, binder->rep->fields, "(# #)");
        return;
    case MATCH_DEFAULT:
        require(lint, index + 1 == match.alternatives.count, "the default for `%s` is not last", binder->name);
        check_fields(lint, alternative->fields, (Reps){}, "_");
        return;
    }
    require(lint, !map_get(seen, key), "the case on `%s` repeats an alternative", binder->name);
    map_put(seen, key, alternative);
}

static const Rep *check_case(Lint *lint, CoreCase match, Tail tail) {
    const CoreVar *binder = match.binder;
    require(lint, binder->rep->kind != REP_LAZY, "the case binder `%s` is lazy", binder->name);
    require_agreement(lint, check_non_tail(lint, match.scrutinee), binder->rep, "the scrutinee for", binder->name);

    Fact *own = enter(lint, binder, nullptr);
    Fact *forced = match.scrutinee->kind == CORE_VARIABLE ? look_up(lint, match.scrutinee->as.variable) : own;
    bool was_forced = forced->is_forced;
    forced->is_forced = true;
    const Rep *result = nullptr;
    Map seen = {};
    FOR_EACH (alternative, match.alternatives) {
        check_pattern(lint, match, alternative_index, &seen);
        result = merge_results(lint, result, check_scope(lint, alternative.fields, alternative.body, tail), binder);
    }
    forced->is_forced = was_forced;
    leave(lint, binder);
    return result;
}

static const Rep *check_expr(Lint *lint, const CoreExpr *expr, Tail tail) {
    switch (expr->kind) {
    case CORE_VARIABLE:
        require(lint, !look_up(lint, expr->as.variable)->tail, "the join point `%s` is used as a value",
                expr->as.variable->name);
        return expr->as.variable->rep;
    case CORE_LITERAL: return literal_rep(expr->as.literal);
    case CORE_CONSTRUCT: {
        const CoreConstructor *constructor = expr->as.construct.constructor;
        check_operands(lint, expr->as.construct.fields, field_reps(constructor), constructor->name);
        return &rep_evaluated;
    }
    case CORE_TUPLE:
        require(lint, expr->as.tuple.rep->kind == REP_TUPLE, "a tuple has a scalar's representation");
        check_operands(lint, expr->as.tuple.fields, expr->as.tuple.rep->fields, "(# #)");
        return expr->as.tuple.rep;
    case CORE_PRIMOP: {
        const Primop *primop = expr->as.primop.primop;
        check_operands(lint, expr->as.primop.arguments, primop->arguments, primop->name);
        return primop->effect == EFFECT_DIVERGES ? nullptr : primop->result;
    }
    case CORE_APPLY: check_apply(lint, expr->as.apply); return nullptr;
    case CORE_LAMBDA:
        require(lint, expr->as.lambda.parameters.count, "a lambda has no parameter");
        check_scope(lint, expr->as.lambda.parameters, expr->as.lambda.body, ++lint->last_tail);
        return &rep_evaluated;
    case CORE_LET:
    case CORE_JOIN: return check_let(lint, expr, tail);
    case CORE_JUMP: check_jump(lint, expr->as.jump, tail); return nullptr;
    case CORE_CASE: return check_case(lint, expr->as.match, tail);
    }
    INTERNAL_ERROR("corrupt Core kind %d", (int)expr->kind);
}

static Lint check_program(const CoreProgram *program) {
    Lint lint = {};
    FOR_EACH (binding, program->bindings) {
        lint.binding = binding;
        require(&lint, binding.binder->module, "the top-level `%s` has no module", binding.binder->name);
        declare(&lint, binding.binder, binding.value);
    }
    FOR_EACH (binding, program->bindings) {
        lint.binding = binding;
        check_binding(&lint, binding);
    }
    lint.binding = (CoreBinding){};
    if (program->main) look_up(&lint, program->main);
    if (program->failure) look_up(&lint, program->failure);
    return lint;
}

const char *core_find_fault(const CoreProgram *program) { return check_program(program).fault; }

void core_lint(const CoreProgram *program, const char *pass_name) {
    Lint lint = check_program(program);
    if (!lint.fault) return;
    if (lint.culprit.binder) core_print_binding(stderr, lint.culprit);
    INTERNAL_ERROR("bad Core after %s, in `%s`: %s", pass_name,
                   lint.culprit.binder ? lint.culprit.binder->name : "the program's roots", lint.fault);
}
