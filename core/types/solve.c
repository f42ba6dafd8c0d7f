#include "core/types/solve.h"

#include "core/types/build.h"
#include "core/types/coercible.h"
#include "core/types/equality.h"
#include "core/types/instances.h"
#include "core/types/report.h"
#include "core/types/unify.h"

/* Givens */

Given *solve_find_given(Given *givens, Type *constraint) {
    while (givens && !type_equal(givens->constraint, constraint)) givens = givens->next;
    return givens;
}

static void push_given(Checker *checker, Type *constraint, Evidence *evidence) {
    checker->scope.givens = MAKE(Given, constraint, evidence, checker->scope.givens);
}

static void assume_superclasses(Checker *checker, Type *constraint, Evidence *evidence) {
    Class *class = evidence->class;
    Types arguments = class->superclasses.count ? type_arguments(constraint) : (Types){};
    FOR_INDEX (i, class->superclasses) {
        Type *superclass = type_substitute(class->superclasses.items[i], class->constructor->parameters, arguments);
        if (solve_find_given(checker->scope.givens, superclass)) continue;
        Evidence *selected =
            MAKE(Evidence, EVIDENCE_SUPERCLASS, type_class_of(superclass), .as.superclass = {evidence, i});
        push_given(checker, superclass, selected);
        assume_superclasses(checker, superclass, selected);
    }
}

static TypedVar *new_dictionary(Checker *checker, Type *constraint, Span span) {
    Class *class = type_class_of(constraint);
    TypedVar *dictionary = build_variable(symbol_format("d%s", class->constructor->name), span, constraint);
    dictionary->is_dictionary = true;
    dictionary->details->level = checker->scope.level;
    dictionary->details->evidence = MAKE(Evidence, EVIDENCE_VARIABLE, class, .as.variable = dictionary);
    return dictionary;
}

static void add_rewritten_givens(Checker *checker) {
    for (const Given *given = checker->scope.givens; given; given = given->next) {
        Type *rewritten = equality_rewrite(checker, given->constraint);
        if (rewritten != given->constraint && !solve_find_given(checker->scope.givens, rewritten))
            push_given(checker, rewritten, given->evidence);
    }
}

void solve_assume_equal(Checker *checker, Types lefts, Types rights) {
    FOR_INDEX (i, lefts) equality_assume(checker, lefts.items[i], rights.items[i]);
    add_rewritten_givens(checker);
}

TypedVars solve_assume(Checker *checker, Types context, Span span) {
    TypedVars dictionaries = {};
    const Given *outer = checker->scope.givens;
    FOR_EACH (constraint, context) VECTOR_PUSH(dictionaries, new_dictionary(checker, constraint, span));
    FOR_EACH (dictionary, dictionaries) push_given(checker, dictionary->type, dictionary->details->evidence);
    FOR_EACH (dictionary, dictionaries) assume_superclasses(checker, dictionary->type, dictionary->details->evidence);
    for (const Given *given = checker->scope.givens; given != outer; given = given->next) {
        if (!equality_is_constraint(given->constraint)) continue;
        Types sides = type_arguments(given->constraint);
        checker->compared = span;
        equality_assume(checker, sides.items[0], sides.items[1]);
    }
    if (equality_rewrites(checker)) add_rewritten_givens(checker);
    return dictionaries;
}

/* Wanteds */

static Wanted *new_wanted(Type *constraint, Origin origin, TypeScope scope) {
    return MAKE(Wanted, constraint, MAKE(Evidence, EVIDENCE_TRIVIAL, .class = type_class_of(constraint)), origin,
                .scope = scope);
}

Evidence *solve_want(Checker *checker, Type *constraint, Origin origin) {
    VECTOR_PUSH(checker->wanted, new_wanted(constraint, origin, checker->scope));
    return VECTOR_LAST(checker->wanted)->evidence;
}

Evidence *solve_want_base(Checker *checker, const char *class, Type *type, Origin origin) {
    return solve_want(checker, type_apply(constructor_base(checker, class), type), origin);
}

Evidences solve_want_all(Checker *checker, Types context, Types variables, Types replacements, Origin origin) {
    Evidences evidence = {};
    FOR_EACH (constraint, context)
        VECTOR_PUSH(evidence, solve_want(checker, type_substitute(constraint, variables, replacements), origin));
    return evidence;
}

enum { MOST_MERGE_CANDIDATES = 16 };

typedef struct {
    Checker *checker;
    Wanteds stuck;
    Map by_unknown;    /* some of them, by their last argument */
    Wanteds dependent; /* those of them with dependencies, less any whose arguments another repeats */
} Solver;

/* Functional dependencies */

/* Where `pattern` matches the wanted on the left of a dependency, makes them agree on its right. */
static bool improve_by(Checker *checker, Wanted *wanted, Types pattern, Instance *instance) {
    Types arguments = type_arguments(wanted->constraint), variables = instance ? instance->variables : (Types){};
    FOR_EACH (dependency, wanted->evidence->class->dependencies) {
        Type **images = NEW_ARRAY(Type *, variables.count);
        bool applies = true, agrees = true;
        FOR_INDEX (i, arguments)
            if (dependency_includes(dependency.from, i))
                applies &= unify_match(pattern.items[i], arguments.items[i], variables, images) == FIT_NOW;
        if (!applies) continue;
        Type **trial = memory_copy(images, variables.count * sizeof *images);
        FOR_INDEX (i, arguments)
            if (dependency_includes(dependency.to, i))
                agrees &= unify_match(pattern.items[i], arguments.items[i], variables, trial) == FIT_NOW;
        if (agrees) continue;

        Types replacements = instance ? instance_complete_images(checker, instance, images) : (Types){};
        Subject subject = {SUBJECT_DEPENDENCY, wanted->origin.span, .name = wanted->evidence->class->constructor->name};
        FOR_INDEX (i, arguments)
            if (dependency_includes(dependency.to, i) &&
                !report_unify(checker, subject, type_substitute(pattern.items[i], variables, replacements),
                              arguments.items[i]))
                return false;
    }
    return true;
}

static Instances improving_instances(Checker *checker, Class *class, Types arguments) {
    FOR_EACH (dependency, class->dependencies)
        if (!dependency_includes(dependency.from, arguments.count - 1)) return instance_all(checker, class);
    return instance_candidates(checker, class, instance_key(arguments));
}

/* False after a mismatch. */
static bool improve(Solver *solver, Wanted *wanted) {
    Checker *checker = solver->checker;
    Class *class = wanted->evidence->class;
    for (Given *given = wanted->scope.givens; given; given = given->next)
        if (given->evidence->class == class && !improve_by(checker, wanted, type_arguments(given->constraint), nullptr))
            return false;
    Instances instances = improving_instances(checker, class, type_arguments(wanted->constraint));
    FOR_EACH (instance, instances)
        if (!improve_by(checker, wanted, instance->arguments, instance)) return false;
    FOR_EACH (other, solver->dependent)
        if (other->evidence->class == class && !improve_by(checker, wanted, type_arguments(other->constraint), nullptr))
            return false;
    return true;
}

/* Solving one constraint */

static void solve(Solver *solver, Wanted *wanted);

/* Shares the evidence of an equal constraint on an unknown, so that no more of them wait than there are classes. */
static bool merge_with_stuck(Solver *solver, Wanted *wanted) {
    Type *constraint = type_resolve(wanted->constraint);
    Type *unknown = constraint->kind == TYPE_APPLY ? type_resolve(constraint->as.apply.argument) : constraint;
    if (unknown->kind != TYPE_UNKNOWN) return false;
    Wanteds *others = map_get(&solver->by_unknown, unknown);
    if (!others) map_put(&solver->by_unknown, unknown, others = NEW(Wanteds));
    FOR_EACH (other, *others) {
        if (other->scope.givens != wanted->scope.givens || other->scope.refinements != wanted->scope.refinements ||
            other->scope.owner != wanted->scope.owner || !type_equal(other->constraint, constraint))
            continue;
        wanted->evidence->forward = other->evidence;
        return true;
    }
    if (!wanted->parent && others->count < MOST_MERGE_CANDIDATES) VECTOR_PUSH(*others, wanted);
    return false;
}

static void leave_stuck(Solver *solver, Wanted *wanted) {
    if (merge_with_stuck(solver, wanted)) return;
    VECTOR_PUSH(solver->stuck, wanted);
    if (!wanted->evidence->class->dependencies.count) return;
    FOR_EACH (other, solver->dependent)
        if (type_equal(other->constraint, wanted->constraint)) return;
    VECTOR_PUSH(solver->dependent, wanted);
}

static Wanted *new_premise(Wanted *parent, Type *constraint) {
    Wanted *premise = new_wanted(constraint, parent->origin, parent->scope);
    premise->root = parent->root ? parent->root : parent;
    premise->parent = parent;
    premise->depth = parent->depth + 1;
    return premise;
}

static Evidence *solve_premise(Solver *solver, Wanted *parent, Type *constraint) {
    Wanted *premise = new_premise(parent, constraint);
    solve(solver, premise);
    return premise->evidence;
}

static bool solve_typeable(Solver *solver, Wanted *wanted) {
    Evidence *evidence = wanted->evidence;
    Type *class = evidence->class->constructor->type, *type = type_resolve(type_arguments(wanted->constraint).items[0]);
    if (type_is_family_call(type)) return false;
    if (type->kind == TYPE_CONSTRUCTOR) {
        evidence->kind = EVIDENCE_TYPEABLE_CONSTRUCTOR;
        evidence->as.typeable_constructor = type->as.constructor;
    } else if (type->kind == TYPE_APPLY) {
        evidence->kind = EVIDENCE_TYPEABLE_APPLY;
        evidence->as.typeable_apply.function =
            solve_premise(solver, wanted, type_apply(class, type->as.apply.function));
        evidence->as.typeable_apply.argument =
            solve_premise(solver, wanted, type_apply(class, type->as.apply.argument));
    }
    return evidence->kind != EVIDENCE_TRIVIAL;
}

static bool solve_by_given(Wanted *wanted) {
    Given *given = solve_find_given(wanted->scope.givens, wanted->constraint);
    if (given) wanted->evidence->forward = given->evidence;
    return given;
}

/* A constraint that an instance leads back to is solved by the dictionary that is being built. */
static bool solve_by_ancestor(Checker *checker, Wanted *wanted) {
    Wanted *ancestor = wanted->parent;
    while (ancestor && !type_equal(ancestor->constraint, wanted->constraint)) ancestor = ancestor->parent;
    if (!ancestor) return false;
    Evidence *whole = ancestor->evidence;
    if (whole->kind != EVIDENCE_RECURSIVE)
        *whole = (Evidence){EVIDENCE_RECURSIVE, whole->class,
                            .as.recursive = {new_dictionary(checker, wanted->constraint, wanted->origin.span),
                                             memory_copy(whole, sizeof *whole)}};
    wanted->evidence->forward = whole->as.recursive.self->details->evidence;
    return true;
}

/* An instance must wait while a given might turn out to be the constraint. */
static bool may_become_given(Wanted *wanted) {
    for (Given *given = wanted->scope.givens; given; given = given->next)
        if (unify_match(given->constraint, wanted->constraint, (Types){}, nullptr) == FIT_PERHAPS) return true;
    return false;
}

static bool solve_by_instance(Solver *solver, Wanted *wanted) {
    Evidence *evidence = wanted->evidence;
    if (constructor_is_library(evidence->class->constructor, "Typeable")) return solve_typeable(solver, wanted);
    if (constructor_is_library(evidence->class->constructor, "Coercible"))
        return coercible_solve(solver->checker, wanted);
    InstanceSearch search = instance_search(solver->checker, wanted->constraint);
    if (search.matches.count != 1) return false;
    if (!solver->checker->is_last_resort && (search.may_change || may_become_given(wanted))) return false;
    evidence->kind = EVIDENCE_INSTANCE;
    evidence->as.instance = (InstanceEvidence){.instance = search.matches.items[0]};
    Wanteds premises = {};
    FOR_EACH (constraint, search.context) VECTOR_PUSH(premises, new_premise(wanted, constraint));
    FOR_EACH (premise, premises) VECTOR_PUSH(evidence->as.instance.arguments, premise->evidence);
    FOR_EACH (premise, premises) solve(solver, premise);
    return true;
}

static void solve(Solver *solver, Wanted *wanted) {
    if (wanted->root && wanted->root->is_abandoned) return;
    if (wanted->depth > SOLVE_DEPTH_LIMIT) {
        wanted->root->is_abandoned = true;
        report_endless(solver->checker, wanted->root);
        return;
    }
    solver->checker->scope = wanted->scope;
    wanted->constraint = equality_rewrite(solver->checker, wanted->constraint);
    if (equality_is_constraint(wanted->constraint)) {
        Types sides = type_arguments(wanted->constraint);
        report_unify(solver->checker, (Subject){SUBJECT_EXPRESSION, .span = wanted->origin.span}, sides.items[0],
                     sides.items[1]);
        return;
    }
    if (solve_by_given(wanted)) return;
    if (wanted->evidence->class->dependencies.count && (!improve(solver, wanted) || solve_by_given(wanted))) return;
    if (!solve_by_ancestor(solver->checker, wanted) && !solve_by_instance(solver, wanted)) leave_stuck(solver, wanted);
}

Wanteds solve_simplify(Checker *checker, Wanteds wanteds) {
    TypeScope scope = checker->scope;
    for (uint32_t round = 0; wanteds.count && round < SOLVE_DEPTH_LIMIT; round++) {
        uint64_t before = checker->solved_unknowns;
        Solver solver = {.checker = checker};
        uint32_t waiting = checker->wanted.count;
        FOR_EACH (wanted, wanteds) {
            effort_renew(checker->compiler, wanted->origin.span);
            solve(&solver, wanted);
        }
        wanteds = solver.stuck;
        while (checker->wanted.count > waiting) VECTOR_PUSH(wanteds, VECTOR_POP(checker->wanted)); /* postponed again */
        if (checker->solved_unknowns == before) break;
    }
    checker->scope = scope;
    return wanteds;
}

Wanteds solve_simplify_since(Checker *checker, uint32_t count) {
    Wanteds recent = {};
    for (uint32_t i = count; i < checker->wanted.count; i++) VECTOR_PUSH(recent, checker->wanted.items[i]);
    checker->wanted.count = count;
    return solve_simplify(checker, recent);
}
