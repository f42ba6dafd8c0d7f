#include "stg/passes/appends.h"

#include "stg/instrument/snippet.h"
#include "stg/ir/walk.h"

#include <string.h>

typedef struct {
    StgVar *append, *rotate;
    StgConstructor *nil;
} Rotation;

/* Null unless this is the library's `++`, with a lazy second list. */
static StgConstructor *nil_of_append(const StgVar *global) {
    const StgObject *object = global->object;
    if (strcmp(global->name, "++") || strcmp(global->module, "Whnf.Base") || stg_is_users(global) || global->parent ||
        object->parameters.count != 2 || object->body->kind != STG_CASE)
        return nullptr;
    const StgCase *match = &object->body->as.match;
    if (match->scrutinee->kind > STG_ENTER || match->alternatives.count != 2 ||
        stg_atom_variable(match->scrutinee->atoms.items[0]) != object->parameters.items[0])
        return nullptr;
    const StgAlternative *empty = match->alternatives.items;
    bool gives_second =
        empty->body->kind == STG_ENTER && stg_atom_variable(empty->body->atoms.items[0]) == object->parameters.items[1];
    return gives_second && !empty->fields.count ? empty->constructor : nullptr;
}

static StgExpr *call(StgVar *function, StgVar *first, StgVar *second) {
    return stg_step(STG_APPLY, function->span, stg_variables(VECTOR_OF(StgVars, function, first, second)));
}

static StgExpr *enter(StgVar *variable) {
    return stg_step(STG_ENTER, variable->span, VECTOR_OF(StgAtoms, stg_variable(variable)));
}

static StgExpr *enter_and_append(const Rotation *rotation, StgVar *front, StgVar *back) {
    StgVar *cells = snippet_variable("cells", REP_EVALUATED);
    return snippet_sequence(enter(front), VECTOR_OF(StgVars, cells), call(rotation->append, cells, back));
}

static StgExpr *with_operand(StgVar *thunk, int64_t number, StgVar *operand, StgExpr *body) {
    StgExpr *read =
        snippet_primop(PRIMOP_APPEND_OPERAND, VECTOR_OF(StgAtoms, stg_variable(thunk), snippet_word(number)));
    return snippet_sequence(read, VECTOR_OF(StgVars, operand), body);
}

/* rotate inner@(a ++ b) back = case a of { [] -> inner ++ back; _ -> a ++ (b ++ back) } */
static StgVar *define_rotate(const Rotation *rotation) {
    Span span = rotation->append->span;
    StgVar *inner = snippet_variable("inner", REP_LAZY), *back = snippet_variable("back", REP_LAZY);
    StgVar *a = snippet_variable("a", REP_LAZY), *b = snippet_variable("b", REP_LAZY);
    StgVar *cells = snippet_variable("cells", REP_EVALUATED);
    StgVar *rest = stg_new_variable(rotation->append->name, REP_LAZY, span);
    stg_bind(rest, STG_THUNK, span)->body = enter_and_append(rotation, b, back);
    StgExpr *turned = stg_let(span, VECTOR_OF(StgVars, rest), call(rotation->append, cells, rest));
    StgAlternatives alternatives =
        VECTOR_OF(StgAlternatives, {MATCH_CONSTRUCTOR, rotation->nil, .body = enter_and_append(rotation, inner, back)},
                  {MATCH_DEFAULT, .body = turned});

    StgVar *rotate = stg_new_variable(rotation->append->name, REP_EVALUATED, span);
    rotate->module = rotation->append->module;
    StgObject *function = stg_bind(rotate, STG_FUNCTION, span);
    function->parameters = VECTOR_OF(StgVars, inner, back);
    function->body = with_operand(
        inner, 0, a, with_operand(inner, 1, b, stg_case(span, enter(a), VECTOR_OF(StgVars, cells), alternatives)));
    return rotate;
}

static StgVar *local_variable(StgAtom atom) {
    StgVar *variable = stg_atom_variable(atom);
    return variable && !variable->module ? variable : nullptr;
}

static void mark_thunk(void *context, StgVar *binder) {
    const Rotation *rotation = context;
    StgObject *thunk = binder->object;
    if (thunk->kind != STG_THUNK) return;
    const StgExpr *body = thunk->body, *last = body;
    const StgCase *match = &body->as.match;
    if (body->kind == STG_CASE && match->scrutinee->kind == STG_ENTER && match->binders.count &&
        match->alternatives.count == 1 && match->alternatives.items[0].kind == MATCH_DEFAULT)
        last = match->alternatives.items[0].body;
    if (stg_known_callee(last) != rotation->append) return;
    StgVar *front = local_variable(last->atoms.items[1]), *back = local_variable(last->atoms.items[2]);
    if (last != body) {
        if (front != match->binders.items[0] || back == front) return;
        front = local_variable(match->scrutinee->atoms.items[0]);
    }
    if (!front || !back || front == back || front == binder || back == binder) return;

    thunk->appended = VECTOR_OF(StgVars, front, back);
    if (front->rep != REP_LAZY) return;
    StgExpr *test = snippet_primop(PRIMOP_IS_APPEND, VECTOR_OF(StgAtoms, stg_variable(front)));
    thunk->body = snippet_test(test, thunk->body, call(rotation->rotate, front, back));
}

void stg_rotate_appends(StgProgram *program) {
    Rotation rotation = {};
    FOR_EACH (global, program->globals)
        if (!rotation.nil && (rotation.nil = nil_of_append(global))) rotation.append = global;
    if (!rotation.append) return;
    VECTOR_PUSH(program->globals, rotation.rotate = define_rotate(&rotation));
    stg_walk_program(&(StgVisitor){.binding = mark_thunk, .context = &rotation}, program);
}
