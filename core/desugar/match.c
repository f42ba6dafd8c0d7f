#include "core/desugar/match.h"

#include "core/desugar/binding.h"
#include "core/desugar/call.h"
#include "core/desugar/data.h"
#include "core/desugar/dictionary.h"
#include "core/desugar/expr.h"
#include "core/desugar/literal.h"
#include "core/desugar/pattern.h"
#include "core/effort.h"
#include "core/support/text.h"

#include <string.h>

/* The atoms still to be matched, and the patterns that a row still has for them. Tails are shared. */
typedef struct Subjects {
    CoreExpr *first;
    const struct Subjects *rest;
} Subjects;

typedef struct Pending {
    PeeledPattern first;
    const struct Pending *rest;
} Pending;

typedef struct {
    const Pending *patterns;
    const TypedClause *clause; /* what follows a match; without one, `success` is set to go on from there */
    Code *success;
} Row;
typedef VECTOR(Row) Rows;

typedef struct {
    const Subjects *subjects;
    Rows rows;
} Matrix;

static void match_rows(Desugarer *desugarer, Code code, Matrix matrix, Fallback *fallback);

static const Subjects *subjects_before(CoreVars binders, const Subjects *rest) {
    FOR_EACH_REVERSED (binder, binders) rest = MAKE(Subjects, atom_of(binder), rest);
    return rest;
}

static const Pending *patterns_before(Desugarer *desugarer, TypedPatterns patterns, const Pending *rest) {
    FOR_EACH_REVERSED (pattern, patterns) rest = MAKE(Pending, pattern_peel(desugarer, pattern), rest);
    return rest;
}

static TypedPattern *first_test(Row row) { return row.patterns->first.test; }

/* Passes a row's first pattern, whose variables name `subject`, and puts its parts in its place. */
static Row advance(Desugarer *desugarer, Row row, CoreExpr *subject, TypedPatterns parts) {
    FOR_EACH (variable, row.patterns->first.variables) variable_bind(variable, subject);
    row.patterns = patterns_before(desugarer, parts, row.patterns->rest);
    return row;
}

CoreVar *match_binder(const TypedPattern *pattern, const char *otherwise, const Rep *rep) {
    const TypedVar *name = pattern_name(pattern);
    return name ? core_new_variable(name->name, rep, name->span) : variable_new(otherwise, rep, pattern->span);
}

/* Guards and bodies */

static bool is_true(const CoreExpr *condition) {
    return condition->kind == CORE_CONSTRUCT && condition->as.construct.constructor->index == 1;
}

/* Goes on in `success`, and otherwise falls back. */
static void require(Code *code, CoreExpr *scrutinee, const Rep *rep, CoreAlternative success, Fallback *fallback) {
    CoreAlternatives alternatives = VECTOR_OF(CoreAlternatives, success, {.kind = MATCH_DEFAULT});
    code_case(code, scrutinee->span, scrutinee, variable_for_result(scrutinee, rep), alternatives);
    fallback_from(fallback, &alternatives.items[1].body);
}

static void require_true(Desugarer *desugarer, Code *code, CoreExpr *condition, Fallback *fallback) {
    if (is_true(condition)) return;
    CoreAlternative success = {MATCH_CONSTRUCTOR, .constructor = data_base_constructor(desugarer, "True")};
    require(code, condition, &rep_lazy, success, fallback);
}

/* An expression in the form that a first pattern wants: about to be evaluated, or else suspended. */
static CoreExpr *subject_for(Desugarer *desugarer, Code *code, TypedPattern *pattern, TypedExpr *expr) {
    bool is_strict = type_is_unlifted(expr->type) || pattern_is_strict(desugarer, pattern_peel(desugarer, pattern));
    return is_strict ? expr_value(desugarer, code, expr) : expr_suspended(desugarer, code, expr);
}

void match_guard(Desugarer *desugarer, Code *code, TypedQualifier guard, Fallback *fallback) {
    switch (guard.kind) {
    case QUALIFIER_TEST: require_true(desugarer, code, expr_value(desugarer, code, guard.expr), fallback); break;
    case QUALIFIER_BIND:
        match_pattern(desugarer, code, guard.pattern, subject_for(desugarer, code, guard.pattern, guard.expr),
                      fallback);
        break;
    case QUALIFIER_LET: binding_desugar_groups(desugarer, code, guard.groups); break;
    }
}

static void match_bodies(Desugarer *desugarer, Code code, const TypedClause *clause, Fallback *fallback) {
    binding_desugar_groups(desugarer, &code, clause->where);
    FOR_EACH (guarded, clause->bodies) {
        bool is_last = guarded_index + 1 == clause->bodies.count;
        Fallback next = fallback_open(&code);
        FOR_EACH (guard, guarded.guards) match_guard(desugarer, &code, guard, is_last ? fallback : &next);
        code_finish(&code, expr_value(desugarer, &code, guarded.body));
        if (!fallback_close(&next, guarded.body->span, &code)) return;
    }
}

/* Rows that switch on a constructor, an unboxed tuple or a word */

/* The rows that take one alternative. */
typedef struct {
    const TypedPattern *test;
    Rows rows;
} Branch;
typedef VECTOR(Branch *) Branches;

static bool is_switch(const TypedPattern *test) {
    return test->kind == TYPED_PATTERN_CONSTRUCTOR || test->kind == TYPED_PATTERN_TUPLE ||
           (test->kind == TYPED_PATTERN_PRIMITIVE && test->as.primitive.kind == LITERAL_WORD);
}

static TypedPatterns parts_of(const TypedPattern *test) {
    if (test->kind == TYPED_PATTERN_CONSTRUCTOR) return test->as.constructor.fields;
    return test->kind == TYPED_PATTERN_TUPLE ? test->as.tuple : (TypedPatterns){};
}

/* Equal for tests that pick the same alternative. */
static const void *key_of(const TypedPattern *test) {
    if (test->kind == TYPED_PATTERN_CONSTRUCTOR) return test->as.constructor.constructor;
    return test->kind == TYPED_PATTERN_TUPLE ? "" : symbol_format("%lld", (long long)test->as.primitive.as.word);
}

static Branches split_into_branches(Rows rows) {
    if (rows.count == 1) return VECTOR_OF(Branches, MAKE(Branch, first_test(rows.items[0]), rows));
    Branches branches = {};
    Map by_key = {};
    FOR_EACH (row, rows) {
        const void *key = key_of(first_test(row));
        Branch *branch = map_get(&by_key, key);
        if (!branch) {
            map_put(&by_key, key, branch = MAKE(Branch, .test = first_test(row)));
            VECTOR_PUSH(branches, branch);
        }
        VECTOR_PUSH(branch->rows, row);
    }
    return branches;
}

static CoreVar *field_binder(const Branch *branch, uint32_t index, const Rep *rep) {
    const TypedPattern *field = nullptr;
    for (uint32_t i = 0; i < branch->rows.count && !(field && pattern_name(field)); i++)
        field = parts_of(first_test(branch->rows.items[i])).items[index];
    return match_binder(field, "field", rep);
}

static CoreAlternative alternative_for(const Branch *branch, const Rep *subject) {
    const TypedPattern *test = branch->test;
    if (test->kind == TYPED_PATTERN_PRIMITIVE)
        return (CoreAlternative){MATCH_LITERAL, .literal = test->as.primitive.as.word};
    CoreAlternative alternative = {.kind = MATCH_TUPLE};
    FOR_EACH (rep, subject->fields) VECTOR_PUSH(alternative.fields, field_binder(branch, rep_index, rep));
    if (test->kind == TYPED_PATTERN_TUPLE) return alternative;

    alternative.kind = MATCH_CONSTRUCTOR;
    alternative.constructor = data_constructor(test->as.constructor.constructor);
    alternative.fields = variables_declare(test->as.constructor.dictionaries);
    FOR_INDEX (i, test->as.constructor.fields) {
        const Rep *rep = alternative.constructor->fields.items[alternative.fields.count].rep;
        VECTOR_PUSH(alternative.fields, field_binder(branch, i, rep));
    }
    return alternative;
}

static bool is_exhaustive(Branches branches) {
    const TypedPattern *test = branches.items[0]->test;
    if (test->kind != TYPED_PATTERN_CONSTRUCTOR) return test->kind == TYPED_PATTERN_TUPLE;
    return branches.count == test->as.constructor.constructor->owner->constructors.count;
}

/* What is left to match inside an alternative. */
static Matrix enter_branch(Desugarer *desugarer, const Branch *branch, CoreExpr *subject, CoreVars fields,
                           const Subjects *rest) {
    uint32_t dictionaries = fields.count - parts_of(branch->test).count;
    Matrix inside = {.subjects = subjects_before(VECTOR_SLICE(fields, dictionaries, fields.count), rest)};
    FOR_EACH (row, branch->rows) {
        const TypedPattern *test = first_test(row);
        for (uint32_t i = 0; i < dictionaries; i++)
            variable_bind(test->as.constructor.dictionaries.items[i], atom_of(fields.items[i]));
        VECTOR_PUSH(inside.rows, advance(desugarer, row, subject, parts_of(test)));
    }
    return inside;
}

static void match_switch(Desugarer *desugarer, Code code, Matrix matrix, Fallback *fallback) {
    Branches branches = split_into_branches(matrix.rows);
    CoreExpr *subject = atom_at(branches.items[0]->test->span, matrix.subjects->first);
    const Rep *rep = core_atom_rep(subject);
    CoreAlternatives alternatives = {};
    FOR_EACH (branch, branches) VECTOR_PUSH(alternatives, alternative_for(branch, rep));
    if (!is_exhaustive(branches)) {
        VECTOR_PUSH(alternatives, (CoreAlternative){.kind = MATCH_DEFAULT});
        fallback_from(fallback, &VECTOR_LAST(alternatives).body);
    }
    CoreVar *binder = variable_for_result(subject, rep);
    code_case(&code, subject->span, subject, binder, alternatives);
    if (rep->kind == REP_LAZY) subject = atom_of(binder);
    FOR_EACH (branch, branches) {
        CoreAlternative *alternative = &alternatives.items[branch_index];
        Matrix inside = enter_branch(desugarer, branch, subject, alternative->fields, matrix.subjects->rest);
        match_rows(desugarer, code_at(&alternative->body), inside, fallback);
    }
}

/* Rows whose first pattern is tested alone */

static void match_primitive(Code *code, const TypedPattern *test, CoreExpr *subject, Fallback *fallback) {
    Literal literal = test->as.primitive;
    const Primop *equal = primop_get(literal.kind == LITERAL_DOUBLE ? PRIMOP_DOUBLE_EQUAL : PRIMOP_INTEGER_EQUAL);
    CoreExpr *comparison =
        core_primop(test->span, equal, VECTOR_OF(CoreExprs, subject, core_literal(test->span, literal)));
    require(code, comparison, &rep_word, (CoreAlternative){MATCH_LITERAL, .literal = 1}, fallback);
}

static CoreExpr *equals_number(Desugarer *desugarer, Code *code, const TypedPattern *test, CoreExpr *subject) {
    Code inner = {};
    CoreExpr *number = literal_number(desugarer, &inner, test->span, test->as.number, test->type);
    number = code_allocate(code, "literal", code_suspend(code, test->span, &inner, number));
    return call_method(desugarer, code, test->span, "==", test->as.number.equality,
                       VECTOR_OF(CoreExprs, subject, number));
}

static CoreExpr *equals_string(Desugarer *desugarer, Code *code, const TypedPattern *test, CoreExpr *subject) {
    CoreExpr *bytes = literal_ascii(test->span, test->as.string);
    if (bytes) return call_base(desugarer, test->span, "eqAscii#", VECTOR_OF(CoreExprs, subject, bytes));
    CoreExpr *string = code_allocate(code, "literal", literal_string(desugarer, code, test->span, test->as.string));
    return call_base(desugarer, test->span, "eqString", VECTOR_OF(CoreExprs, subject, string));
}

static void match_view(Desugarer *desugarer, Code *code, const TypedPattern *test, CoreExpr *subject,
                       Fallback *fallback) {
    Code inner = {};
    CoreExpr *function = expr_value(desugarer, &inner, test->as.view.function);
    CoreExpr *result =
        code_suspend(code, test->span, &inner, core_apply(test->span, function, VECTOR_OF(CoreExprs, subject)));
    match_pattern(desugarer, code, test->as.view.inner, result, fallback);
}

/* Its results are read before any argument is matched, since an argument may use the same synonym. */
static void match_synonym(Desugarer *desugarer, Code *code, const TypedPattern *test, CoreExpr *subject,
                          Fallback *fallback) {
    TypedSynonymPattern use = test->as.synonym;
    PatternSynonym *synonym = use.synonym;
    FOR_EACH (required, synonym->dictionaries)
        variable_bind(required, evidence_atom(desugarer, code, test->span, use.evidence.items[required_index]));
    match_pattern(desugarer, code, synonym->pattern, subject, fallback);
    FOR_EACH (provided, use.dictionaries)
        variable_bind(provided, evidence_atom(desugarer, code, test->span, synonym->provided.items[provided_index]));
    CoreExprs results = {};
    FOR_EACH (parameter, synonym->parameters) VECTOR_PUSH(results, binding_atom(desugarer, test->span, parameter));
    FOR_EACH (argument, use.arguments)
        match_pattern(desugarer, code, argument, results.items[argument_index], fallback);
}

static void match_alone(Desugarer *desugarer, Code *code, TypedPattern *test, const CoreExpr *atom,
                        Fallback *fallback) {
    if (test->kind == TYPED_PATTERN_WILDCARD) return;
    CoreExpr *subject = atom_at(test->span, atom);
    switch (test->kind) {
    case TYPED_PATTERN_LAZY:
        binding_desugar_lazily(desugarer, code, test->as.inner->span, test->as.inner, subject);
        break;
    case TYPED_PATTERN_PRIMITIVE: match_primitive(code, test, subject, fallback); break;
    case TYPED_PATTERN_NUMBER:
        require_true(desugarer, code, equals_number(desugarer, code, test, subject), fallback);
        break;
    case TYPED_PATTERN_STRING:
        require_true(desugarer, code, equals_string(desugarer, code, test, subject), fallback);
        break;
    case TYPED_PATTERN_VIEW: match_view(desugarer, code, test, subject, fallback); break;
    case TYPED_PATTERN_SYNONYM: match_synonym(desugarer, code, test, subject, fallback); break;
    case TYPED_PATTERN_WILDCARD:
    case TYPED_PATTERN_VARIABLE:
    case TYPED_PATTERN_BANG:
    case TYPED_PATTERN_CONSTRUCTOR:
    case TYPED_PATTERN_TUPLE: INTERNAL_ERROR("pattern kind %d is not tested alone", (int)test->kind);
    }
}

/* The matrix */

static bool needs_forcing(Row row, const CoreExpr *subject) {
    return row.patterns->first.is_banged && !is_switch(first_test(row)) && core_atom_rep(subject)->kind == REP_LAZY;
}

static bool passes_over(Row row, const CoreExpr *subject) {
    return first_test(row)->kind == TYPED_PATTERN_WILDCARD && !needs_forcing(row, subject);
}

/* How many rows from the top can be matched together. */
static uint32_t count_alike(Matrix matrix) {
    if (!matrix.subjects) return 1;
    const CoreExpr *subject = matrix.subjects->first;
    const Row *rows = matrix.rows.items;
    uint32_t count = 1;
    if (is_switch(first_test(rows[0])))
        while (count < matrix.rows.count && is_switch(first_test(rows[count]))) count++;
    else if (passes_over(rows[0], subject))
        while (count < matrix.rows.count && passes_over(rows[count], subject)) count++;
    return count;
}

static void match_alike(Desugarer *desugarer, Code code, Matrix matrix, Fallback *fallback) {
    Row top = matrix.rows.items[0];
    if (!matrix.subjects) {
        if (top.clause)
            match_bodies(desugarer, code, top.clause, fallback);
        else
            top.success->hole = code_hole(&code);
    } else if (is_switch(first_test(top))) {
        match_switch(desugarer, code, matrix, fallback);
    } else {
        Matrix rest = {.subjects = matrix.subjects->rest};
        FOR_EACH (row, matrix.rows)
            VECTOR_PUSH(rest.rows, advance(desugarer, row, matrix.subjects->first, (TypedPatterns){}));
        match_alone(desugarer, &code, first_test(top), matrix.subjects->first, fallback);
        match_rows(desugarer, code, rest, fallback);
    }
}

enum { STEPS_FOR_A_TEST = 50 };

static void match_rows(Desugarer *desugarer, Code code, Matrix matrix, Fallback *fallback) {
    while (matrix.rows.count) {
        effort_spend(STEPS_FOR_A_TEST);
        Row top = matrix.rows.items[0];
        if (matrix.subjects && needs_forcing(top, matrix.subjects->first)) {
            CoreExpr *subject = atom_at(first_test(top)->span, matrix.subjects->first);
            matrix.subjects = MAKE(Subjects, code_force(&code, "value", &rep_lazy, subject), matrix.subjects->rest);
        }
        uint32_t alike = count_alike(matrix);
        Matrix group = {matrix.subjects, VECTOR_SLICE(matrix.rows, 0, alike)};
        matrix.rows = VECTOR_SLICE(matrix.rows, alike, matrix.rows.count);
        Fallback below = fallback_open(&code);
        match_alike(desugarer, code, group, matrix.rows.count ? &below : fallback);
        if (!matrix.rows.count || !fallback_close(&below, matrix.rows.items[0].clause->span, &code)) return;
    }
    fallback_from(fallback, code_hole(&code));
}

/* `case e of x { _ -> case x of alternatives }` is one case. */
static void merge_cases(CoreCase *outer) {
    const CoreExpr *inner = outer->alternatives.items[0].body;
    if (!inner || inner->kind != CORE_CASE) return;
    const CoreExpr *scrutinee = inner->as.match.scrutinee;
    if (scrutinee->kind == CORE_VARIABLE && scrutinee->as.variable == outer->binder &&
        inner->as.match.alternatives.count)
        outer->alternatives = inner->as.match.alternatives;
}

/* Rows of one pattern against any expression, which is evaluated here only if the first pattern would do so. */
static void match_expression(Desugarer *desugarer, Code code, CoreExpr *subject, TypedPattern *first, Rows rows,
                             Fallback *fallback) {
    const Rep *rep = type_rep(first->type);
    CoreExpr **evaluation = nullptr;
    if (core_is_atom(subject) && (rep->kind == REP_LAZY || core_atom_rep(subject)->kind != REP_LAZY)) {
        subject = atom_at(subject->span, subject);
    } else if (rep->kind == REP_LAZY && !pattern_is_strict(desugarer, rows.items[0].patterns->first)) {
        CoreVar *binder = match_binder(first, "subject", rep);
        code_let(&code, binder, subject);
        subject = atom_of(binder);
    } else {
        CoreVar *binder = match_binder(first, "value", rep->kind == REP_LAZY ? &rep_evaluated : rep);
        evaluation = code_hole(&code);
        code_case(&code, subject->span, subject, binder, VECTOR_OF(CoreAlternatives, {.kind = MATCH_DEFAULT}));
        subject = atom_of(binder);
    }
    match_rows(desugarer, code, (Matrix){MAKE(Subjects, .first = subject), rows}, fallback);
    if (evaluation) merge_cases(&(*evaluation)->as.match);
}

void match_pattern(Desugarer *desugarer, Code *code, TypedPattern *pattern, CoreExpr *subject, Fallback *fallback) {
    Row row = {MAKE(Pending, .first = pattern_peel(desugarer, pattern)), .success = code};
    match_expression(desugarer, code_at(code_hole(code)), subject, pattern, VECTOR_OF(Rows, row), fallback);
    code->evaluates = true;
}

/* Failure */

static void fail(Desugarer *desugarer, Fallback *fallback, Span span, const char *what) {
    Code code;
    if (!fallback_close(fallback, span, &code)) return;
    const char *message = text_format("%s: Non-exhaustive patterns in %s\n", span_describe_range(span), what);
    code_finish(&code, call_failure(desugarer, span, "patternFailure", message));
}

/* Its first line, as it was written. */
static const char *describe_pattern(Span span) {
    if (!span.source) return "pattern binding";
    const char *text = text_copy(span.source->text + span.start, span.end - span.start);
    return text_copy(text, strcspn(text, "\r\n"));
}

void match_or_fail(Desugarer *desugarer, Code *code, Span span, TypedPattern *pattern, CoreExpr *subject) {
    Fallback fallback = fallback_open(code);
    match_pattern(desugarer, code, pattern, subject, &fallback);
    if (fallback.holes.count) fail(desugarer, &fallback, span, describe_pattern(pattern->span));
}

/* Functions and cases */

static Rows rows_of(Desugarer *desugarer, const TypedMatch *match) {
    Rows rows = {};
    FOR_INDEX (i, match->clauses) {
        const TypedClause *clause = &match->clauses.items[i];
        VECTOR_PUSH(rows, (Row){patterns_before(desugarer, clause->patterns, nullptr), .clause = clause});
    }
    return rows;
}

static CoreVar *parameter_binder(Span span, const TypedMatch *match, uint32_t index) {
    const Rep *rep = type_rep(match->parameters.items[index]);
    FOR_EACH (clause, match->clauses)
        if (pattern_name(clause.patterns.items[index])) return match_binder(clause.patterns.items[index], nullptr, rep);
    return variable_new("argument", rep,
                        match->clauses.count ? match->clauses.items[0].patterns.items[index]->span : span);
}

CoreExpr *match_function(Desugarer *desugarer, Code *code, Span span, const TypedMatch *match) {
    const TypedClause *first = match->clauses.items;
    if (!match->parameters.count && !first->bodies.items[0].guards.count) {
        binding_desugar_groups(desugarer, code, first->where);
        return expr_value(desugarer, code, first->bodies.items[0].body);
    }
    CoreVars parameters = {};
    FOR_INDEX (i, match->parameters) VECTOR_PUSH(parameters, parameter_binder(span, match, i));
    CoreExpr *body = nullptr;
    Code inside = code_at(&body);
    Fallback fallback = fallback_open(&inside);
    if (!match->clauses.count) code_force(&inside, "value", parameters.items[0]->rep, atom_of(parameters.items[0]));
    match_rows(desugarer, inside, (Matrix){subjects_before(parameters, nullptr), rows_of(desugarer, match)}, &fallback);
    fail(desugarer, &fallback, span, match->what);
    return function_of(span, parameters, body);
}

CoreExpr *match_case(Desugarer *desugarer, Span span, TypedExpr *scrutinee, const TypedMatch *match) {
    CoreExpr *whole = nullptr;
    Code code = code_at(&whole);
    Fallback fallback = fallback_open(&code);
    if (match->clauses.count) {
        TypedPattern *first = match->clauses.items[0].patterns.items[0];
        CoreExpr *subject = subject_for(desugarer, &code, first, scrutinee);
        match_expression(desugarer, code, subject, first, rows_of(desugarer, match), &fallback);
    } else {
        expr_forced(desugarer, &code, scrutinee);
        fallback_from(&fallback, code_hole(&code));
    }
    fail(desugarer, &fallback, span, match->what);
    return whole;
}
