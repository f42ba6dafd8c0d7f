#include "core/types/infer.h"

#include "core/types/bindings.h"
#include "core/types/build.h"
#include "core/types/constructors.h"
#include "core/types/constants.h"
#include "core/types/clauses.h"
#include "core/types/polymorphism.h"
#include "core/types/print.h"
#include "core/types/records.h"
#include "core/types/report.h"
#include "core/types/signature.h"
#include "core/types/solve.h"
#include "core/types/statements.h"
#include "core/types/unify.h"
#include "core/types/values.h"

static TypedExpr *expect(Checker *checker, TypedExpr *expr, Type *expected) {
    SubjectKind kind = expr->kind == TYPED_NUMBER ? SUBJECT_NUMBER : SUBJECT_EXPRESSION;
    report_unify(checker, (Subject){kind, .span = expr->span}, expected, expr->type);
    return expr;
}

/* Applications */

static bool is_dollar_application(Checker *checker, const Expr *expr) {
    const Expr *function = expr->as.apply.function;
    Exprs arguments = expr->as.apply.arguments;
    return function->kind == EXPR_NAME && function->as.name.entity == checker->dollar && arguments.count >= 2 &&
           arguments.items[0]->kind != EXPR_TYPE_ARGUMENT;
}

typedef struct {
    Expr *expr;
    Expr *dollar; /* the `f $ x` whose `x` this is, or null */
} Argument;
typedef VECTOR(Argument) Arguments;

/* `f $ x` is `f x`, so that `x` may be polymorphic, as in `runST $ do ...`. */
static Expr *flatten_application(Checker *checker, Expr *expr, Arguments *arguments) {
    if (expr->kind != EXPR_APPLY) return expr;
    Exprs own = expr->as.apply.arguments;
    uint32_t skipped = is_dollar_application(checker, expr);
    Expr *head = flatten_application(checker, skipped ? own.items[0] : expr->as.apply.function, arguments);
    for (uint32_t i = skipped; i < own.count; i++)
        VECTOR_PUSH(*arguments, (Argument){own.items[i], skipped && i == 1 ? expr : nullptr});
    return head;
}

static TypedExpr *infer_annotated(Checker *checker, Expr *expr) {
    Type *type = signature_check(checker, expr->as.typed.type, nullptr);
    if (!type) {
        checker->scope.owner->has_mismatch = true;
        infer_expr(checker, expr->as.typed.expr);
        return value_broken(expr->span);
    }
    TypeScope outer = checker->scope;
    TypedVars dictionaries = {};
    Type *body = polymorphism_enter_signature(checker, expr->as.typed.type, type, &dictionaries);
    TypedExpr *inner = infer_check(checker, expr->as.typed.expr, body);
    checker->scope = outer;
    return build_abstract(type, dictionaries, inner);
}

/* The result's type may be polymorphic. */
static TypedExpr *infer_head(Checker *checker, Expr *head) {
    if (head->kind == EXPR_NAME) return value_use(checker, head->as.name.entity, head->span);
    return head->kind == EXPR_TYPED ? infer_annotated(checker, head) : infer_expr(checker, head);
}

typedef struct {
    Span span;
    Entity *head;  /* Null unless the head is a name */
    Origin origin; /* its name is that of the head, if it has one */
    TypedExpr *function;
    TypedExprs arguments; /* since `function` */
    Type *type;           /* of the function applied to those */
    Type *pending;        /* what that will be, once the parameter that was taken has its argument */
} Application;

static Application start_application(Checker *checker, Span span, Expr *head) {
    Symbol name = head->kind == EXPR_NAME ? head->as.name.text : nullptr;
    TypedExpr *function = infer_head(checker, head);
    return (Application){span,
                         name ? head->as.name.entity : nullptr,
                         {head->span, name ? "this use of `%s`" : "this expression", name},
                         function,
                         .type = function->type};
}

static TypedExpr *application_so_far(Application *application) {
    if (!application->arguments.count) return application->function;
    return build_apply(application->span, application->type, application->function, application->arguments);
}

static void continue_from(Application *application, TypedExpr *function) {
    application->function = function;
    application->arguments = (TypedExprs){};
    application->type = function->type;
}

static void instantiate(Checker *checker, Application *application) {
    if (type_resolve(application->type)->kind != TYPE_FORALL) return;
    continue_from(application, polymorphism_instantiate(checker, application_so_far(application), application->origin));
}

/* The type of the next parameter, or null if there is none. */
static Type *take_parameter(Checker *checker, Application *application) {
    instantiate(checker, application);
    unify_close_hole(application->type);
    Type *parameter, *result;
    if (!unify_function(checker, application->type, &parameter, &result)) return nullptr;
    application->pending = result;
    return parameter;
}

static void add_argument(Application *application, TypedExpr *argument) {
    VECTOR_PUSH(application->arguments, argument);
    application->type = application->pending;
}

static TypedExpr *check_argument(Checker *checker, const Application *application, Expr *argument, Type *parameter,
                                 uint32_t number) {
    Entity *head = application->head;
    bool is_field = head && head->kind == ENTITY_CONSTRUCTOR && number <= entity_arity(head);
    Entity *label = is_field ? entity_label(head, number - 1) : nullptr;
    ArgumentSite outer = checker->argument;
    checker->argument = (ArgumentSite){argument->span, application->origin.name, number, label ? label->name : nullptr};
    TypedExpr *result = infer_check(checker, argument, parameter);
    checker->argument = outer;
    return result;
}

static TypedExpr *refuse_arguments(Checker *checker, Application *application, Type *type, uint32_t taken,
                                   Arguments rest) {
    FOR_EACH (argument, rest)
        if (argument.expr->kind != EXPR_TYPE_ARGUMENT) {
            infer_expr(checker, argument.expr);
            taken++;
        }
    report_arity(checker, (Subject){SUBJECT_ARGUMENTS, application->span, application->origin.name, taken}, type);
    return value_broken(application->span);
}

/* The arguments are checked before the result, so errors come where GHC 9.0 reports them. */
static TypedExpr *check_application(Checker *checker, Expr *expr, Type *expected) {
    Arguments arguments = {};
    Application application = start_application(checker, expr->span, flatten_application(checker, expr, &arguments));
    Type *whole_type = nullptr;
    uint32_t count = 0;
    FOR_INDEX (i, arguments) {
        Expr *argument = arguments.items[i].expr, *dollar = arguments.items[i].dollar;
        if (argument->kind == EXPR_TYPE_ARGUMENT) {
            continue_from(&application, polymorphism_apply_type(checker, application_so_far(&application),
                                                                argument->as.type_argument, application.origin));
            continue;
        }
        Type *parameter = take_parameter(checker, &application);
        if (!whole_type) whole_type = application.type;
        if (!parameter)
            return refuse_arguments(checker, &application, whole_type, count,
                                    VECTOR_SLICE(arguments, i, arguments.count));
        add_argument(&application, check_argument(checker, &application, argument, parameter, ++count));
        if (dollar && type_is_unlifted(parameter))
            report_error(checker, dollar->span,
                         "`$` cannot pass an argument of the unlifted type `%s`\nhint: use parentheses",
                         type_describe(parameter));
    }
    instantiate(checker, &application);
    report_unify(checker, (Subject){SUBJECT_EXPRESSION, expr->span, application.origin.name, count}, expected,
                 application.type);
    return application_so_far(&application);
}

static TypedExpr *check_base_call(Checker *checker, Span span, const char *function, Exprs arguments, Type *expected) {
    return check_application(checker, entity_call(span, base_value(checker->compiler, function), arguments), expected);
}

/* (`f` e) is `let y = e in \x -> f x y` */
static TypedExpr *check_right_section(Checker *checker, Expr *expr, Type *expected) {
    Span span = expr->span;
    Application application = start_application(checker, span, expr->as.section.function);
    TypedVar *operands[2];
    for (uint32_t i = 0; i < 2; i++) {
        Type *parameter = take_parameter(checker, &application);
        if (!parameter)
            return refuse_arguments(checker, &application, application.function->type, 1,
                                    VECTOR_OF(Arguments, {.expr = expr->as.section.operand}));
        operands[i] = build_variable(symbol_intern(i ? "right" : "left"), span, parameter);
        add_argument(&application, build_use(span, operands[i]));
    }
    TypedExpr *right = check_argument(checker, &application, expr->as.section.operand, operands[1]->type, 2);
    /* The desugarer must see a literal exponent. */
    const Expr *function = expr->as.section.function;
    bool is_exponent = right->kind == TYPED_NUMBER && function->kind == EXPR_NAME &&
                       function->as.name.entity == base_value(checker->compiler, "^");
    bool is_shared_already = right->kind == TYPED_VARIABLE || right->kind == TYPED_PRIMITIVE || is_exponent;
    if (is_shared_already) VECTOR_LAST(application.arguments) = right;
    TypedExpr *lambda =
        build_lambda(checker, span, build_variable_pattern(operands[0]), application_so_far(&application));
    return expect(checker, is_shared_already ? lambda : bindings_let(checker, operands[1], right, lambda), expected);
}

static TypedExpr *check_range(Checker *checker, Expr *expr, Type *expected) {
    static const char *const functions[2][2] = {{"enumFrom", "enumFromTo"}, {"enumFromThen", "enumFromThenTo"}};
    Expr *then = expr->as.range.then, *to = expr->as.range.to;
    Type *element = unify_fresh(checker);
    Type *list = constructor_list(checker, element);
    report_unify(checker, (Subject){SUBJECT_EXPRESSION, .span = expr->span}, expected, list);

    Entity *method = base_value(checker->compiler, functions[then != nullptr][to != nullptr]);
    Evidence *evidence = solve_want_base(checker, "Enum", element, (Origin){expr->span, "this sequence", nullptr});
    TypedExprs bounds = VECTOR_OF(TypedExprs, infer_check(checker, expr->as.range.from, element));
    if (then) VECTOR_PUSH(bounds, infer_check(checker, then, element));
    if (to) VECTOR_PUSH(bounds, infer_check(checker, to, element));
    return build_method_call(expr->span, list, constructor_method(checker, method), evidence, bounds);
}

/* Data */

static TypedExpr *check_tuple(Checker *checker, Expr *expr, Type *expected) {
    TupleForm form = expr->as.tuple.form;
    Exprs fields = expr->as.tuple.fields;
    Types types = {};
    FOR_INDEX (i, fields) VECTOR_PUSH(types, form == TUPLE_BOXED ? unify_fresh(checker) : unify_fresh_open(checker));
    TypedExpr *tuple =
        expect(checker, build_expr(TYPED_TUPLE, expr->span, constructor_tuple(checker, form, types)), expected);
    FOR_INDEX (i, fields) VECTOR_PUSH(tuple->as.elements, infer_check(checker, fields.items[i], types.items[i]));
    if (form != TUPLE_BOXED) return tuple;
    DataConstructor *constructor = checker_tuple(checker, fields.count)->constructors.items[0];
    return build_apply(expr->span, tuple->type, build_constructor(expr->span, constructor), tuple->as.elements);
}

static TypedExpr *check_list(Checker *checker, Expr *expr, Type *expected) {
    Type *element = unify_fresh(checker);
    TypedExpr *list = expect(checker, build_expr(TYPED_LIST, expr->span, constructor_list(checker, element)), expected);
    FOR_EACH (item, expr->as.list) VECTOR_PUSH(list->as.elements, infer_check(checker, item, element));
    return list;
}

static TypedExpr *check_comprehension(Checker *checker, Expr *expr, Type *expected) {
    Type *element = unify_fresh(checker);
    TypedExpr *list = build_expr(TYPED_COMPREHENSION, expr->span, constructor_list(checker, element));
    expect(checker, list, expected);
    TypeScope outer = checker->scope;
    list->as.comprehension.qualifiers = statements_check_qualifiers(checker, expr->as.comprehension.statements, true);
    list->as.comprehension.element = infer_check(checker, expr->as.comprehension.element, element);
    checker->scope = outer;
    return list;
}

/* Control */

static TypedExpr *check_if(Checker *checker, Expr *expr, Type *expected) {
    TypeConstructor *boolean = checker_base_type(checker, "Bool");
    TypedExpr *result = build_expr(TYPED_CASE, expr->span, expected);
    result->as.match.scrutinee = infer_check(checker, expr->as.conditional.condition, boolean->type);
    TypedPattern *is_false =
        build_constructor_pattern(expr->span, boolean->type, boolean->constructors.items[0], (TypedPatterns){});
    TypedPattern *is_true =
        build_constructor_pattern(expr->span, boolean->type, boolean->constructors.items[1], (TypedPatterns){});
    TypedMatch *match =
        build_match("if", build_clause(is_true, infer_check(checker, expr->as.conditional.consequent, expected)));
    VECTOR_PUSH(match->clauses,
                build_clause(is_false, infer_check(checker, expr->as.conditional.alternative, expected)));
    result->as.match.match = match;
    return result;
}

static TypedExpr *check_lambda(Checker *checker, Expr *expr, Type *expected) {
    Clauses clauses = expr->as.lambda;
    MatchSite site = {expr->span, .what = clauses.count == 1 ? "lambda" : "case"};
    return clauses_check_function(checker, site, clauses, clauses.count ? clauses.items[0]->patterns.count : 1,
                                  expected);
}

static TypedExpr *check_multi_if(Checker *checker, Expr *expr, Type *expected) {
    Clauses clauses = VECTOR_OF(Clauses, MAKE(Clause, expr->span, .bodies = expr->as.multi_if));
    return clauses_check_function(checker, (MatchSite){expr->span, .what = "multi-way if"}, clauses, 0, expected);
}

static TypedExpr *check_let(Checker *checker, Expr *expr, Type *expected) {
    TypedGroups groups = bindings_check_block(checker, expr->as.let.block);
    return build_let(expr->span, groups, infer_check(checker, expr->as.let.body, expected));
}

/* `expected` has no outer quantifier. */
static TypedExpr *check_rho(Checker *checker, Expr *expr, Type *expected) {
    switch (expr->kind) {
    case EXPR_NAME:
    case EXPR_APPLY:
    case EXPR_TYPED: return check_application(checker, expr, expected);
    case EXPR_CONSTANT: return expect(checker, constant_infer(checker, expr->span, expr->as.constant), expected);
    case EXPR_NEGATE:
        return check_base_call(checker, expr->span, "negate", VECTOR_OF(Exprs, expr->as.negated), expected);
    case EXPR_RIGHT_SECTION: return check_right_section(checker, expr, expected);
    case EXPR_LAMBDA: return check_lambda(checker, expr, expected);
    case EXPR_LET: return check_let(checker, expr, expected);
    case EXPR_IF: return check_if(checker, expr, expected);
    case EXPR_MULTI_IF: return check_multi_if(checker, expr, expected);
    case EXPR_CASE:
        return clauses_check_case(checker, (MatchSite){expr->span, .what = "case"}, expr->as.match.scrutinee,
                                  expr->as.match.clauses, expected);
    case EXPR_DO: return statements_check_do(checker, expr->as.statements, expected);
    case EXPR_TUPLE: return check_tuple(checker, expr, expected);
    case EXPR_LIST: return check_list(checker, expr, expected);
    case EXPR_RANGE: return check_range(checker, expr, expected);
    case EXPR_COMPREHENSION: return check_comprehension(checker, expr, expected);
    case EXPR_RECORD: return record_check_construction(checker, expr, expected);
    case EXPR_UPDATE: return record_check_update(checker, expr, expected);
    case EXPR_TYPE_ARGUMENT:
        report_error(checker, expr->span, "a type argument must follow a function");
        return value_broken(expr->span);
    case EXPR_OPERATORS: break;
    }
    INTERNAL_ERROR("unresolved expression of kind %d", (int)expr->kind);
}

TypedExpr *infer_check(Checker *checker, Expr *expr, Type *expected) {
    if (type_resolve(expected)->kind != TYPE_FORALL) return check_rho(checker, expr, expected);
    TypeScope outer = checker->scope;
    TypedVars dictionaries = {};
    TypedExpr *body = check_rho(checker, expr, polymorphism_skolemise(checker, expected, expr->span, &dictionaries));
    checker->scope = outer;
    return build_abstract(expected, dictionaries, body);
}

TypedExpr *infer_expr(Checker *checker, Expr *expr) {
    Type *hole = unify_fresh_hole(checker);
    TypedExpr *result = check_rho(checker, expr, hole);
    unify_close_hole(hole);
    result->type = hole;
    return result;
}
