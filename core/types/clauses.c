#include "core/types/clauses.h"

#include "core/support/text.h"
#include "core/types/bindings.h"
#include "core/types/build.h"
#include "core/types/infer.h"
#include "core/types/patterns.h"
#include "core/types/polymorphism.h"
#include "core/types/report.h"
#include "core/types/statements.h"
#include "core/types/unify.h"

/* A context to the right of an arrow puts dictionaries among the parameters. */
typedef struct {
    Types types;
    TypedVars dictionaries; /* for each parameter; null where it has a pattern in the source */
    Type *result;
} Parameters;

static void add_parameter(Parameters *parameters, Type *type, TypedVar *dictionary) {
    VECTOR_PUSH(parameters->types, type);
    VECTOR_PUSH(parameters->dictionaries, dictionary);
}

/* Enters the scope of each quantifier that it passes. */
static Parameters split_parameters(Checker *checker, MatchSite site, uint32_t arity, Type *expected) {
    Parameters parameters = {.result = expected};
    for (uint32_t i = 0; i < arity; i++) {
        TypedVars dictionaries = {};
        Type *function = polymorphism_skolemise(checker, parameters.result, site.span, &dictionaries), *parameter;
        FOR_EACH (dictionary, dictionaries) add_parameter(&parameters, dictionary->type, dictionary);
        if (!unify_function(checker, function, &parameter, &parameters.result))
            report_arity(checker, (Subject){SUBJECT_PARAMETERS, site.span, site.name, arity}, expected);
        add_parameter(&parameters, parameter, nullptr);
    }
    return parameters;
}

static TypedGuarded check_guarded(Checker *checker, Guarded guarded, Type *result) {
    TypeScope outer = checker->scope;
    TypedGuarded typed = {.guards = statements_check_qualifiers(checker, guarded.guards, false)};
    typed.body = infer_check(checker, guarded.body, result);
    checker->scope = outer;
    return typed;
}

static TypedClause check_clause(Checker *checker, Clause *clause, const Parameters *parameters) {
    TypeScope outer = checker->scope;
    TypedClause typed = {.span = clause->span};
    Pattern **next = clause->patterns.items;
    FOR_INDEX (i, parameters->types) {
        TypedVar *dictionary = parameters->dictionaries.items[i];
        VECTOR_PUSH(typed.patterns, dictionary ? build_variable_pattern(dictionary)
                                               : pattern_check(checker, *next++, parameters->types.items[i]));
    }
    if (clause->where) typed.where = bindings_check_block(checker, clause->where);
    FOR_EACH (guarded, clause->bodies) VECTOR_PUSH(typed.bodies, check_guarded(checker, guarded, parameters->result));
    checker->scope = outer;
    return typed;
}

static TypedMatch *check_clauses(Checker *checker, MatchSite site, Clauses clauses, const Parameters *parameters) {
    TypedMatch *match = MAKE(TypedMatch, .what = site.what, .parameters = parameters->types);
    FOR_EACH (clause, clauses) VECTOR_PUSH(match->clauses, check_clause(checker, clause, parameters));
    return match;
}

/* `= body where ...` needs no match. */
static TypedExpr *as_expression(Span span, Type *type, TypedMatch *match) {
    if (match->parameters.count || match->clauses.items[0].bodies.items[0].guards.count)
        return build_function(span, type, match);
    TypedClause only = match->clauses.items[0];
    return build_let(span, only.where, only.bodies.items[0].body);
}

TypedExpr *clauses_check_function(Checker *checker, MatchSite site, Clauses clauses, uint32_t arity, Type *expected) {
    TypeScope outer = checker->scope;
    TypedVars dictionaries = {};
    Type *type = polymorphism_skolemise(checker, expected, site.span, &dictionaries);
    Parameters parameters = split_parameters(checker, site, arity, type);
    TypedExpr *function = as_expression(site.span, type, check_clauses(checker, site, clauses, &parameters));
    checker->scope = outer;
    return build_abstract(expected, dictionaries, function);
}

TypedExpr *clauses_check_binding(Checker *checker, Binding *binding, Type *expected) {
    Symbol name = binding->kind == BINDING_FUNCTION ? binding->name.text : nullptr;
    MatchSite site = {binding->span, name ? text_format("function %s", name) : "pattern binding", name};
    return clauses_check_function(checker, site, binding->clauses, binding->clauses.items[0]->patterns.count, expected);
}

TypedExpr *clauses_check_case(Checker *checker, MatchSite site, Expr *scrutinee, Clauses clauses, Type *expected) {
    TypedExpr *result = build_expr(TYPED_CASE, site.span, expected);
    result->as.match.scrutinee = infer_expr(checker, scrutinee);
    Parameters parameters = {.result = expected};
    add_parameter(&parameters, result->as.match.scrutinee->type, nullptr);
    result->as.match.match = check_clauses(checker, site, clauses, &parameters);
    return result;
}
