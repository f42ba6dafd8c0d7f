#include "core/types/unify.h"

#include "core/types/constructors.h"
#include "core/types/equality.h"

static const Clash no_clash = {.kind = CLASH_NONE};

Type *unify_fresh(Checker *checker) { return type_unknown((TypeUnknown){.level = checker->scope.level}); }

Type *unify_fresh_open(Checker *checker) {
    return type_unknown((TypeUnknown){.level = checker->scope.level, .is_open = true});
}

Type *unify_fresh_hole(Checker *checker) {
    return type_unknown((TypeUnknown){.level = checker->scope.level, .is_open = true, .is_polymorphic = true});
}

Types unify_fresh_for(Checker *checker, Types variables) {
    Types unknowns = {};
    FOR_EACH (variable, variables)
        VECTOR_PUSH(unknowns, type_unknown((TypeUnknown){.name = variable->as.variable.name,
                                                         .level = checker->scope.level,
                                                         .is_open = variable->as.variable.is_open}));
    return unknowns;
}

Types unify_rigid_for(Checker *checker, Types variables) {
    Types copies = {};
    FOR_EACH (variable, variables) {
        VECTOR_PUSH(copies, type_variable(variable->as.variable));
        VECTOR_LAST(copies)->as.variable.level = checker->scope.level;
    }
    return copies;
}

void unify_close_hole(Type *type) {
    type = type_follow(type);
    if (type->kind == TYPE_UNKNOWN) type->as.unknown.is_polymorphic = false;
}

/* Solving an unknown */

typedef struct {
    Type *unknown;
    uint32_t mark;
    Clash clash;
} Absorption;

static bool refuse(Absorption *absorption, ClashKind kind, Type *culprit) {
    absorption->clash = (Clash){kind, absorption->unknown, culprit};
    return false;
}

static bool absorb(Absorption *absorption, Type *type);

static bool absorb_forall(Absorption *absorption, Type *type) {
    if (!absorption->unknown->as.unknown.is_polymorphic) return refuse(absorption, CLASH_POLYMORPHIC, type);
    FOR_EACH (variable, type->as.forall.variables) variable->mark = absorption->mark;
    FOR_EACH (constraint, type->as.forall.context)
        if (!absorb(absorption, constraint)) return false;
    return absorb(absorption, type->as.forall.body);
}

/* As TypeApply has it. */
static uint32_t levels_in(Type *type) {
    type = type_resolve(type);
    if (type->is_ground) return 1;
    if (type->kind == TYPE_VARIABLE) return type->as.variable.level + 1;
    return type->kind == TYPE_APPLY ? type->as.apply.levels : 0;
}

static bool absorb_application(Absorption *absorption, Type *type) {
    const TypeUnknown *target = &absorption->unknown->as.unknown;
    TypeApply *parts = &type->as.apply;
    if (parts->levels && parts->levels <= target->level + 1) return true;
    if (!absorb(absorption, parts->function) || !absorb(absorption, parts->argument)) return false;
    type->is_ground = type_follow(parts->function)->is_ground && type_follow(parts->argument)->is_ground;
    if (target->is_polymorphic) return true; /* a variable that a `forall` binds has no level yet */
    uint32_t left = levels_in(parts->function), right = levels_in(parts->argument);
    if (left && right) parts->levels = left > right ? left : right;
    return true;
}

/* Checks that a type may be part of the unknown's solution, and brings its own unknowns out to that level. */
static bool absorb(Absorption *absorption, Type *type) {
    type = type_resolve(type);
    if (type->is_ground || type->mark == absorption->mark) return true;
    type->mark = absorption->mark;
    const TypeUnknown *target = &absorption->unknown->as.unknown;
    switch (type->kind) {
    case TYPE_UNKNOWN:
        if (type == absorption->unknown) return refuse(absorption, CLASH_INFINITE, type);
        if (type->as.unknown.level > target->level) type->as.unknown.level = target->level;
        type->as.unknown.is_polymorphic &= target->is_polymorphic;
        return true;
    case TYPE_VARIABLE: return type->as.variable.level <= target->level || refuse(absorption, CLASH_ESCAPE, type);
    case TYPE_APPLY: return absorb_application(absorption, type);
    case TYPE_FORALL: return absorb_forall(absorption, type);
    case TYPE_CONSTRUCTOR:
    case TYPE_SYNONYM: return true;
    }
    INTERNAL_ERROR("corrupt type kind %d", (int)type->kind);
}

static Clash solve(Checker *checker, Type *unknown, Type *type) {
    if (!unknown->as.unknown.is_open && type_is_unlifted(type)) return (Clash){CLASH_UNLIFTED, unknown, type};
    Absorption absorption = {.unknown = unknown, .mark = type_new_mark()};
    if (!absorb(&absorption, type)) {
        if (absorption.clash.kind == CLASH_INFINITE) absorption.clash.right = type;
        return absorption.clash;
    }
    Type *resolved = type_resolve(type);
    if (resolved->kind == TYPE_UNKNOWN) {
        resolved->as.unknown.is_open &= unknown->as.unknown.is_open;
        if (!resolved->as.unknown.name) resolved->as.unknown.name = unknown->as.unknown.name;
    }
    unknown->as.unknown.solution = type;
    checker->solved_unknowns++;
    return no_clash;
}

/* Unification */

static Clash unify_quantified(Checker *checker, Type *left, Type *right) {
    TypeQuantified *first = &left->as.forall, *second = &right->as.forall;
    if (first->variables.count != second->variables.count || first->context.count != second->context.count)
        return (Clash){CLASH_SHAPE, left, right};
    checker->scope.level++;
    Types rigid = unify_rigid_for(checker, first->variables);
    Clash clash = unify_types(checker, type_substitute(first->body, first->variables, rigid),
                              type_substitute(second->body, second->variables, rigid));
    for (uint32_t i = 0; i < first->context.count && !clash.kind; i++)
        clash = unify_types(checker, type_substitute(first->context.items[i], first->variables, rigid),
                            type_substitute(second->context.items[i], second->variables, rigid));
    checker->scope.level--;
    return clash;
}

static bool have_different_heads(Type *left, Type *right) {
    Type *first = type_head(left), *second = type_head(right);
    return first != second && first->kind == TYPE_CONSTRUCTOR && second->kind == TYPE_CONSTRUCTOR &&
           first->as.constructor->sort != SORT_FAMILY && second->as.constructor->sort != SORT_FAMILY;
}

static Clash unify(Checker *checker, Type *left, Type *right);

static Clash unify_applications(Checker *checker, Type *left, Type *right) {
    TypeApply *ours = &left->as.apply, *theirs = &right->as.apply;
    if (ours->twin == right) return no_clash;
    Clash clash = unify(checker, ours->function, theirs->function);
    if (!clash.kind) clash = unify(checker, ours->argument, theirs->argument);
    if (!clash.kind && !equality_rewrites(checker)) ours->twin = right;
    return clash;
}

static bool is_touchable(const Checker *checker, const Type *type) {
    return type->kind == TYPE_UNKNOWN && !equality_is_untouchable(checker, type);
}

static bool is_undecided(const Checker *checker, Type *type) {
    return type->kind == TYPE_UNKNOWN || (checker->has_families && type_is_family_call(type));
}

static Clash postpone(Checker *checker, Type *left, Type *right) {
    if (!type_equal(left, right)) equality_postpone(checker, left, right);
    return no_clash;
}

/* A call of a family may yet lose the part that the unknown refuses. */
static Clash solve_or_postpone(Checker *checker, Type *unknown, Type *type) {
    Clash clash = solve(checker, unknown, type);
    return clash.kind && type_is_family_call(type) ? postpone(checker, unknown, type) : clash;
}

static Clash unify(Checker *checker, Type *left, Type *right) {
    Type *first = type_resolve(left), *second = type_resolve(right);
    if (first == second) return no_clash;
    if (is_touchable(checker, first)) return solve_or_postpone(checker, first, type_follow(right));
    if (is_touchable(checker, second)) return solve_or_postpone(checker, second, type_follow(left));
    if (is_undecided(checker, first) || is_undecided(checker, second)) return postpone(checker, left, right);
    if (first->kind == TYPE_FORALL && second->kind == TYPE_FORALL) return unify_quantified(checker, first, second);
    if (first->kind == TYPE_APPLY && second->kind == TYPE_APPLY && !have_different_heads(first, second))
        return unify_applications(checker, first, second);
    return (Clash){CLASH_SHAPE, left, right};
}

Clash unify_types(Checker *checker, Type *left, Type *right) {
    return unify(checker, equality_rewrite(checker, left), equality_rewrite(checker, right));
}

bool unify_function(Checker *checker, Type *type, Type **parameter, Type **result) {
    if (type_split_function(type, parameter, result)) return true;
    Type *head = type_head(type);
    bool is_hole = head->kind == TYPE_UNKNOWN && head->as.unknown.is_polymorphic;
    *parameter = is_hole ? unify_fresh_hole(checker) : unify_fresh_open(checker);
    *result = is_hole ? unify_fresh_hole(checker) : unify_fresh_open(checker);
    return !unify_types(checker, type, constructor_function(checker, *parameter, *result)).kind;
}

/* Matching */

static Fit worse(Fit left, Fit right) { return left < right ? left : right; }

Fit unify_match(Type *pattern, Type *type, Types variables, Type **images) {
    pattern = type_resolve(pattern);
    FOR_INDEX (i, variables) {
        if (variables.items[i] != pattern) continue;
        if (images[i]) return unify_match(images[i], type, (Types){}, nullptr);
        images[i] = type;
        return FIT_NOW;
    }
    type = type_resolve(type);
    if (pattern == type && (!variables.count || type->kind != TYPE_APPLY)) return FIT_NOW;
    if (pattern->kind == TYPE_UNKNOWN || type->kind == TYPE_UNKNOWN) return FIT_PERHAPS;
    if (type_is_family_call(type) || type_is_family_call(pattern))
        return type_equal(pattern, type) ? FIT_NOW : FIT_PERHAPS;
    if (pattern->kind != TYPE_APPLY || type->kind != TYPE_APPLY) return FIT_NEVER;
    Fit function = unify_match(pattern->as.apply.function, type->as.apply.function, variables, images);
    if (function == FIT_NEVER) return FIT_NEVER;
    return worse(function, unify_match(pattern->as.apply.argument, type->as.apply.argument, variables, images));
}
