/* core/optimise/simplify/select.c: case of a known constructor, case of case, and what a branch knows. */
#include "core/optimise/simplify/simplifier.h"

/* Alternatives that an enclosing default has ruled out. */
typedef struct Exclusion {
    CoreAlternatives alternatives;
    const struct Exclusion *next;
} Exclusion;

/* Pure primops and calls already computed from a variable, and constructors already built with it. */
typedef struct Available {
    CoreExpr *value;
    CoreVar *result;
    const struct Available *next;
} Available;

/* Looking no further keeps long chains of tests linear. */
enum { MOST_REMEMBERED = 12 };

/* Known values */

static bool matches(CoreAlternative alternative, const CoreExpr *value) {
    switch (alternative.kind) {
    case MATCH_CONSTRUCTOR:
        return value->kind == CORE_CONSTRUCT && value->as.construct.constructor == alternative.constructor;
    case MATCH_LITERAL: return value->kind == CORE_LITERAL && value->as.literal.as.word == alternative.literal;
    case MATCH_TUPLE: return value->kind == CORE_TUPLE;
    case MATCH_DEFAULT: break;
    }
    return true;
}

/* `whole` is an atom for the value, or null when the binder is dead. */
static void take_branch(Simplifier *simplifier, CoreExpr *value, CoreExpr *whole, const Context *select) {
    CoreCase match = select->match->as.match;
    simplifier->has_changed |= match.alternatives.count > 0;
    FOR_EACH (alternative, match.alternatives) {
        if (!matches(alternative, value)) continue;
        if (whole) simplify_substitute(simplifier, match.binder, whole);
        FOR_INDEX (i, alternative.fields)
            simplify_substitute(simplifier, alternative.fields.items[i], tree_operands(value)->items[i]);
        simplify(simplifier, alternative.body, select->next);
        return;
    }
    block_finish(simplifier, tree_unreachable(select->span));
}

/* Each use of a duplicable context needs binders of its own. */
static const Context *instantiate(const Context *select) {
    return select->is_duplicable ? MAKE(Context, CONTEXT_SELECT, select->span, .match = tree_copy(select->match))
                                 : select;
}

static void bind_tuple(Simplifier *simplifier, CoreExpr *tuple, const Context *select) {
    tuple = core_tuple(tuple->span, tuple->as.tuple.rep, simplify_operands(simplifier, tuple->as.tuple.fields));
    CoreVar *binder = tree_derive_variable(select->match->as.match.binder, tuple->as.tuple.rep);
    CoreExpr *frame = core_evaluate(select->span, tuple, binder, nullptr);
    block_extend(simplifier, frame, &frame->as.match.alternatives.items[0].body, 0);
    known_of(binder)->branch.definition = tuple;
    take_branch(simplifier, tuple, tree_atom(binder), select);
}

void select_on_value(Simplifier *simplifier, CoreExpr *value, const Context *select) {
    select = instantiate(select);
    CoreVar *binder = select->match->as.match.binder;
    if (!uses_of(binder)->count || core_is_atom(value)) {
        take_branch(simplifier, value, core_is_atom(value) ? value : nullptr, select);
    } else if (value->kind == CORE_TUPLE) {
        bind_tuple(simplifier, value, select);
    } else {
        if (value->kind == CORE_CONSTRUCT)
            value = core_construct(value->span, value->as.construct.constructor,
                                   simplify_operands(simplifier, value->as.construct.fields));
        take_branch(simplifier, value, simplify_suspend(binder->name, value), select);
    }
}

/* Common subexpressions */

static CoreVar *first_local_operand(CoreExpr *expr) {
    CoreExprs operands = *tree_operands(expr);
    FOR_EACH (operand, operands)
        if (operand->kind == CORE_VARIABLE && !operand->as.variable->module) return operand->as.variable;
    return nullptr;
}

static const void *head_of(const CoreExpr *expr) {
    if (expr->kind == CORE_APPLY) return tree_callee(expr);
    return expr->kind == CORE_PRIMOP ? (const void *)expr->as.primop.primop : expr->as.construct.constructor;
}

static bool is_same_value(const Simplifier *simplifier, CoreExpr *earlier, CoreExpr *expr) {
    if (head_of(earlier) != head_of(expr) || tree_operands(earlier)->count != tree_operands(expr)->count) return false;
    CoreExprs operands = *tree_operands(expr);
    FOR_INDEX (i, operands)
        if (!tree_same_atom(scope_follow(simplifier, tree_operands(earlier)->items[i]), operands.items[i]))
            return false;
    return true;
}

CoreExpr *select_find_available(const Simplifier *simplifier, CoreExpr *expr) {
    CoreExprs operands = *tree_operands(expr);
    FOR_EACH (operand, operands) {
        const Available *available =
            tree_variable(operand) ? known_of(operand->as.variable)->branch.available : nullptr;
        for (uint32_t i = 0; available && i < MOST_REMEMBERED; i++, available = available->next)
            if (is_same_value(simplifier, available->value, expr)) return tree_atom(available->result);
    }
    return nullptr;
}

static void make_available(Simplifier *simplifier, CoreVar *operand, CoreExpr *value, CoreVar *result) {
    BranchFacts *facts = scope_learn(simplifier, operand);
    facts->available = MAKE(Available, value, result, facts->available);
}

static void learn_primop(Simplifier *simplifier, CoreExpr *primop, CoreVar *result) {
    Effect effect = primop->as.primop.primop->effect;
    CoreVar *operand = first_local_operand(primop);
    if (!operand || result->rep->kind == REP_TUPLE || (effect != EFFECT_NONE && effect != EFFECT_PARTIAL)) return;
    scope_learn(simplifier, result)->definition = primop;
    /* To keep a big number for later may cost more than to compute it again. */
    if (!rep_is_pointer(result->rep)) make_available(simplifier, operand, primop, result);
}

static bool is_enumeration(CoreAlternatives alternatives) {
    const CoreConstructor *example = alternatives.count ? alternatives.items[0].constructor : nullptr;
    if (!example) return false;
    FOR_EACH (constructor, example->type->constructors)
        if (constructor->fields.count) return false;
    return true;
}

/* Only a result of one word is kept, which can hold nothing else alive. */
static void learn_call(Simplifier *simplifier, CoreExpr *call, CoreVar *result, CoreAlternatives alternatives) {
    CoreVar *callee = tree_callee(call), *operand = first_local_operand(call);
    bool is_small = result->rep == &rep_word || result->rep == &rep_double || is_enumeration(alternatives);
    if (!is_small || !callee || !operand || tree_is_pinned(callee) || !has_feature(simplifier, FEATURE_COMMON_CALLS))
        return;
    FOR_EACH (argument, call->as.apply.arguments)
        if (core_atom_rep(argument) == &rep_void) return;
    make_available(simplifier, operand, call, result);
}

/* Any earlier, this would keep boxes alive that could have gone. */
static void learn_constructor(Simplifier *simplifier, CoreExpr *value, CoreVar *result) {
    if (phase_of(simplifier) < PHASE_RESULTS_AGAIN || !has_feature(simplifier, FEATURE_REUSE) ||
        constructor_is_free_box(value->as.construct.constructor))
        return;
    FOR_EACH (field, value->as.construct.fields) make_available(simplifier, field->as.variable, value, result);
}

/* Unknown values */

static bool is_excluded(const Exclusion *exclusion, CoreAlternative alternative) {
    for (uint32_t i = 0; exclusion && i < MOST_REMEMBERED; i++, exclusion = exclusion->next)
        FOR_EACH (other, exclusion->alternatives)
            if (other.kind == alternative.kind && other.kind != MATCH_DEFAULT &&
                other.constructor == alternative.constructor && other.literal == alternative.literal)
                return true;
    return false;
}

/* A default that stands for one constructor says so, and one that stands for none goes. */
static void refine_default(CoreAlternatives *alternatives, const Exclusion *excluded, const CoreVar *binder) {
    if (!alternatives->count || VECTOR_LAST(*alternatives).kind != MATCH_DEFAULT) return;
    const CoreConstructor *example = alternatives->items[0].constructor;
    if (!example || example->type->constructors.count > MOST_REMEMBERED) return;
    CoreConstructor *remaining = nullptr;
    FOR_EACH (constructor, example->type->constructors) {
        if (is_excluded(&(Exclusion){*alternatives, excluded},
                        (CoreAlternative){MATCH_CONSTRUCTOR, .constructor = constructor}))
            continue;
        if (remaining) return;
        remaining = constructor;
    }
    CoreExpr *body = VECTOR_POP(*alternatives).body;
    if (remaining)
        VECTOR_PUSH(*alternatives, (CoreAlternative){MATCH_CONSTRUCTOR, remaining,
                                                     .fields = tree_field_variables(remaining, binder), .body = body});
}

static CoreAlternatives possible_alternatives(CoreExpr *scrutinee, CoreCase match) {
    CoreAlternatives alternatives = match.alternatives;
    const Exclusion *excluded = tree_variable(scrutinee) ? known_of(scrutinee->as.variable)->branch.excluded : nullptr;
    if (alternatives.count > 4 * MOST_REMEMBERED) return VECTOR_COPY(alternatives);
    CoreAlternatives possible = {};
    FOR_EACH (alternative, alternatives)
        if (!is_excluded(excluded, alternative)) VECTOR_PUSH(possible, alternative);
    refine_default(&possible, excluded, match.binder);
    return possible;
}

/* The value that an alternative other than the default has matched. */
static CoreExpr *pattern_as_value(const CoreVar *binder, CoreAlternative alternative) {
    if (alternative.kind == MATCH_LITERAL) return core_word(binder->span, alternative.literal);
    if (alternative.kind == MATCH_TUPLE) return core_tuple(binder->span, binder->rep, tree_atoms(alternative.fields));
    return core_construct(binder->span, alternative.constructor, tree_atoms(alternative.fields));
}

static void learn_pattern(Simplifier *simplifier, CoreVar *subject, CoreAlternatives all, CoreAlternative taken) {
    if (taken.kind != MATCH_DEFAULT) {
        CoreExpr *value = pattern_as_value(subject, taken);
        if (core_is_atom(value))
            scope_learn_alias(simplifier, subject, value);
        else
            scope_learn(simplifier, subject)->definition = value;
        if (value->kind == CORE_CONSTRUCT) learn_constructor(simplifier, value, subject);
    } else if (all.count > 1) {
        BranchFacts *facts = scope_learn(simplifier, subject);
        facts->excluded = MAKE(Exclusion, all, facts->excluded);
    }
}

/* Within the branches the value has one name, which is known to be evaluated. */
static CoreVar *name_subject(Simplifier *simplifier, CoreExpr *scrutinee, CoreVar *binder, CoreAlternatives all) {
    if (scrutinee->kind == CORE_APPLY) learn_call(simplifier, scrutinee, binder, all);
    if (scrutinee->kind == CORE_PRIMOP) learn_primop(simplifier, scrutinee, binder);
    if (scrutinee->kind != CORE_VARIABLE) return binder;
    if (!scope_is_evaluated(scrutinee)) {
        scope_learn_alias(simplifier, scrutinee->as.variable, tree_atom(binder));
        return binder;
    }
    known_of(binder)->replacement = scrutinee;
    return scrutinee->as.variable;
}

static uint32_t eager_work(CoreExpr *scrutinee, CoreAlternative only) {
    if (only.kind == MATCH_LITERAL || (only.kind == MATCH_CONSTRUCTOR && !constructor_is_product(only.constructor)))
        return UNBOUNDED_WORK;
    if (core_is_atom(scrutinee)) return scope_is_evaluated(scrutinee) ? 0 : UNBOUNDED_WORK;
    return tree_is_total_primop(scrutinee) ? 1 : UNBOUNDED_WORK;
}

static uint32_t count_returning(CoreAlternatives alternatives) {
    uint32_t count = 0;
    FOR_EACH (alternative, alternatives) count += !tree_diverges(alternative.body);
    return count;
}

/* The context for each alternative: an empty one where it fails, so that a check duplicates nothing. */
static const Context **share_context(Simplifier *simplifier, CoreAlternatives alternatives, const Context *context) {
    const Context **contexts = NEW_ARRAY(const Context *, alternatives.count);
    if (!context) return contexts;
    if (alternatives.count > 1 && count_returning(alternatives) > 1)
        context = select_make_duplicable(simplifier, context);
    FOR_INDEX (i, alternatives) {
        bool is_shared =
            context->is_duplicable || alternatives.count == 1 || !tree_diverges(alternatives.items[i].body);
        contexts[i] = is_shared
                          ? context
                          : MAKE(Context, CONTEXT_SELECT, context->span, .match = tree_unreachable(context->span));
    }
    return contexts;
}

static void keep_case(Simplifier *simplifier, CoreExpr *scrutinee, CoreAlternatives alternatives,
                      const Context *select) {
    CoreVar *binder = select->match->as.match.binder;
    CoreExpr *match = core_case(select->span, scrutinee, binder, alternatives);
    if (alternatives.count == 1) {
        CoreAlternative only = alternatives.items[0];
        block_extend(simplifier, match, &alternatives.items[0].body, eager_work(scrutinee, only));
        learn_pattern(simplifier, name_subject(simplifier, scrutinee, binder, alternatives), alternatives, only);
        simplify(simplifier, only.body, select->next);
        return;
    }
    const Context **contexts = share_context(simplifier, alternatives, select->next);
    Block block, *outer = simplifier->block;
    FOR_INDEX (i, alternatives) {
        CoreAlternative *alternative = &alternatives.items[i];
        block_open(simplifier, &block);
        learn_pattern(simplifier, name_subject(simplifier, scrutinee, binder, alternatives), alternatives,
                      *alternative);
        simplify(simplifier, alternative->body, contexts[i]);
        alternative->body = block_close(simplifier, &block);
    }
    simplifier->block = outer;
    block_finish(simplifier, match);
}

void select_on(Simplifier *simplifier, CoreExpr *scrutinee, const Context *select) {
    select = instantiate(select);
    CoreExpr *value = core_is_atom(scrutinee) ? scope_definition(scrutinee) : nullptr;
    if (value && value->kind != CORE_PRIMOP) {
        take_branch(simplifier, value, scrutinee, select);
        return;
    }
    CoreAlternatives alternatives = possible_alternatives(scrutinee, select->match->as.match);
    if (core_is_atom(scrutinee) && scope_is_evaluated(scrutinee) && alternatives.count == 1 &&
        alternatives.items[0].kind == MATCH_DEFAULT) {
        known_of(select->match->as.match.binder)->replacement = scrutinee;
        simplify(simplifier, alternatives.items[0].body, select->next);
        return;
    }
    keep_case(simplifier, scrutinee, alternatives, select);
}

/* Case of case. Each alternative becomes a join point, and what is duplicated is a case that jumps to them. */

static bool is_free_to_rebuild(CoreAlternative alternative) {
    if (alternative.kind != MATCH_CONSTRUCTOR) return alternative.kind != MATCH_DEFAULT;
    return !alternative.fields.count || constructor_is_free_box(alternative.constructor);
}

static CoreVar *clone_used_once(const CoreVar *variable, bool is_used) {
    CoreVar *clone = core_clone_variable(variable);
    uses_of(clone)->count = is_used;
    return clone;
}

static CoreAlternative outline_alternative(Simplifier *simplifier, CoreVar *binder, CoreVar *new_binder,
                                           CoreAlternative alternative, const Context *context) {
    CoreAlternative stub = alternative;
    CoreVars parameters = {};
    CoreExprs arguments = {};
    bool needs_whole = uses_of(binder)->count > 0;
    stub.fields = (CoreVars){};
    FOR_EACH (field, alternative.fields) {
        bool is_passed = needs_whole || uses_of(field)->count;
        VECTOR_PUSH(stub.fields, clone_used_once(field, is_passed));
        if (!is_passed) continue;
        VECTOR_PUSH(parameters, field);
        VECTOR_PUSH(arguments, tree_atom(VECTOR_LAST(stub.fields)));
    }

    Span span = alternative.body->span;
    CoreExpr *body = alternative.body;
    if (needs_whole && is_free_to_rebuild(alternative)) {
        body = core_evaluate(span, pattern_as_value(binder, alternative), binder, body);
    } else if (needs_whole) {
        CoreVar *whole = core_clone_variable(binder);
        if (alternative.kind != MATCH_DEFAULT)
            known_of(whole)->branch.definition = pattern_as_value(binder, alternative);
        known_of(binder)->replacement = tree_atom(whole);
        uses_of(new_binder)->count = 2;
        VECTOR_PUSH(parameters, whole);
        VECTOR_PUSH(arguments, tree_atom(new_binder));
    }

    CoreBinding point = {core_new_variable(symbol_intern("branch"), &rep_lazy, span),
                         core_lambda(span, parameters, simplify_in_block(simplifier, body, context))};
    known_of(point.binder)->branch.definition = point.value;
    CoreExpr *join = core_join(span, false, VECTOR_OF(CoreBindings, point), nullptr);
    block_extend(simplifier, join, &join->as.let.body, UNBOUNDED_WORK);
    stub.body = core_jump(span, point.binder, arguments);
    return stub;
}

static CoreExpr *outline_alternatives(Simplifier *simplifier, const Context *select) {
    CoreCase match = select->match->as.match;
    const Context **contexts = share_context(simplifier, match.alternatives, select->next);
    CoreVar *binder = clone_used_once(match.binder, false);
    CoreAlternatives stubs = {};
    FOR_INDEX (i, match.alternatives)
        VECTOR_PUSH(stubs,
                    outline_alternative(simplifier, match.binder, binder, match.alternatives.items[i], contexts[i]));
    simplifier->has_changed = true;
    return core_case(select->span, tree_filler(select->span, &rep_lazy), binder, stubs);
}

const Context *select_make_duplicable(Simplifier *simplifier, const Context *context) {
    if (!context || context->is_duplicable) return context;
    Context *copy = MAKE(Context, context->kind, context->span, .is_duplicable = true);
    if (context->kind == CONTEXT_SELECT) {
        copy->match = outline_alternatives(simplifier, context);
    } else {
        copy->next = select_make_duplicable(simplifier, context->next);
        copy->arguments = simplify_operands(simplifier, context->arguments);
    }
    return copy;
}
