#include "core/types/equality.h"

#include "core/effort.h"
#include "core/types/constructors.h"
#include "core/types/families.h"
#include "core/types/solve.h"

bool equality_is_constraint(Type *constraint) { return constructor_is_library(type_constructor_of(constraint), "~"); }

bool equality_is_untouchable(const Checker *checker, const Type *unknown) {
    const Refinement *innermost = checker->scope.refinements;
    return innermost && unknown->as.unknown.level < innermost->level && !checker->is_last_resort;
}

void equality_postpone(Checker *checker, Type *left, Type *right) {
    Type *constraint = type_apply_all(constructor_base(checker, "~"), VECTOR_OF(Types, left, right));
    solve_want(checker, constraint, (Origin){checker->compared, "this", nullptr});
}

/* Rewriting */

/* Equations that lead on for ever must run out of steps before they run out of stack. */
enum { STEPS_FOR_A_REWRITE = 100 };

typedef struct {
    Checker *checker;
    Map results;
} Rewriter;

static Type *rewrite(Rewriter *rewriter, Type *type);

/* For a type whose parts are rewritten. Null when nothing applies. */
static Type *rewrite_once(Checker *checker, Type *type) {
    bool is_call = checker->has_families && type_is_family_call(type);
    if (!is_call && type->kind != TYPE_VARIABLE) return nullptr;
    for (const Refinement *refinement = checker->scope.refinements; refinement; refinement = refinement->next)
        if (type_equal(refinement->from, type)) return refinement->to;
    if (!is_call || type->kind != TYPE_APPLY) return is_call ? family_reduce(checker, type) : nullptr;
    if (!type->as.apply.reduct) type->as.apply.reduct = family_reduce(checker, type);
    return type->as.apply.reduct;
}

static Type *rewrite_parts(Rewriter *rewriter, Type *type) {
    if (type->kind != TYPE_APPLY) return type;
    TypeApply parts = type->as.apply;
    Type *function = rewrite(rewriter, parts.function), *argument = rewrite(rewriter, parts.argument);
    return function == parts.function && argument == parts.argument ? type : type_apply(function, argument);
}

/* For a type whose parts have been visited. */
static bool is_reduced(const Type *type) {
    if (type->kind == TYPE_CONSTRUCTOR) return type->as.constructor->sort != SORT_FAMILY;
    if (type->kind != TYPE_APPLY) return type->kind != TYPE_UNKNOWN;
    return type_resolve(type->as.apply.function)->is_reduced && type_resolve(type->as.apply.argument)->is_reduced;
}

static Type *rewrite(Rewriter *rewriter, Type *type) {
    Type *resolved = type_resolve(type);
    if (resolved->is_reduced && (resolved->is_ground || !rewriter->checker->scope.refinements)) return type;
    Type *result = map_get(&rewriter->results, resolved);
    if (!result) {
        result = rewrite_parts(rewriter, resolved);
        result->is_reduced = is_reduced(result);
        Type *next = rewrite_once(rewriter->checker, result);
        if (next) {
            effort_spend(STEPS_FOR_A_REWRITE);
            result = rewrite(rewriter, next);
        }
        map_put(&rewriter->results, resolved, result);
    }
    return result == resolved ? type : result;
}

Type *equality_rewrite(Checker *checker, Type *type) {
    return equality_rewrites(checker) ? rewrite(&(Rewriter){.checker = checker}, type) : type;
}

/* Assuming */

static bool mentions_outer_types(const Checker *checker, Type *type) {
    Types leaves = type_free_leaves(VECTOR_OF(Types, type));
    FOR_EACH (leaf, leaves)
        if (leaf->kind == TYPE_UNKNOWN || leaf->as.variable.level < checker->scope.level) return true;
    return false;
}

static bool has_no_values(Type *type) {
    const TypeConstructor *head = type_constructor_of(type);
    if (head && head->entity && head->entity->kind == ENTITY_CONSTRUCTOR) return true;
    return head && head->sort == SORT_DATA && !head->constructors.count;
}

static void refine(Checker *checker, Type *from, Type *to) {
    if (type_mentions(to, from)) return;
    Refinement *outer = checker->scope.refinements;
    bool is_news = mentions_outer_types(checker, from);
    uint32_t level = is_news ? checker->scope.level : outer ? outer->level : 0;
    checker->scope.refinements = MAKE(Refinement, from, to, level, outer);
    checker->refines_indices |= is_news;
    checker->compiler->refines_types |= is_news && !has_no_values(to);
}

/* Higher for the side that is better rewritten: a call, or else the variable that is bound further in. */
static uint32_t rank(Type *type) {
    if (type_is_family_call(type)) return UINT32_MAX;
    return type->kind == TYPE_VARIABLE ? 1 + type->as.variable.level : 0;
}

void equality_assume(Checker *checker, Type *left, Type *right) {
    left = type_resolve(equality_rewrite(checker, left));
    right = type_resolve(equality_rewrite(checker, right));
    if (type_equal(left, right)) return;
    Type *from = rank(left) > rank(right) ? left : right, *to = from == left ? right : left;
    bool has_unknown = left->kind == TYPE_UNKNOWN || right->kind == TYPE_UNKNOWN;
    if (rank(from) && !(has_unknown && mentions_outer_types(checker, from))) {
        refine(checker, from, to);
    } else if (has_unknown) {
        equality_postpone(checker, left, right); /* so it is proved, where a known type would have been refined */
    } else if (left->kind == TYPE_APPLY && right->kind == TYPE_APPLY) {
        equality_assume(checker, left->as.apply.function, right->as.apply.function);
        equality_assume(checker, left->as.apply.argument, right->as.apply.argument);
    }
}
