/* core/optimise/strictness.c: demand analysis, backwards from each use to its binder.
 *
 * Note [Effects hide demands]
 *     case putStr "a" s of s' -> case x of ..
 * is not strict in `x`: if `x` fails, the output must have appeared, and the action might never return. The same
 * holds for throwIO. Reading and writing memory hides nothing, unless a handler might look at it afterwards. */
#include "core/optimise/demand.h"

#include <string.h>

enum { DEEPEST_PRODUCT = 4, MOST_ITERATIONS = 12 };

/* Immutable, with the innermost variable first. */
typedef struct Entry {
    uint32_t level;
    const Demand *demand;
    const struct Entry *next;
    bool is_all_lazy; /* known of this entry and the rest, so that a long run of effects takes linear time */
} Entry;

/* What evaluating an expression does. */
typedef struct {
    const Entry *entries; /* the demands on its local free variables */
    bool diverges;        /* so every other variable is doomed, not absent */
    bool has_effects;
} Usage;

typedef struct {
    uint32_t level; /* how many variables are bound further out */
    const Demand *demand;
    /* A function or join point: what a saturated call does. */
    const Demand **parameters;
    uint32_t arity;
    Usage call;
} Note;

typedef struct {
    const Optimiser *optimiser;
    uint32_t level;
} Analysis;

static Usage analyse(Analysis *analysis, CoreExpr *expr, const Demand *demand);

static Note *note_of(CoreVar *variable) { return variable->note ? variable->note : (variable->note = NEW(Note)); }

const Demand *demand_of(const CoreVar *variable) {
    const Note *note = variable->note;
    return note && note->demand ? note->demand : &demand_lazy;
}

/* Usages */

static const Usage no_usage, failure = {.diverges = true};

static const Demand *unlisted(Usage usage) { return usage.diverges ? &demand_doomed : &demand_absent; }

static const Entry *merge(Usage left, Usage right, const Demand *(*combine)(const Demand *, const Demand *),
                          const Demand *identity) {
    const Entry *first, **last = &first, *l = left.entries, *r = right.entries;
    while (l != r && (l || unlisted(left) != identity) && (r || unlisted(right) != identity)) {
        uint32_t level = !r || (l && l->level > r->level) ? l->level : r->level;
        bool in_left = l && l->level == level, in_right = r && r->level == level;
        Entry *entry =
            MAKE(Entry, level,
                 .demand = combine(in_left ? l->demand : unlisted(left), in_right ? r->demand : unlisted(right)));
        *last = entry;
        last = &entry->next;
        if (in_left) l = l->next;
        if (in_right) r = r->next;
    }
    *last = l ? l : r;
    return first;
}

static Usage both(Usage left, Usage right) {
    return (Usage){merge(left, right, demand_both, &demand_absent), left.diverges || right.diverges,
                   left.has_effects || right.has_effects};
}

static Usage either(Usage left, Usage right) {
    return (Usage){merge(left, right, demand_either, &demand_doomed), left.diverges && right.diverges,
                   left.has_effects || right.has_effects};
}

static const Entry *make_lazy(const Entry *entry) {
    if (!entry || entry->is_all_lazy) return entry;
    return MAKE(Entry, entry->level, demand_either(entry->demand, &demand_absent), make_lazy(entry->next), true);
}

/* It may never run. */
static Usage postponed(Usage usage) { return (Usage){.entries = make_lazy(usage.entries)}; }

static bool usage_equal(Usage left, Usage right) {
    const Entry *l = left.entries, *r = right.entries;
    for (; l != r; l = l->next, r = r->next)
        if (!l || !r || l->level != r->level || !demand_equal(l->demand, r->demand)) return false;
    return left.diverges == right.diverges && left.has_effects == right.has_effects;
}

/* Scopes */

static void enter(Analysis *analysis, CoreVar *binder) { note_of(binder)->level = analysis->level++; }

/* Variables leave in the opposite order to that in which they entered. */
static const Demand *leave(Analysis *analysis, CoreVar *binder, Usage *usage) {
    Note *note = binder->note;
    analysis->level--;
    if (!usage->entries || usage->entries->level != note->level) return note->demand = unlisted(*usage);
    note->demand = usage->entries->demand;
    usage->entries = usage->entries->next;
    return note->demand;
}

/* Uses */

static Usage use(CoreExpr *atom, const Demand *demand) {
    CoreVar *variable = tree_variable(atom);
    if (!variable || !demand->is_used || variable->rep == &rep_void) return no_usage;
    Note *note = note_of(variable);
    if (note->parameters) return postponed(note->call);
    if (variable->module) return note->call.diverges && demand->is_strict ? failure : no_usage;
    if (!rep_is_pointer(variable->rep)) demand = &demand_lazy;
    return (Usage){.entries = MAKE(Entry, note->level, .demand = demand)};
}

static Usage use_all(CoreExprs atoms) {
    Usage usage = no_usage;
    FOR_EACH (atom, atoms) usage = both(usage, use(atom, &demand_lazy));
    return usage;
}

static Usage analyse_constructor(CoreConstruct construct, const Demand *demand) {
    if (!constructor_is_product(construct.constructor) || (demand->product && demand->product != construct.constructor))
        return use_all(construct.fields);
    Usage usage = no_usage;
    FOR_INDEX (i, construct.fields) usage = both(usage, use(construct.fields.items[i], demand_field(demand, i)));
    return usage;
}

/* See Note [Effects hide demands]. */
static bool is_visible(const Analysis *analysis, const Primop *primop) {
    if (primop->effect == EFFECT_NONE || primop->effect == EFFECT_PARTIAL || primop_raises_imprecisely(primop))
        return false;
    if (primop->id == PRIMOP_WRITE_MUT_VAR) return analysis->optimiser->magic.has_handlers;
    return primop->id == PRIMOP_FOREIGN || primop->id == PRIMOP_SEQ || !strstr(primop->type, "State# s");
}

static Usage analyse_primop(const Analysis *analysis, CorePrimop call) {
    Usage usage = use_all(call.arguments);
    usage.has_effects = is_visible(analysis, call.primop);
    return primop_raises_imprecisely(call.primop) ? both(usage, failure) : usage;
}

static Usage analyse_unknown_arguments(CoreExprs arguments) {
    Usage usage = use_all(arguments);
    FOR_EACH (argument, arguments) usage.has_effects |= core_atom_rep(argument) == &rep_void;
    return usage;
}

static Usage analyse_known_call(const Note *callee, CoreExprs arguments) {
    Usage usage = analyse_unknown_arguments(VECTOR_SLICE(arguments, callee->arity, arguments.count));
    usage.has_effects &= !callee->call.diverges;
    for (uint32_t i = 0; i < callee->arity; i++) usage = both(usage, use(arguments.items[i], callee->parameters[i]));
    return both(usage, callee->call);
}

static Usage analyse_apply(Analysis *analysis, CoreExpr *expr) {
    CoreApply apply = expr->as.apply;
    CoreVar *callee = tree_callee(expr);
    if (callee && note_of(callee)->parameters && apply.arguments.count >= note_of(callee)->arity &&
        callee != analysis->optimiser->magic.lazy)
        return analyse_known_call(callee->note, apply.arguments);
    return both(analyse(analysis, apply.function, &demand_strict), analyse_unknown_arguments(apply.arguments));
}

/* Functions */

static Usage analyse_lambda(Analysis *analysis, CoreLambda lambda, const Demand *result) {
    FOR_EACH (parameter, lambda.parameters) enter(analysis, parameter);
    Usage usage = analyse(analysis, lambda.body, result);
    FOR_EACH_REVERSED (parameter, lambda.parameters) leave(analysis, parameter, &usage);
    return usage;
}

/* An inner function keeps what it found before, so that nested fixed points do not multiply. */
static void assume_failure(CoreBinding function) {
    Note *note = note_of(function.binder);
    if (note->parameters) return;
    note->arity = function.value->as.lambda.parameters.count;
    note->parameters = NEW_ARRAY(const Demand *, note->arity + 1);
    for (uint32_t i = 0; i < note->arity; i++) note->parameters[i] = &demand_doomed;
    note->call = failure;
}

static const Entry *limit_entries(const Entry *entry) {
    if (!entry) return nullptr;
    return MAKE(Entry, entry->level, demand_limit(entry->demand, DEEPEST_PRODUCT), limit_entries(entry->next), false);
}

/* Late in a search for a fixed point, everything that is used is taken to escape. */
static const Entry *blur_entries(const Entry *entry) {
    return entry ? MAKE(Entry, entry->level, &demand_lazy, blur_entries(entry->next), true) : nullptr;
}

static bool revise_function(Analysis *analysis, CoreBinding function, const Demand *result, bool is_recursive,
                            bool gives_up) {
    Note *note = function.binder->note;
    Usage call = analyse_lambda(analysis, function.value->as.lambda, result);
    if (is_recursive) call.entries = limit_entries(call.entries);
    if (gives_up) call = (Usage){blur_entries(both(call, note->call).entries), .has_effects = true};
    bool has_changed = is_recursive && !usage_equal(call, note->call);
    note->call = call;
    FOR_EACH (parameter, function.value->as.lambda.parameters) {
        Note *own = parameter->note;
        own->demand = gives_up ? &demand_lazy : demand_limit(own->demand, DEEPEST_PRODUCT);
        has_changed |= !demand_equal(own->demand, note->parameters[parameter_index]);
        note->parameters[parameter_index] = own->demand;
    }
    return has_changed;
}

static void analyse_functions(Analysis *analysis, CoreLet let, const Demand *result) {
    FOR_EACH (binding, let.bindings)
        if (binding.value->kind == CORE_LAMBDA) assume_failure(binding);
    bool has_changed = true;
    for (uint32_t i = 0; has_changed; i++) {
        has_changed = false;
        FOR_EACH (binding, let.bindings)
            if (binding.value->kind == CORE_LAMBDA)
                has_changed |= revise_function(analysis, binding, result, let.is_recursive, i >= MOST_ITERATIONS);
        has_changed &= let.is_recursive;
    }
}

/* Bindings */

static Usage analyse_thunk(Analysis *analysis, CoreExpr *value, const Demand *demand) {
    if (!demand->is_used) return no_usage;
    Usage usage = analyse(analysis, value, demand_evaluated(demand));
    usage.has_effects = false;
    return demand->is_strict ? usage : postponed(usage);
}

static Usage analyse_let(Analysis *analysis, CoreExpr *expr, const Demand *demand) {
    CoreLet let = expr->as.let;
    bool is_global = let.bindings.items[0].binder->module;
    FOR_EACH (binding, let.bindings) enter(analysis, binding.binder);
    analyse_functions(analysis, let, expr->kind == CORE_JOIN ? demand : &demand_strict);
    Usage usage = no_usage;
    if (let.is_recursive || is_global) {
        FOR_EACH (binding, let.bindings) {
            if (binding.value->kind == CORE_LAMBDA) continue;
            Usage own = analyse(analysis, binding.value, &demand_strict);
            if (is_global) note_of(binding.binder)->call.diverges = own.diverges;
            usage = both(usage, postponed(own));
        }
    }
    usage = both(usage, analyse(analysis, let.body, demand));
    FOR_EACH_REVERSED (binding, let.bindings) leave(analysis, binding.binder, &usage);
    CoreBinding first = let.bindings.items[0];
    if (let.is_recursive || is_global || first.value->kind == CORE_LAMBDA) return usage;
    return both(usage, analyse_thunk(analysis, first.value, demand_of(first.binder)));
}

/* Cases */

static const Demand *demand_of_pattern(const Analysis *analysis, CoreCase match) {
    if (match.alternatives.count != 1) return &demand_strict;
    CoreAlternative only = match.alternatives.items[0];
    const Demand *whole = demand_of(match.binder);
    if (only.kind == MATCH_DEFAULT) return demand_evaluated(whole);
    if (only.kind != MATCH_CONSTRUCTOR || !constructor_is_product(only.constructor)) return &demand_strict;
    if (!analysis->optimiser->features[FEATURE_PRODUCTS]) return &demand_strict;
    const Demand **fields = NEW_ARRAY(const Demand *, only.fields.count);
    FOR_INDEX (i, only.fields) fields[i] = demand_of(only.fields.items[i]);
    return demand_both(MAKE(Demand, true, .is_used = true, .product = only.constructor, .fields = fields), whole);
}

static Usage analyse_case(Analysis *analysis, CoreCase match, const Demand *demand) {
    Usage after = failure;
    enter(analysis, match.binder);
    FOR_EACH (alternative, match.alternatives) {
        FOR_EACH (field, alternative.fields) enter(analysis, field);
        Usage branch = analyse(analysis, alternative.body, demand);
        FOR_EACH_REVERSED (field, alternative.fields) leave(analysis, field, &branch);
        after = either(after, branch);
    }
    leave(analysis, match.binder, &after);
    Usage before = analyse(analysis, match.scrutinee, demand_of_pattern(analysis, match));
    return both(before, before.has_effects ? postponed(after) : after);
}

/* `demand` is what will be made of the result. */
static Usage analyse(Analysis *analysis, CoreExpr *expr, const Demand *demand) {
    switch (expr->kind) {
    case CORE_VARIABLE: return use(expr, demand);
    case CORE_LITERAL: return no_usage;
    case CORE_CONSTRUCT: return analyse_constructor(expr->as.construct, demand);
    case CORE_TUPLE: return use_all(expr->as.tuple.fields);
    case CORE_PRIMOP: return analyse_primop(analysis, expr->as.primop);
    case CORE_APPLY: return analyse_apply(analysis, expr);
    case CORE_JUMP: return analyse_known_call(expr->as.jump.target->note, expr->as.jump.arguments);
    case CORE_LAMBDA: return postponed(analyse_lambda(analysis, expr->as.lambda, &demand_strict));
    case CORE_LET:
    case CORE_JOIN: return analyse_let(analysis, expr, demand);
    case CORE_CASE: return analyse_case(analysis, expr->as.match, demand);
    }
    INTERNAL_ERROR("corrupt Core kind %d", (int)expr->kind);
}

void demand_analyse(const Optimiser *optimiser, CoreExpr *program) {
    analyse(&(Analysis){.optimiser = optimiser}, program, &demand_strict);
}
