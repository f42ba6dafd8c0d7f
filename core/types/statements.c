#include "core/types/statements.h"

#include "core/support/text.h"
#include "core/types/bindings.h"
#include "core/types/build.h"
#include "core/types/constructors.h"
#include "core/types/infer.h"
#include "core/types/constants.h"
#include "core/types/patterns.h"
#include "core/types/report.h"
#include "core/types/solve.h"
#include "core/types/unify.h"

static TypedQualifier check_generator(Checker *checker, Statement *statement, bool draws_from_list) {
    Type *element = draws_from_list ? unify_fresh(checker) : nullptr;
    TypedExpr *source = element ? infer_check(checker, statement->expr, constructor_list(checker, element))
                                : infer_expr(checker, statement->expr);
    return (TypedQualifier){
        QUALIFIER_BIND, pattern_check(checker, statement->pattern, element ? element : source->type), .expr = source};
}

static TypedQualifier check_qualifier(Checker *checker, Statement *statement, bool draws_from_lists) {
    switch (statement->kind) {
    case STATEMENT_EXPR:
        return (TypedQualifier){QUALIFIER_TEST,
                                .expr = infer_check(checker, statement->expr, constructor_base(checker, "Bool"))};
    case STATEMENT_BIND: return check_generator(checker, statement, draws_from_lists);
    case STATEMENT_LET:
        return (TypedQualifier){QUALIFIER_LET, .groups = bindings_check_block(checker, statement->block)};
    }
    INTERNAL_ERROR("corrupt statement kind %d", (int)statement->kind);
}

TypedQualifiers statements_check_qualifiers(Checker *checker, Statements statements, bool draws_from_lists) {
    TypedQualifiers qualifiers = {};
    FOR_EACH (statement, statements) VECTOR_PUSH(qualifiers, check_qualifier(checker, statement, draws_from_lists));
    return qualifiers;
}

/* do */

typedef struct {
    Statements statements;
    Type *type;
    Type *monad; /* Null until a statement needs one: `do {let x = 1; x}` does not */
    Evidence *evidence;
} DoBlock;

static void require_monad(Checker *checker, DoBlock *block, Span span) {
    if (block->monad) return;
    block->monad = type_unknown((TypeUnknown){.name = "m", .level = checker->scope.level});
    Type *action = type_apply(block->monad, unify_fresh(checker));
    if (!report_unify(checker, (Subject){SUBJECT_STATEMENT, .span = span}, block->type, action)) block->type = action;
    block->evidence = solve_want_base(checker, "Monad", block->monad, (Origin){span, "this `do` block", nullptr});
}

static TypedExpr *call(Checker *checker, const DoBlock *block, Span span, const char *name, Evidence *evidence,
                       TypedExprs arguments) {
    Method *method = constructor_method(checker, base_value(checker->compiler, name));
    return build_method_call(span, block->type, method, evidence, arguments);
}

static TypedClause failure_clause(Checker *checker, const DoBlock *block, TypedPattern *pattern) {
    Span span = pattern->span;
    Origin origin = {span, "a pattern that can fail in a `do` block", nullptr};
    const char *message = text_format("Pattern match failure in do expression at %s", span_describe_range(span));
    TypedExpr *failure = call(checker, block, span, "fail", solve_want_base(checker, "MonadFail", block->monad, origin),
                              VECTOR_OF(TypedExprs, constant_infer(checker, span, constant_string(message))));
    return build_clause(build_pattern(TYPED_PATTERN_WILDCARD, span, pattern->type), failure);
}

static TypedExpr *check_from(Checker *checker, DoBlock *block, uint32_t index);

/* The function on the right of (>>=). */
static TypedExpr *check_continuation(Checker *checker, DoBlock *block, uint32_t index, Type *result) {
    Statement *statement = block->statements.items[index];
    TypeScope outer = checker->scope;
    TypedPattern *pattern = pattern_check(checker, statement->pattern, result);
    bool can_fail = pattern_can_fail(pattern);
    TypedClause failure = can_fail ? failure_clause(checker, block, pattern) : (TypedClause){};
    TypedExpr *function = build_lambda(checker, statement->span, pattern, check_from(checker, block, index + 1));
    if (can_fail) VECTOR_PUSH(function->as.function->clauses, failure);
    checker->scope = outer;
    return function;
}

static TypedExpr *check_from(Checker *checker, DoBlock *block, uint32_t index) {
    Statement *statement = block->statements.items[index];
    if (index + 1 == block->statements.count) return infer_check(checker, statement->expr, block->type);
    if (statement->kind == STATEMENT_LET) {
        TypedGroups groups = bindings_check_block(checker, statement->block);
        return build_let(statement->span, groups, check_from(checker, block, index + 1));
    }
    require_monad(checker, block, statement->span);
    Type *result = type_unknown((TypeUnknown){.name = "a", .level = checker->scope.level});
    TypedExpr *action = infer_check(checker, statement->expr, type_apply(block->monad, result));
    bool binds = statement->kind == STATEMENT_BIND;
    TypedExpr *rest = binds ? check_continuation(checker, block, index, result) : check_from(checker, block, index + 1);
    return call(checker, block, statement->span, binds ? ">>=" : ">>", block->evidence,
                VECTOR_OF(TypedExprs, action, rest));
}

TypedExpr *statements_check_do(Checker *checker, Statements statements, Type *expected) {
    return check_from(checker, &(DoBlock){statements, .type = expected}, 0);
}
