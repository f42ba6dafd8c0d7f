/* core/optimise/simplify/specialise.c: copies of a function for constant arguments and for longer calls.
 *
 * Note [Arity by specialisation]
 * A call with more arguments than the function has parameters gets a copy that takes them all:
 *     f x = let t = work x in \s -> ..      f a s   ==>   f' a s,   f' x s = let t = work x in ..
 * Such a call shares nothing in between, so nothing is lost, and the original stays for calls that do. This is how
 * IO, State and parsers become direct functions, with no assumption that an action runs only once. */
#include "core/optimise/simplify/simplifier.h"

#include "core/optimise/occurrence.h"

/* Bounds on polymorphic recursion, which would otherwise ask for copies without end. */
enum { LAST_GENERATION = 12, MOST_EXTRA_ARGUMENTS = 8, MOST_LOCAL_COPIES = 4, LARGEST_COPY = 3000 };

typedef struct Specialisation {
    CoreVar *original, *copy;
    CoreExprs pattern; /* for each argument, a top-level variable, a constructor whose fields are passed, or null */
    CoreVars extra;    /* parameters for the arguments beyond the original's */
    bool is_being_defined;
    bool takes_void; /* nothing else is left, and the result must not be shared */
    struct Specialisation *next;
} Specialisation;

typedef struct Home {
    CoreExpr *let;
    CoreBindings members;
    VECTOR(Specialisation *) requests;
} Home;

/* The copy rebuilds the argument, which the simplifier removes. Returns the atom for it. */
static CoreExpr *take_fields(CoreConstructor *constructor, const CoreVar *parameter, CoreVars *parameters,
                             CoreExpr **body) {
    CoreVars fields = tree_field_variables(constructor, parameter);
    CoreVar *whole = tree_derive_variable(parameter, &rep_lazy);
    VECTOR_APPEND(*parameters, fields);
    *body = core_let(parameter->span, whole, core_construct(parameter->span, constructor, tree_atoms(fields)), *body);
    return tree_atom(whole);
}

static CoreExpr *make_copy(const Specialisation *specialisation) {
    CoreExpr *original = known_of(specialisation->original)->branch.definition;
    CoreLambda lambda = original->as.lambda;
    CoreExprs pattern = specialisation->pattern, constants = {};
    CoreVars kept = {}, fixed = {};
    FOR_EACH (parameter, lambda.parameters) {
        CoreExpr *known = parameter_index < pattern.count ? pattern.items[parameter_index] : nullptr;
        if (known && known->kind == CORE_CONSTRUCT)
            known = take_fields(known->as.construct.constructor, parameter, &kept, &lambda.body);
        if (known) VECTOR_PUSH(constants, known);
        VECTOR_PUSH(*(known ? &fixed : &kept), parameter);
    }
    lambda = tree_copy_substituting(core_lambda(original->span, kept, lambda.body), fixed, constants)->as.lambda;

    /* A local function may have gained parameters since the copy was asked for. */
    uint32_t arity = original->as.lambda.parameters.count, missing = pattern.count > arity ? pattern.count - arity : 0;
    CoreVars extra =
        VECTOR_SLICE(specialisation->extra, specialisation->extra.count - missing, specialisation->extra.count);
    CoreVars parameters = {};
    if (specialisation->takes_void) VECTOR_PUSH(parameters, tree_parameter_for(tree_filler(original->span, &rep_void)));
    VECTOR_APPEND(parameters, lambda.parameters);
    VECTOR_APPEND(parameters, extra);
    if (parameters.count) parameters.items[0]->is_one_shot = false;
    CoreExpr *body = tree_apply(lambda.body, tree_atoms(extra));
    return occurrence_analyse(parameters.count ? core_lambda(original->span, parameters, body) : body);
}

/* Local copies are made where the original is bound, once its scope has been simplified. */

Home *specialise_open_home(Simplifier *simplifier, CoreExpr *let) {
    Home *home = MAKE(Home, let, .members = let->as.let.bindings);
    FOR_EACH (member, home->members) known_of(member.binder)->home = home;
    VECTOR_PUSH(simplifier->round->trail, (TrailEntry){.home = home});
    return home;
}

/* A recursive call must come to light while the home is open. Later it would ask for another copy. */
static CoreExpr *simplify_copy(Simplifier *simplifier, CoreExpr *copy) {
    enum { MOST_ITERATIONS = 5 };
    for (uint32_t i = 0; i < MOST_ITERATIONS; i++) {
        simplifier->has_changed = false;
        copy = occurrence_analyse(simplify_in_block(simplifier, copy, nullptr));
        if (!simplifier->has_changed) break;
    }
    simplifier->has_changed = true;
    return copy;
}

void specialise_close_home(Simplifier *simplifier, Home *home) {
    FOR_EACH (request, home->requests) {
        facts_of(request->original)->times_copied++;
        request->is_being_defined = true;
        CoreBinding binding = {request->copy, simplify_copy(simplifier, make_copy(request))};
        request->is_being_defined = false;
        VECTOR_PUSH(home->let->as.let.bindings, binding);
        home->let->as.let.is_recursive = true;
    }
    FOR_EACH (member, home->members) known_of(member.binder)->home = nullptr;
}

/* Finding or asking for a copy */

static const void *pattern_key(const CoreExpr *known) {
    if (!known) return nullptr;
    return known->kind == CORE_CONSTRUCT ? (const void *)known->as.construct.constructor : known->as.variable;
}

static bool is_same_pattern(CoreExprs left, CoreExprs right) {
    if (left.count != right.count) return false;
    FOR_INDEX (i, left)
        if (pattern_key(left.items[i]) != pattern_key(right.items[i])) return false;
    return true;
}

/* A top-level copy from an earlier round may since have died. */
static bool is_alive(const Simplifier *simplifier, const Specialisation *specialisation) {
    if (!specialisation->original->module) return true;
    const Global *global = known_of(specialisation->copy)->global;
    return global && global->round == simplifier->round;
}

static uint32_t generation_for(CoreVar *function, CoreExprs pattern) {
    uint32_t generation = facts_of(function)->generation;
    FOR_EACH (constant, pattern)
        if (constant && tree_variable(constant) && facts_of(constant->as.variable)->generation > generation)
            generation = facts_of(constant->as.variable)->generation;
    return generation + 1;
}

static bool is_dictionary(CoreExpr *atom) {
    const CoreExpr *value = tree_variable(atom) && atom->as.variable->module ? scope_definition(atom) : nullptr;
    return value && value->kind == CORE_CONSTRUCT && value->as.construct.constructor->type->is_class;
}

/* An overloaded constant of the user's, such as a list of numbers, is computed afresh at each use and may be huge. */
static bool may_become_constant(const CoreVar *function, CoreExprs pattern) {
    FOR_EACH (constant, pattern)
        if (!is_dictionary(constant)) return false;
    return function->module && (function->is_dictionary || !span_is_users(function->span));
}

/* The functions that asked for a copy, for the constants that it was made from, and so on back. */
typedef struct Lineage {
    Symbol asker;
    const struct Lineage *next;
} Lineage;

static const Lineage *lineage_for(CoreExprs pattern) {
    const Facts *latest = nullptr;
    FOR_EACH (constant, pattern) {
        const Facts *facts = constant && tree_variable(constant) ? facts_of(constant->as.variable) : nullptr;
        if (facts && (!latest || facts->generation > latest->generation)) latest = facts;
    }
    return latest ? latest->lineage : nullptr;
}

/* Polymorphic recursion: the function is being given what it made from what it made. */
static bool is_runaway(const CoreVar *function, const Lineage *lineage) {
    uint32_t turns = 0;
    for (; lineage; lineage = lineage->next) turns += lineage->asker == function->name;
    return turns >= 2;
}

static Specialisation *request(Simplifier *simplifier, CoreVar *function, CoreExprs pattern, CoreExprs arguments) {
    uint32_t generation = generation_for(function, pattern), size = unfolding_of(simplifier, function)->size;
    if (generation > LAST_GENERATION || is_runaway(function, lineage_for(pattern)) || size > LARGEST_COPY ||
        simplifier->round->fuel <= 0)
        return nullptr;
    simplifier->round->fuel -= size + 1;

    Facts *facts = facts_of(function);
    Specialisation *specialisation =
        MAKE(Specialisation, function, core_clone_variable(function), pattern, .next = facts->specialisations);
    facts->specialisations = specialisation;
    facts_of(specialisation->copy)->generation = generation;
    facts_of(specialisation->copy)->lineage = MAKE(Lineage, simplifier->owner->name, lineage_for(pattern));
    facts_of(specialisation->copy)->patterns_copied = facts->patterns_copied ? UINT32_MAX : 0;
    uint32_t arity = facts->known.branch.definition->as.lambda.parameters.count, constants = 0;
    FOR_INDEX (i, pattern) {
        constants += pattern.items[i] && tree_variable(pattern.items[i]);
        if (i >= arity)
            VECTOR_PUSH(specialisation->extra, tree_parameter_for(scope_follow(simplifier, arguments.items[i])));
    }
    specialisation->takes_void =
        constants == arity && pattern.count == arity && !may_become_constant(function, pattern);
    if (function->module)
        global_declare(simplifier->round, specialisation->copy, make_copy(specialisation));
    else
        VECTOR_PUSH(facts->known.home->requests, specialisation);
    return specialisation;
}

/* What a polymorphic result takes next may be a pointer in one call and a State# in another. */
static bool takes_extra_arguments(const Specialisation *specialisation, CoreExprs arguments) {
    uint32_t first = specialisation->pattern.count - specialisation->extra.count;
    FOR_EACH (parameter, specialisation->extra)
        if (!rep_equal(parameter->rep, tree_parameter_rep(arguments.items[first + parameter_index]))) return false;
    return true;
}

static Specialisation *find_copy(const Simplifier *simplifier, CoreVar *function, CoreExprs pattern,
                                 CoreExprs arguments) {
    Specialisation *found = facts_of(function)->specialisations;
    while (found && !(is_same_pattern(found->pattern, pattern) && takes_extra_arguments(found, arguments) &&
                      is_alive(simplifier, found)))
        found = found->next;
    return found;
}

static bool call_copy(Simplifier *simplifier, CoreVar *function, CoreExprs pattern, const Context *apply) {
    Specialisation *found = find_copy(simplifier, function, pattern, apply->arguments);
    if (!found) found = request(simplifier, function, pattern, apply->arguments);
    if (!found) return false;

    CoreExprs arguments = {};
    if (found->takes_void) VECTOR_PUSH(arguments, tree_filler(apply->span, &rep_void));
    FOR_INDEX (i, apply->arguments) {
        if (i >= pattern.count || !pattern.items[i])
            VECTOR_PUSH(arguments, apply->arguments.items[i]);
        else if (pattern.items[i]->kind == CORE_CONSTRUCT)
            VECTOR_APPEND(arguments, pattern.items[i]->as.construct.fields);
    }
    simplifier->has_changed = true;
    simplify(simplifier, core_variable(apply->span, found->copy), context_apply(apply->span, arguments, apply->next));
    return true;
}

static bool can_be_copied(const Simplifier *simplifier, CoreVar *function) {
    const Known *known = known_of(function);
    return has_feature(simplifier, FEATURE_SPECIALISE) && (known->global || known->home) && !function->convention &&
           known->branch.definition && known->branch.definition->kind == CORE_LAMBDA &&
           !fuse_holds_back(simplifier, function);
}

/* This comes before the original is simplified, which often it then never is. */
bool specialise_dictionaries(Simplifier *simplifier, CoreVar *function, const Context *apply) {
    if (!can_be_copied(simplifier, function)) return false;
    CoreVars parameters = known_of(function)->branch.definition->as.lambda.parameters;
    CoreExprs pattern = {};
    for (uint32_t i = 0; i < parameters.count && i < apply->arguments.count; i++) {
        if (!parameters.items[i]->is_dictionary) continue;
        CoreExpr *argument = simplify_operand(simplifier, apply->arguments.items[i]);
        if (!is_dictionary(argument)) continue;
        while (pattern.count < i) VECTOR_PUSH(pattern, nullptr);
        VECTOR_PUSH(pattern, argument);
    }
    return pattern.count && call_copy(simplifier, function, pattern, apply);
}

static bool is_global_function(CoreExpr *atom) {
    const CoreExpr *value = tree_variable(atom) && atom->as.variable->module ? scope_definition(atom) : nullptr;
    return value && value->kind == CORE_LAMBDA;
}

/* For arguments that are top-level functions, and see Note [Arity by specialisation]. The call is saturated. */
bool specialise_call(Simplifier *simplifier, CoreVar *function, const Context *apply) {
    if (!can_be_copied(simplifier, function) || tree_is_pinned(function) ||
        (facts_of(function)->times_copied >= MOST_LOCAL_COPIES && !facts_of(function)->specialisations))
        return false;
    const Unfolding *unfolding = unfolding_of(simplifier, function);
    uint32_t arity = unfolding->lambda->as.lambda.parameters.count;
    if (unfolding->diverges || apply->arguments.count > arity + MOST_EXTRA_ARGUMENTS) return false;
    CoreExprs pattern = {};
    bool is_useful = apply->arguments.count > arity;
    FOR_INDEX (i, apply->arguments) {
        CoreExpr *argument = scope_resolve(simplifier, apply->arguments.items[i]);
        bool is_fixed = i < arity && unfolding->parameters[i].is_called && is_global_function(argument);
        is_useful |= is_fixed;
        VECTOR_PUSH(pattern, is_fixed ? argument : nullptr);
    }
    /* A loop whose first turn called a copy for the second would have that turn written twice. */
    for (const Specialisation *other = facts_of(function)->specialisations; other; other = other->next) {
        if (!other->is_being_defined) continue;
        if (other->pattern.count > pattern.count) return false; /* the other arguments may yet arrive */
        pattern.count = other->pattern.count;
    }
    return is_useful && !known_of(function)->is_being_defined && call_copy(simplifier, function, pattern, apply);
}

/* A constructor that was built only for this call. */
static CoreExpr *fresh_constructor(CoreExpr *atom) {
    CoreVar *variable = tree_variable(atom);
    CoreExpr *value = variable && !variable->module && variable->rep == &rep_lazy ? scope_definition(atom) : nullptr;
    bool is_fresh =
        value && value->kind == CORE_CONSTRUCT && uses_of(variable)->count == 1 && !uses_of(variable)->is_under_lambda;
    return is_fresh && !constructor_is_free_box(value->as.construct.constructor) ? value : nullptr;
}

/* Call-pattern specialisation (Peyton Jones 2007): a function that builds an argument for itself, only to match it. */
bool specialise_on_constructors(Simplifier *simplifier, CoreVar *function, const Context *apply) {
    enum { LARGEST_FUNCTION = 160, MOST_PATTERNS = 3 };
    if (phase_of(simplifier) < PHASE_RESULTS || !has_feature(simplifier, FEATURE_PATTERNS) ||
        !can_be_copied(simplifier, function) || tree_is_pinned(function))
        return false;
    const Known *known = known_of(function);
    const Unfolding *unfolding = unfolding_of(simplifier, function);
    if (unfolding->size > LARGEST_FUNCTION || apply->arguments.count != unfolding->lambda->as.lambda.parameters.count)
        return false;
    CoreExprs pattern = {};
    bool is_useful = false;
    FOR_INDEX (i, apply->arguments) {
        CoreExpr *argument = scope_resolve(simplifier, apply->arguments.items[i]);
        VECTOR_PUSH(pattern, unfolding->parameters[i].saving ? fresh_constructor(argument) : nullptr);
        is_useful |= VECTOR_LAST(pattern) != nullptr;
    }
    if (!is_useful) return false;
    bool is_recursive_call = known->global ? known->global->state == GLOBAL_IN_PROGRESS : known->is_being_defined;
    bool may_ask = is_recursive_call && facts_of(function)->patterns_copied < MOST_PATTERNS;
    if (!find_copy(simplifier, function, pattern, apply->arguments)) {
        if (!may_ask) return false;
        facts_of(function)->patterns_copied++;
    }
    return call_copy(simplifier, function, pattern, apply);
}
