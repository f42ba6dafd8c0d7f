#include "stg/instrument/check.h"

#include "core/support/map.h"
#include "core/support/text.h"
#include "stg/instrument/snippet.h"
#include "stg/instrument/operands.h"
#include "stg/ir/walk.h"

/* Numbers for wanted results. The others are given out as they are met. */
enum { WANTS_NO_RETURN, WANTS_ONE_VALUE };
/* A longer unknown call is made in pieces. */
enum { MOST_ARGUMENTS = 16 };

typedef struct {
    StgProgram *program;
    Map result_numbers; /* the spelling of some representations -> their number */
    uintptr_t last_result_number;
    StgConstructor *boxes[REP_TUPLE];     /* by the representation of the raw argument */
    StgVar *appliers[MOST_ARGUMENTS + 1]; /* by the number of arguments */
    StgAtom wanted;                       /* of the code in hand */
} Checker;

static StgExpr *check_expr(Checker *checker, const StgExpr *expr);

static StgVar *add_function(Checker *checker, const char *name, StgVars parameters) {
    StgVar *function = snippet_variable(name, REP_EVALUATED);
    function->module = symbol_intern("Whnf.Check");
    stg_bind(function, STG_FUNCTION, (Span){})->parameters = parameters;
    VECTOR_PUSH(checker->program->globals, function);
    return function;
}

static StgExpr *enter(StgVar *variable) {
    return stg_step(STG_ENTER, variable->span, VECTOR_OF(StgAtoms, stg_variable(variable)));
}

/* Results: see Note [Checking calls]. */

static StgAtom result_number(Checker *checker, StgReps results) {
    Text spelling = {};
    FOR_EACH (rep, results) text_print(&spelling, "%d", rep_kind_is_value(rep) ? REP_LAZY : (int)rep);
    Symbol key = symbol_intern(text_string(&spelling));
    if (!map_get(&checker->result_numbers, key))
        map_put(&checker->result_numbers, key, (void *)++checker->last_result_number);
    return snippet_word((int64_t)(uintptr_t)map_get(&checker->result_numbers, key));
}

static StgExpr *want(StgAtom results, StgExpr *call) {
    return snippet_effect(PRIMOP_SET_WANTED, VECTOR_OF(StgAtoms, results), call);
}

static StgExpr *test_wanted(StgAtom wanted, StgAtom given, StgExpr *otherwise, StgExpr *body) {
    if (wanted.kind == ATOM_LITERAL && wanted.as.literal.as.word == given.as.literal.as.word) return body;
    return snippet_test(snippet_primop(PRIMOP_INT_EQUAL, VECTOR_OF(StgAtoms, wanted, given)), otherwise, body);
}

static StgExpr *read_wanted(StgVar *wanted, StgExpr *body) {
    return snippet_sequence(snippet_primop(PRIMOP_GET_WANTED, (StgAtoms){}), VECTOR_OF(StgVars, wanted), body);
}

static StgExpr *wrong_results(Span span, StgReps results) {
    return snippet_failure(
        snippet_message(span, "this gives %s, which its caller does not expect", stg_reps_describe(results)));
}

/* Arguments: see Note [Checking calls]. */

static void add_box(Checker *checker, RepKind rep, TypeNumber number) {
    StgType *type = MAKE(StgType, symbol_intern("Whnf.Check"), symbol_intern("Argument"), .number = number);
    StgReps fields = rep == REP_VOID ? (StgReps){} : VECTOR_OF(StgReps, rep);
    checker->boxes[rep] = MAKE(StgConstructor, .name = type->name, .type = type, .fields = fields);
    VECTOR_PUSH(type->constructors, checker->boxes[rep]);
    VECTOR_PUSH(checker->program->types, type);
}

static StgAtom box_argument(const Checker *checker, StgAtom argument, StgVars *boxes) {
    RepKind rep = stg_atom_rep(argument);
    if (rep_kind_is_value(rep)) return argument;
    if (rep == REP_VOID) return (StgAtom){ATOM_CONSTRUCTOR, .as.constructor = checker->boxes[rep]};
    StgVar *box = snippet_variable("argument", REP_EVALUATED);
    stg_bind(box, STG_CONSTRUCTOR, (Span){})->constructor = checker->boxes[rep];
    box->object->fields = VECTOR_OF(StgAtoms, argument);
    VECTOR_PUSH(*boxes, box);
    return stg_variable(box);
}

/* Binds the parameter to what `argument` holds. */
static StgExpr *unbox_argument(const Checker *checker, StgVar *parameter, StgVar *argument, StgExpr *body) {
    if (parameter->rep == REP_LAZY || parameter->rep == REP_VOID) return body;
    if (parameter->rep == REP_EVALUATED) return snippet_sequence(enter(argument), VECTOR_OF(StgVars, parameter), body);
    StgAlternative only = {MATCH_CONSTRUCTOR, checker->boxes[parameter->rep], .body = body,
                           .fields = VECTOR_OF(StgVars, parameter)};
    return stg_case(body->span, enter(argument), VECTOR_OF(StgVars, snippet_variable("box", REP_EVALUATED)),
                    VECTOR_OF(StgAlternatives, only));
}

static StgExpr *test_argument(const Checker *checker, const StgVar *parameter, StgVar *argument) {
    const StgConstructor *box = checker->boxes[parameter->rep];
    if (box) return snippet_type_test(stg_variable(argument), box->type->number, box->type->number);
    return snippet_type_test(stg_variable(argument), TYPE_THUNK + (parameter->rep == REP_EVALUATED), TYPE_LAST_DATA);
}

static void receive_boxed_arguments(const Checker *checker, StgObject *function) {
    StgVars arguments = VECTOR_COPY(function->parameters);
    FOR_EACH_REVERSED (parameter, function->parameters) {
        StgVar *argument = parameter->rep == REP_LAZY ? parameter : snippet_variable(parameter->name, REP_LAZY);
        StgAtom message = snippet_message(parameter->span, "the argument for `%s` is not %s", parameter->name,
                                          stg_reps_describe(VECTOR_OF(StgReps, parameter->rep)));
        function->body = snippet_requirement(test_argument(checker, parameter, argument), message,
                                             unbox_argument(checker, parameter, argument, function->body));
        arguments.items[parameter_index] = argument;
    }
    function->parameters = arguments;
}

/* Unknown calls */

static StgVar *applier(Checker *checker, uint32_t count);

static StgExpr *call(Span span, StgAtom function, StgAtoms arguments) {
    StgAtoms atoms = VECTOR_OF(StgAtoms, function);
    VECTOR_APPEND(atoms, arguments);
    return stg_step(STG_APPLY, span, atoms);
}

static StgExpr *call_applier(Checker *checker, StgAtom function, StgAtom message, StgAtoms arguments) {
    StgAtoms atoms = VECTOR_OF(StgAtoms, function, message);
    VECTOR_APPEND(atoms, arguments);
    return call((Span){}, stg_variable(applier(checker, arguments.count)), atoms);
}

static StgExpr *apply_in_two_steps(Checker *checker, StgAtom function, StgAtom message, StgAtoms arguments,
                                   StgAtom wanted) {
    StgVar *rest = snippet_variable("rest", REP_LAZY);
    StgExpr *first = call_applier(checker, function, message, VECTOR_SLICE(arguments, 0, 1));
    StgExpr *second = call_applier(checker, stg_variable(rest), message, VECTOR_SLICE(arguments, 1, arguments.count));
    return want(snippet_word(WANTS_ONE_VALUE), snippet_sequence(first, VECTOR_OF(StgVars, rest), want(wanted, second)));
}

/* With too few arguments the result is a partial application, which is one value. */
static StgExpr *apply_by_arity(Checker *checker, StgAtom function, StgAtom message, StgAtoms arguments,
                               StgAtom wanted) {
    StgVar *arity = snippet_variable("arity", REP_WORD);
    StgAtoms compared = VECTOR_OF(StgAtoms, stg_variable(arity), snippet_word(arguments.count));
    StgExpr *partial = test_wanted(wanted, snippet_word(WANTS_ONE_VALUE), snippet_failure(message),
                                   call((Span){}, function, arguments));
    StgExpr *body =
        snippet_test(snippet_primop(PRIMOP_INT_EQUAL, compared), partial, call((Span){}, function, arguments));
    if (arguments.count > 1)
        body = snippet_test(snippet_primop(PRIMOP_INT_LESS, VECTOR_COPY(compared)), body,
                            apply_in_two_steps(checker, function, message, arguments, wanted));
    return snippet_sequence(snippet_primop(PRIMOP_REMAINING_ARITY, VECTOR_OF(StgAtoms, function)),
                            VECTOR_OF(StgVars, arity), want(wanted, body));
}

/* Takes a function, a message, and `count` values to apply the function to. */
static StgVar *applier(Checker *checker, uint32_t count) {
    if (checker->appliers[count]) return checker->appliers[count];
    StgVar *lazy = snippet_variable("function", REP_LAZY), *function = snippet_variable("function", REP_EVALUATED);
    StgVar *message = snippet_variable("message", REP_WORD), *wanted = snippet_variable("wanted", REP_WORD);
    StgVars parameters = VECTOR_OF(StgVars, lazy, message);
    for (uint32_t i = 0; i < count; i++) VECTOR_PUSH(parameters, snippet_variable("argument", REP_LAZY));
    StgExpr *body = apply_by_arity(checker, stg_variable(function), stg_variable(message),
                                   stg_variables(VECTOR_SLICE(parameters, 2, 2 + count)), stg_variable(wanted));
    body = snippet_requirement(snippet_type_test(stg_variable(function), TYPE_FUNCTION, TYPE_FUNCTION),
                               stg_variable(message), body);
    checker->appliers[count] = add_function(checker, text_format("apply%u", count), parameters);
    checker->appliers[count]->object->body =
        read_wanted(wanted, snippet_sequence(enter(lazy), VECTOR_OF(StgVars, function), body));
    return checker->appliers[count];
}

/* Single steps. Each is rewritten in place, where `whole` is the step itself or else the case on it. */

static StgExpr *call_with_boxes(Checker *checker, StgExpr *step, bool is_known, StgAtom wanted, StgExpr *whole) {
    StgVars boxes = {};
    StgAtom function = step->atoms.items[0];
    StgAtoms arguments = {};
    for (uint32_t i = 1; i < step->atoms.count; i++)
        VECTOR_PUSH(arguments, box_argument(checker, step->atoms.items[i], &boxes));
    if (is_known) {
        step->atoms = call(step->span, function, arguments)->atoms;
    } else {
        StgAtom message =
            snippet_message(step->span, "this applies what is not a function, or gives it too few arguments");
        step->atoms = call_applier(checker, function, message, arguments)->atoms;
    }
    return boxes.count ? stg_let(step->span, boxes, want(wanted, whole)) : want(wanted, whole);
}

static StgExpr *check_unknown_call(Checker *checker, StgExpr *step, StgAtom wanted, StgExpr *whole) {
    if (step->atoms.count <= 1 + MOST_ARGUMENTS) return call_with_boxes(checker, step, false, wanted, whole);
    StgVar *rest = snippet_variable("rest", REP_LAZY);
    StgExpr *first = stg_step(STG_APPLY, step->span, VECTOR_SLICE(step->atoms, 0, 1 + MOST_ARGUMENTS));
    StgAtoms others = VECTOR_SLICE(step->atoms, 1 + MOST_ARGUMENTS, step->atoms.count);
    step->atoms = call(step->span, stg_variable(rest), others)->atoms;
    StgExpr *both = snippet_sequence(first, VECTOR_OF(StgVars, rest), check_unknown_call(checker, step, wanted, whole));
    return check_unknown_call(checker, first, snippet_word(WANTS_ONE_VALUE), both);
}

static StgExpr *check_call(Checker *checker, StgExpr *step, StgAtom wanted, StgExpr *whole) {
    const StgVar *callee = stg_known_callee(step);
    if (!callee) return check_unknown_call(checker, step, wanted, whole);
    return callee->escapes ? call_with_boxes(checker, step, true, wanted, whole) : want(wanted, whole);
}

/* The runtime knows nothing of boxes or wanted results, so it gets a function that passes its arguments on. */
static void define_callback(Checker *checker, StgObject *callback, StgAtom function, bool evaluates) {
    StgVar *result = snippet_variable("result", REP_LAZY);
    StgExpr *step = call(callback->span, function, stg_variables(callback->parameters));
    StgExpr *end = stg_step(evaluates ? STG_ENTER : STG_RETURN, step->span, VECTOR_OF(StgAtoms, stg_variable(result)));
    callback->body = check_unknown_call(checker, step, snippet_word(WANTS_ONE_VALUE),
                                        snippet_sequence(step, VECTOR_OF(StgVars, result), end));
}

static StgExpr *check_primop(Checker *checker, StgExpr *step, StgExpr *whole) {
    FOR_INDEX (i, step->atoms) {
        StgReps parameters = operands_callback_parameters(step->as.primop, i);
        if (!parameters.count) continue;
        StgVar *callback = snippet_variable("callback", REP_EVALUATED);
        StgObject *object = stg_bind(callback, STG_FUNCTION, step->span);
        FOR_EACH (rep, parameters) VECTOR_PUSH(object->parameters, snippet_variable("argument", rep));
        define_callback(checker, object, step->atoms.items[i], false);
        step->atoms.items[i] = stg_variable(callback);
        whole = stg_let(step->span, VECTOR_OF(StgVars, callback), whole);
    }
    return operands_require(step, whole);
}

static StgExpr *copy_step(const StgExpr *step) {
    StgExpr *copy = memory_copy(step, sizeof *step);
    copy->atoms = VECTOR_COPY(step->atoms);
    return copy;
}

/* What is entered where no value is wanted may still raise an exception of its own. */
static StgExpr *check_last_step(Checker *checker, StgExpr *step) {
    if (step->kind == STG_APPLY) return check_call(checker, step, checker->wanted, step);
    StgExpr *whole = step;
    if (step->kind == STG_ENTER || stg_step_has_results(step)) {
        StgReps results = stg_step_results(step);
        StgExpr *otherwise = wrong_results(step->span, results);
        if (step->kind == STG_ENTER)
            otherwise =
                snippet_sequence(copy_step(step), VECTOR_OF(StgVars, snippet_variable("_", REP_EVALUATED)), otherwise);
        whole = test_wanted(checker->wanted, result_number(checker, results), otherwise, step);
    }
    return step->kind == STG_PRIMOP ? check_primop(checker, step, whole) : whole;
}

/* Cases */

static bool is_exhaustive(StgAlternatives alternatives) {
    if (!alternatives.count) return false;
    const StgConstructor *first = alternatives.items[0].constructor;
    return VECTOR_LAST(alternatives).kind == MATCH_DEFAULT ||
           (first && first->type->constructors.count == alternatives.count);
}

static StgExpr *choose_alternative(Checker *checker, const StgExpr *expr) {
    const StgCase *match = &expr->as.match;
    StgAlternatives alternatives = VECTOR_COPY(match->alternatives);
    FOR_INDEX (i, alternatives) alternatives.items[i].body = check_expr(checker, alternatives.items[i].body);
    if (!is_exhaustive(alternatives))
        VECTOR_PUSH(alternatives,
                    (StgAlternative){MATCH_DEFAULT,
                                     .body = snippet_failure(snippet_message(expr->span, "no alternative matches"))});
    if (alternatives.items[0].kind == MATCH_DEFAULT) return alternatives.items[0].body;
    StgVar *subject = match->binders.items[0];
    StgExpr *choice = stg_case(expr->span, stg_step(STG_RETURN, expr->span, stg_variables(match->binders)),
                               VECTOR_OF(StgVars, snippet_variable("_", subject->rep)), alternatives);
    if (!alternatives.items[0].constructor) return choice;
    const StgType *type = alternatives.items[0].constructor->type;
    TypeNumber least = type->number == TYPE_BOXED_WORD ? TYPE_IMMEDIATE : type->number;
    return snippet_requirement(snippet_type_test(stg_variable(subject), least, type->number),
                               snippet_message(expr->span, "`%s` is not of the type `%s`", subject->name, type->name),
                               choice);
}

static StgExpr *require_evaluated(StgVars results, StgExpr *body) {
    FOR_EACH (result, results)
        if (result->rep == REP_EVALUATED)
            body = snippet_requirement(snippet_type_test(stg_variable(result), TYPE_THUNK + 1, TYPE_LAST_DATA),
                                       snippet_message(result->span, "the result `%s` is not evaluated", result->name),
                                       body);
    return body;
}

/* With no alternatives the binders have not been verified, so it binds just what the step gives. */
static StgVars case_binders(const StgCase *match) {
    if (match->alternatives.count) return match->binders;
    StgVars binders = {};
    StgReps results = stg_step_results(match->scrutinee);
    FOR_EACH (rep, results) VECTOR_PUSH(binders, snippet_variable("_", rep));
    return binders;
}

static StgExpr *check_case(Checker *checker, const StgExpr *expr) {
    const StgCase *match = &expr->as.match;
    StgExpr *step = copy_step(match->scrutinee);
    if (step->kind == STG_PRIMOP && !stg_step_has_results(step)) return check_primop(checker, step, step);
    StgVars binders = case_binders(match);
    StgExpr *body = choose_alternative(checker, expr);
    StgExpr *whole = snippet_sequence(step, binders, step->kind == STG_APPLY ? require_evaluated(binders, body) : body);
    if (step->kind != STG_APPLY) return step->kind == STG_PRIMOP ? check_primop(checker, step, whole) : whole;
    StgAtom wanted =
        match->alternatives.count ? result_number(checker, stg_variables_reps(binders)) : snippet_word(WANTS_NO_RETURN);
    return check_call(checker, step, wanted, whole);
}

/* Bindings and expressions. Objects and join points are changed in place, and expressions are made anew. */

static void check_object(Checker *checker, const StgVar *binder) {
    StgObject *object = binder->object;
    if (!object->body) return;
    StgAtom outer = checker->wanted;
    StgVar *wanted = object->kind == STG_FUNCTION ? snippet_variable("wanted", REP_WORD) : nullptr;
    checker->wanted = wanted ? stg_variable(wanted) : snippet_word(WANTS_ONE_VALUE);
    object->unchecked_body = object->body;
    object->body = check_expr(checker, object->body);
    if (wanted) object->body = read_wanted(wanted, object->body);
    if (wanted && binder->escapes) receive_boxed_arguments(checker, object);
    checker->wanted = outer;
}

static StgExpr *check_expr(Checker *checker, const StgExpr *expr) {
    switch (expr->kind) {
    case STG_RETURN:
    case STG_ENTER:
    case STG_APPLY:
    case STG_PRIMOP: return check_last_step(checker, copy_step(expr));
    case STG_JUMP: return copy_step(expr);
    case STG_LET:
        FOR_EACH (binder, expr->as.let.binders) check_object(checker, binder);
        return stg_let(expr->span, expr->as.let.binders, check_expr(checker, expr->as.let.body));
    case STG_JOIN:
        FOR_EACH (point, expr->as.join.points) point->body = check_expr(checker, point->body);
        return stg_join(expr->span, expr->as.join.is_recursive, expr->as.join.points,
                        check_expr(checker, expr->as.join.body));
    case STG_CASE: return check_case(checker, expr);
    }
    INTERNAL_ERROR("corrupt STG kind %d", (int)expr->kind);
}

static StgVar *check_root(Checker *checker, StgVar *root, RepKind parameter) {
    StgVar *callback = add_function(checker, root->name, VECTOR_OF(StgVars, snippet_variable("argument", parameter)));
    callback->object->span = root->span;
    define_callback(checker, callback->object, stg_variable(root), parameter != REP_VOID);
    return callback;
}

void stg_add_checks(StgProgram *program) {
    Checker checker = {.program = program};
    result_number(&checker, VECTOR_OF(StgReps, REP_LAZY));
    snippet_number_types(program, false);
    add_box(&checker, REP_WORD, TYPE_WORD_ARGUMENT);
    add_box(&checker, REP_DOUBLE, TYPE_DOUBLE_ARGUMENT);
    add_box(&checker, REP_VOID, TYPE_VOID_ARGUMENT);
    stg_find_escapes(program);
    StgVars globals = VECTOR_COPY(program->globals);
    FOR_EACH (global, globals) check_object(&checker, global);
    program->main = check_root(&checker, program->main, REP_VOID);
    program->failure = check_root(&checker, program->failure, REP_WORD);
}
