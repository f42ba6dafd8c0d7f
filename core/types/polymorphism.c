#include "core/types/polymorphism.h"

#include "core/types/build.h"
#include "core/types/kind.h"
#include "core/types/print.h"
#include "core/types/report.h"
#include "core/types/signature.h"
#include "core/types/solve.h"
#include "core/types/unify.h"

/* Instantiation */

static TypedExpr *instantiate_once(Checker *checker, TypedExpr *expr, Origin origin) {
    TypeQuantified forall = type_resolve(expr->type)->as.forall;
    Types unknowns = unify_fresh_for(checker, forall.variables);
    Type *body = type_substitute(forall.body, forall.variables, unknowns);
    if (!forall.context.count) {
        expr->type = body;
        return expr;
    }
    TypedExpr *use =
        build_supply(body, expr, solve_want_all(checker, forall.context, forall.variables, unknowns, origin));
    InferredGroup *group = expr->kind == TYPED_VARIABLE ? expr->as.variable->details->group : nullptr;
    if (group) VECTOR_PUSH(group->uses, use);
    return use;
}

static bool is_quantified(Type *type) { return type_resolve(type)->kind == TYPE_FORALL; }

TypedExpr *polymorphism_instantiate(Checker *checker, TypedExpr *expr, Origin origin) {
    while (is_quantified(expr->type)) expr = instantiate_once(checker, expr, origin);
    return expr;
}

static bool takes_type_argument(Type *type) {
    Types variables = type_resolve(type)->as.forall.variables;
    return variables.count && !variables.items[0]->as.variable.is_inferred;
}

TypedExpr *polymorphism_apply_type(Checker *checker, TypedExpr *expr, TypeExpr *argument, Origin origin) {
    while (is_quantified(expr->type) && !takes_type_argument(expr->type))
        expr = instantiate_once(checker, expr, origin);
    if (!is_quantified(expr->type)) {
        report_error(checker, expr->span,
                     "an expression of type `%s` takes no type argument\n"
                     "only the variables of a signature can be given in this way",
                     type_describe(expr->type));
        return expr;
    }
    TypeQuantified forall = type_resolve(expr->type)->as.forall;
    Types first = VECTOR_SLICE(forall.variables, 0, 1);
    KindInference inference = {.checker = checker};
    kind_check(&inference, argument, first.items[0]->as.variable.kind);
    bool is_well_kinded = kind_finish(&inference);
    checker->scope.owner->has_mismatch |= !is_well_kinded;
    Type *type = is_well_kinded ? signature_convert_monotype(checker, argument) : unify_fresh(checker);
    Type *rest = type_forall(VECTOR_SLICE(forall.variables, 1, forall.variables.count), forall.context, forall.body);
    expr->type = type_substitute(rest, first, VECTOR_OF(Types, type));
    return expr;
}

/* Skolemisation */

TypedVars polymorphism_enter(Checker *checker, Types variables, Types context, Span span) {
    checker->scope.level++;
    FOR_EACH (variable, variables) variable->as.variable.level = checker->scope.level;
    return solve_assume(checker, context, span);
}

Type *polymorphism_enter_signature(Checker *checker, TypeExpr *signature, Type *type, TypedVars *dictionaries) {
    if (signature->kind != TYPE_EXPR_FORALL || !signature->as.forall->binders.count) return type;
    TypeQuantified forall = type->as.forall;
    /* In `f, g :: forall a. t` the one binder stands for a variable of each. */
    FOR_INDEX (i, forall.variables)
        signature->as.forall->binders.items[i].name.entity->typing = forall.variables.items[i];
    *dictionaries = polymorphism_enter(checker, forall.variables, forall.context, signature->span);
    return forall.body;
}

Type *polymorphism_skolemise(Checker *checker, Type *type, Span span, TypedVars *dictionaries) {
    while (is_quantified(type)) {
        TypeQuantified forall = type_resolve(type)->as.forall;
        Types rigid = unify_rigid_for(checker, forall.variables);
        FOR_EACH (variable, rigid)
            if (!variable->as.variable.binder) variable->as.variable.binder = "the polymorphic type that is expected";
        TypedVars assumed =
            polymorphism_enter(checker, rigid, type_substitute_all(forall.context, forall.variables, rigid), span);
        VECTOR_APPEND(*dictionaries, assumed);
        type = type_substitute(forall.body, forall.variables, rigid);
    }
    return type;
}

TypedExpr *polymorphism_subsume(Checker *checker, TypedExpr *expr, Type *expected, Span span, Symbol name) {
    TypeScope outer = checker->scope;
    TypedVars dictionaries = {};
    Type *body = polymorphism_skolemise(checker, expected, span, &dictionaries);
    expr = polymorphism_instantiate(checker, expr, (Origin){span, "the signature of `%s`", name});
    report_unify(checker, (Subject){SUBJECT_EXPRESSION, span, .name = name}, body, expr->type);
    checker->scope = outer;
    return build_abstract(expected, dictionaries, expr);
}

/* Generalisation */

static Types leaves_of(Wanted *wanted) { return type_free_leaves(VECTOR_OF(Types, wanted->constraint)); }

static void keep_monomorphic(Checker *checker, Wanted *wanted) {
    Types leaves = leaves_of(wanted);
    FOR_EACH (leaf, leaves)
        if (leaf->kind == TYPE_UNKNOWN && leaf->as.unknown.level > checker->scope.level)
            leaf->as.unknown.level = checker->scope.level;
    VECTOR_PUSH(checker->wanted, wanted);
}

static Symbol variable_name(uint32_t index) {
    return index < 26 ? symbol_format("%c", 'a' + index) : symbol_format("t%u", index);
}

static void quantify(Checker *checker, Types leaves, Types *variables) {
    FOR_EACH (leaf, leaves) {
        if (leaf->kind != TYPE_UNKNOWN || leaf->as.unknown.level <= checker->scope.level) continue;
        Symbol name = leaf->as.unknown.name ? leaf->as.unknown.name : variable_name(variables->count);
        leaf->as.unknown.solution =
            type_variable((TypeVariable){.name = name, .level = checker->scope.level + 1, .is_inferred = true});
        VECTOR_PUSH(*variables, leaf->as.unknown.solution);
    }
}

/* Whether it mentions a variable that has just been quantified, and none that is bound further in. */
static bool is_quantifiable(Checker *checker, Types leaves) {
    uint32_t deepest = 0;
    FOR_EACH (leaf, leaves)
        if (leaf->kind == TYPE_VARIABLE && leaf->as.variable.level > deepest) deepest = leaf->as.variable.level;
    return deepest == checker->scope.level + 1;
}

/* Takes the quantifiable constraints out of `stuck`. Each brings its other unknowns along, and so perhaps more. */
static Wanteds take_quantifiable(Checker *checker, Wanteds *stuck, Types *variables) {
    Wanteds taken = {};
    uint32_t before;
    do {
        before = variables->count;
        Wanteds rest = {};
        FOR_EACH (wanted, *stuck) {
            Types leaves = leaves_of(wanted);
            bool is_taken = is_quantifiable(checker, leaves);
            if (is_taken) quantify(checker, leaves, variables);
            VECTOR_PUSH(*(is_taken ? &taken : &rest), wanted);
        }
        *stuck = rest;
    } while (variables->count != before);
    return taken;
}

static bool implies(Type *constraint, Type *other) {
    if (type_equal(constraint, other)) return true;
    Class *class = type_class_of(constraint);
    FOR_EACH (superclass, class->superclasses)
        if (implies(type_substitute(superclass, class->constructor->parameters, type_arguments(constraint)), other))
            return true;
    return false;
}

static void add_minimally(Types *context, Type *constraint) {
    FOR_EACH (other, *context)
        if (implies(other, constraint)) return;
    Types kept = {};
    FOR_EACH (other, *context)
        if (!implies(constraint, other)) VECTOR_PUSH(kept, other);
    VECTOR_PUSH(kept, constraint);
    *context = kept;
}

static bool is_irregular(Type *constraint) {
    Types arguments = type_arguments(constraint);
    FOR_EACH (argument, arguments)
        if (!type_constructor_of(argument) || type_is_family_call(argument)) return false;
    return true;
}

static void abstract_over(Checker *checker, Wanteds wanteds, Span span, Generalisation *result) {
    FOR_EACH (wanted, wanteds) {
        add_minimally(&result->context, wanted->constraint);
        if (!result->irregular && is_irregular(wanted->constraint)) result->irregular = wanted;
    }
    TypeScope outer = checker->scope;
    checker->scope.givens = nullptr;
    result->dictionaries = polymorphism_enter(checker, (Types){}, result->context, span);
    FOR_EACH (wanted, wanteds)
        wanted->evidence->forward = solve_find_given(checker->scope.givens, wanted->constraint)->evidence;
    checker->scope = outer;
}

Generalisation polymorphism_generalise(Checker *checker, Types types, uint32_t mark, bool is_restricted, Span span) {
    Generalisation result = {};
    Wanteds stuck = solve_simplify_since(checker, mark);
    Wanteds abstractable = {};
    FOR_EACH (wanted, stuck)
        if (is_restricted || wanted->scope.refinements != checker->scope.refinements)
            keep_monomorphic(checker, wanted);
        else
            VECTOR_PUSH(abstractable, wanted);
    stuck = abstractable;
    quantify(checker, type_free_leaves(types), &result.variables);
    if (result.variables.count)
        abstract_over(checker, take_quantifiable(checker, &stuck, &result.variables), span, &result);
    FOR_EACH (wanted, stuck) keep_monomorphic(checker, wanted);
    return result;
}
