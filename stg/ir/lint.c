#include "stg/ir/lint.h"

#include "core/ir/print.h"
#include "core/support/map.h"
#include "core/support/text.h"
#include "stg/ir/print.h"

#include <stdlib.h>

typedef struct Code Code;

/* A known call: either in tail position, or the scrutinee of `expr`. */
typedef struct {
    const StgVar *global;
    Code *caller;
    const StgExpr *expr;
} Use;

/* A function or thunk. An `enter`, an unknown call or a failure says nothing about its results, since a step that
 * never returns may stand where any are wanted. */
struct Code {
    const StgVar *binder;
    bool has_results;
    StgReps results;
    VECTOR(Use) uses;
};

typedef struct {
    Compiler *compiler; /* Null after a pass */
    const char *pass;
    const StgVar *global;
    Map in_scope; /* variable -> itself; join point -> the Code that it is in */
    Map codes;    /* StgObject -> Code */
    Code *code;
    VECTOR(Code *) changed; /* whose results their callers have not seen */
    VECTOR(Use) scrutinised;
} Lint;

[[gnu::format(printf, 3, 4)]] static void fault(const Lint *lint, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_format_list(format, arguments);
    va_end(arguments);
    if (lint->compiler) return diagnostic_error(lint->compiler, span, "%s", message);
    stg_print_binding(stderr, lint->global);
    INTERNAL_ERROR("after %s: %s", lint->pass, message);
}

/* Scopes */

static void bind(Lint *lint, StgVars variables, bool allows_void) {
    FOR_EACH (variable, variables) {
        if (map_get(&lint->in_scope, variable)) fault(lint, variable->span, "`%s` is bound twice", variable->name);
        if (variable->rep == REP_VOID && !allows_void)
            fault(lint, variable->span, "only a function's parameter may be void");
        map_put(&lint->in_scope, variable, variable);
    }
}

static void unbind(Lint *lint, StgVars variables) {
    FOR_EACH (variable, variables) map_put(&lint->in_scope, variable, nullptr);
}

static void check_scope(const Lint *lint, StgAtoms atoms, Span span) {
    FOR_EACH (atom, atoms) {
        const StgVar *variable = stg_atom_variable(atom);
        if (variable && variable->rep != REP_VOID && !map_get(&lint->in_scope, variable))
            fault(lint, span, "`%s` is not in scope", variable->name);
    }
}

/* Representations */

static bool fits(RepKind given, RepKind wanted) {
    return given == wanted || (given == REP_EVALUATED && wanted == REP_LAZY);
}

static bool all_fit(StgReps given, StgReps wanted) {
    if (given.count != wanted.count) return false;
    FOR_INDEX (i, given)
        if (!fits(given.items[i], wanted.items[i])) return false;
    return true;
}

static const char *atom_name(StgAtom atom) {
    if (atom.kind == ATOM_LITERAL) return literal_describe(atom.as.literal);
    return atom.kind == ATOM_VARIABLE ? atom.as.variable->name : atom.as.constructor->name;
}

static void check_operand(const Lint *lint, Span span, StgAtom atom, RepKind wanted, const char *taker) {
    RepKind given = stg_atom_rep(atom);
    if (fits(given, wanted)) return;
    fault(lint, span, "`%s` wants %s here, but `%s` is %s%s", taker, rep_describe(&(Rep){.kind = wanted}),
          atom_name(atom), rep_describe(&(Rep){.kind = given}),
          given == REP_LAZY && wanted == REP_EVALUATED ? "\nenter it first, and use the variable that the case binds"
                                                       : "");
}

static void check_operands(const Lint *lint, Span span, StgAtoms atoms, StgReps wanted, const char *taker) {
    if (atoms.count != wanted.count)
        return fault(lint, span, "`%s` takes %s, but is given %s", taker, stg_reps_describe(wanted),
                     stg_reps_describe(stg_atoms_reps(atoms)));
    FOR_INDEX (i, atoms) check_operand(lint, span, atoms.items[i], wanted.items[i], taker);
}

/* Results */

static Code *code_of(Lint *lint, const StgVar *binder) {
    Code *code = map_get(&lint->codes, binder->object);
    if (!code) map_put(&lint->codes, binder->object, code = MAKE(Code, .binder = binder));
    return code;
}

/* A thunk enters what its last call gives, but not what it returns itself. */
static void check_thunk_results(const Lint *lint, StgReps results, const StgExpr *last) {
    if (!all_fit(results, VECTOR_OF(StgReps, last->kind == STG_APPLY ? REP_LAZY : REP_EVALUATED)))
        fault(lint, last->span, "a thunk must give one evaluated value, but this gives %s", stg_reps_describe(results));
}

static void add_results(Lint *lint, Code *code, StgReps results, const StgExpr *last) {
    if (code->binder->object->kind == STG_THUNK) return check_thunk_results(lint, results, last);
    if (code->has_results && all_fit(results, code->results)) return;
    StgReps merged = VECTOR_COPY(results);
    for (uint32_t i = 0; i < merged.count && i < code->results.count; i++)
        if (fits(merged.items[i], code->results.items[i])) merged.items[i] = code->results.items[i];
    if (code->has_results && !all_fit(code->results, merged))
        return fault(lint, last->span, "this gives %s, but elsewhere `%s` gives %s", stg_reps_describe(results),
                     code->binder->name, stg_reps_describe(code->results));
    code->has_results = true;
    code->results = merged;
    VECTOR_PUSH(lint->changed, code);
}

static void check_binders(const Lint *lint, const StgExpr *expr, StgReps results) {
    StgReps bound = stg_variables_reps(expr->as.match.binders);
    if (!all_fit(results, bound))
        fault(lint, expr->span, "this gives %s, but the case binds %s", stg_reps_describe(results),
              stg_reps_describe(bound));
}

static void check_known_calls(Lint *lint) {
    while (lint->changed.count) {
        const Code *callee = VECTOR_POP(lint->changed);
        FOR_EACH (use, callee->uses) {
            lint->global = use.global;
            add_results(lint, use.caller, callee->results, use.expr);
        }
    }
    FOR_EACH (use, lint->scrutinised) {
        const Code *callee = code_of(lint, stg_known_callee(use.expr->as.match.scrutinee));
        lint->global = use.global;
        if (callee->has_results) check_binders(lint, use.expr, callee->results);
    }
}

/* Single steps */

/* A known function's parameters are checked even if it gets too few arguments, or too many. */
static void check_application(const Lint *lint, const StgExpr *step) {
    const StgVar *callee = stg_atom_variable(step->atoms.items[0]);
    check_operand(lint, step->span, step->atoms.items[0], REP_LAZY, "call");
    if (!callee || !callee->object) return;
    FOR_EACH (parameter, callee->object->parameters)
        if (parameter_index + 1 < step->atoms.count)
            check_operand(lint, step->span, step->atoms.items[parameter_index + 1], parameter->rep, callee->name);
}

static void check_step(const Lint *lint, const StgExpr *step) {
    check_scope(lint, step->atoms, step->span);
    if (step->kind == STG_APPLY) check_application(lint, step);
    if (step->kind == STG_ENTER) check_operands(lint, step->span, step->atoms, VECTOR_OF(StgReps, REP_LAZY), "enter");
    if (step->kind == STG_PRIMOP)
        check_operands(lint, step->span, step->atoms, stg_primop_operands(step->as.primop), step->as.primop->name);
    if (step->kind != STG_RETURN) return;
    FOR_EACH (atom, step->atoms)
        if (stg_atom_rep(atom) == REP_VOID) fault(lint, step->span, "a State# is not returned: leave it out");
}

static void check_last_step(Lint *lint, const StgExpr *step) {
    check_step(lint, step);
    const StgVar *callee = stg_known_callee(step);
    if (callee) {
        Code *called = code_of(lint, callee);
        VECTOR_PUSH(called->uses, (Use){lint->global, lint->code, step});
    } else if (stg_step_has_results(step)) {
        add_results(lint, lint->code, stg_step_results(step), step);
    }
}

/* Expressions */

static void check_expr(Lint *lint, const StgExpr *expr);

static void check_under(Lint *lint, StgVars variables, const StgExpr *expr) {
    bind(lint, variables, false);
    check_expr(lint, expr);
    unbind(lint, variables);
}

static void check_object(Lint *lint, const StgVar *binder) {
    const StgObject *object = binder->object;
    if (binder->rep != (object->kind == STG_THUNK ? REP_LAZY : REP_EVALUATED))
        fault(lint, binder->span, "`%s` has the wrong representation for its object", binder->name);
    check_scope(lint, object->fields, binder->span);
    if (object->kind == STG_CONSTRUCTOR) {
        const StgConstructor *constructor = object->constructor;
        return check_operands(lint, binder->span, object->fields, constructor->fields, constructor->name);
    }
    if (object->kind == STG_FUNCTION && (!object->parameters.count || object->parameters.count > UINT16_MAX))
        fault(lint, binder->span, "a function has from 1 to %d parameters", UINT16_MAX);
    Code *outer = lint->code;
    lint->code = code_of(lint, binder);
    bind(lint, object->parameters, true);
    check_expr(lint, object->body);
    unbind(lint, object->parameters);
    lint->code = outer;
}

static void check_join(Lint *lint, const StgJoin *join) {
    if (!join->is_recursive) check_under(lint, join->points.items[0]->parameters, join->points.items[0]->body);
    FOR_EACH (point, join->points) map_put(&lint->in_scope, point, lint->code);
    if (join->is_recursive)
        FOR_EACH (point, join->points) check_under(lint, point->parameters, point->body);
    check_expr(lint, join->body);
    FOR_EACH (point, join->points) map_put(&lint->in_scope, point, nullptr);
}

static void check_jump(const Lint *lint, const StgExpr *jump) {
    const StgJoinPoint *target = jump->as.target;
    check_scope(lint, jump->atoms, jump->span);
    if (map_get(&lint->in_scope, target) != lint->code)
        fault(lint, jump->span, "a jump cannot leave its function or thunk, and `%s` is outside this one",
              target->name);
    check_operands(lint, jump->span, jump->atoms, stg_variables_reps(target->parameters), target->name);
}

static int compare_keys(const void *left_key, const void *right_key) {
    int64_t left = *(const int64_t *)left_key, right = *(const int64_t *)right_key;
    return (left > right) - (left < right);
}

/* What is wrong with the patterns as a whole, or null. */
static const char *patterns_fault(const StgCase *match) {
    const StgAlternative *first = match->alternatives.items;
    VECTOR(int64_t) keys = {};
    FOR_EACH (alternative, match->alternatives) {
        if (alternative.kind == MATCH_DEFAULT && alternative_index + 1 < match->alternatives.count)
            return "`_` must be the last alternative";
        if (alternative.kind == MATCH_DEFAULT) continue;
        if (alternative.kind != first->kind ||
            (alternative.constructor && alternative.constructor->type != first->constructor->type))
            return "the alternatives are not all of one type";
        VECTOR_PUSH(keys, alternative.constructor ? alternative.constructor->index : alternative.literal);
    }
    if (!keys.count) return nullptr;
    if (match->binders.count != 1 || match->binders.items[0]->rep != (first->constructor ? REP_EVALUATED : REP_WORD))
        return first->constructor ? "a case on constructors binds one evaluated variable, as in `of !x`"
                                  : "a case on literals binds one word, as in `of x:word`";
    qsort(keys.items, keys.count, sizeof *keys.items, compare_keys);
    for (uint32_t i = 1; i < keys.count; i++)
        if (keys.items[i] == keys.items[i - 1]) return "two alternatives have the same pattern";
    return nullptr;
}

static void check_fields(const Lint *lint, const StgAlternative *alternative, Span span) {
    const StgConstructor *constructor = alternative->constructor;
    StgReps bound = stg_variables_reps(alternative->fields);
    if (!constructor || all_fit(constructor->fields, bound)) return;
    fault(lint,
          bound.count ? span_join(alternative->fields.items[0]->span, VECTOR_LAST(alternative->fields)->span) : span,
          "`%s` holds %s, but the pattern binds %s", constructor->name, stg_reps_describe(constructor->fields),
          stg_reps_describe(bound));
}

static void check_scrutinee(Lint *lint, const StgExpr *expr) {
    const StgExpr *step = expr->as.match.scrutinee;
    if (step->kind >= STG_JUMP) fault(lint, expr->span, "a scrutinee must be a single step");
    check_step(lint, step);
    if (!expr->as.match.alternatives.count) return;
    if (stg_known_callee(step)) VECTOR_PUSH(lint->scrutinised, (Use){lint->global, lint->code, expr});
    if (step->kind == STG_ENTER || stg_step_has_results(step)) check_binders(lint, expr, stg_step_results(step));
}

static void check_case(Lint *lint, const StgExpr *expr) {
    const StgCase *match = &expr->as.match;
    check_scrutinee(lint, expr);
    const char *wrong = patterns_fault(match);
    if (wrong) fault(lint, expr->span, "%s", wrong);
    bind(lint, match->binders, false);
    FOR_EACH (alternative, match->alternatives) {
        check_fields(lint, &alternative, expr->span);
        check_under(lint, alternative.fields, alternative.body);
    }
    unbind(lint, match->binders);
}

static void check_expr(Lint *lint, const StgExpr *expr) {
    switch (expr->kind) {
    case STG_RETURN:
    case STG_ENTER:
    case STG_APPLY:
    case STG_PRIMOP: check_last_step(lint, expr); break;
    case STG_JUMP: check_jump(lint, expr); break;
    case STG_LET:
        bind(lint, expr->as.let.binders, false);
        FOR_EACH (binder, expr->as.let.binders) check_object(lint, binder);
        check_expr(lint, expr->as.let.body);
        unbind(lint, expr->as.let.binders);
        break;
    case STG_JOIN: check_join(lint, &expr->as.join); break;
    case STG_CASE: check_case(lint, expr); break;
    }
}

static void check_program(Lint *lint, const StgProgram *program) {
    lint->global = program->main;
    bind(lint, program->globals, false);
    FOR_EACH (global, program->globals) check_object(lint, lint->global = global);
    check_known_calls(lint);
}

bool stg_verify(Compiler *compiler, const StgProgram *program) {
    check_program(&(Lint){.compiler = compiler}, program);
    return !compiler->errors.count;
}

void stg_lint(const StgProgram *program, const char *pass) { check_program(&(Lint){.pass = pass}, program); }
