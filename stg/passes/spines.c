#include "stg/passes/spines.h"

#include "stg/instrument/snippet.h"
#include "stg/ir/walk.h"

/* The loop's own parameters, after the function's: the first and last cells so far, and where the last has its hole. */
enum { FIRST, LAST, HOLE };

typedef struct {
    StgVar *function;
    StgJoinPoint *loop;
    StgVars spine;
    StgVar *example; /* the result of some call that fills a hole, or null */
} Looping;

static StgAtom no_cell() { return stg_literal((Literal){.kind = LITERAL_ABSENT}); }

/* Finding the calls */

static bool is_only_atom(StgAtoms atoms, const StgVar *variable) {
    return atoms.count == 1 && stg_atom_variable(atoms.items[0]) == variable;
}

/* What follows a call: constructors, each but the first holding the one before, of which the last is returned. */
typedef struct {
    StgVar *result;
    VECTOR(StgExpr *) lets;
    StgVar *inner, *outer; /* the constructors that hold the result and that are returned */
} Wrapping;

static uint32_t count_uses(const StgVar *binder, const StgVar *variable) {
    uint32_t count = 0;
    FOR_EACH (field, binder->object->fields) count += stg_atom_variable(field) == variable;
    return count;
}

static bool find_wrapping(StgExpr *expr, Wrapping *wrapping) {
    if (expr->kind == STG_JUMP && !wrapping->lets.count && is_only_atom(expr->atoms, wrapping->result)) {
        wrapping->result = expr->as.target->parameters.items[0];
        expr = expr->as.target->body;
    }
    for (; expr->kind == STG_LET && expr->as.let.binders.count == 1; expr = expr->as.let.body) {
        StgVar *binder = expr->as.let.binders.items[0];
        if (!binder->object->constructor) return false;
        if (!wrapping->inner && count_uses(binder, wrapping->result) == 1)
            wrapping->inner = binder;
        else if (count_uses(binder, wrapping->result))
            return false;
        VECTOR_PUSH(wrapping->lets, expr);
        wrapping->outer = binder;
    }
    return wrapping->inner && expr->kind == STG_RETURN && is_only_atom(expr->atoms, wrapping->outer);
}

static bool is_wrapped_call(const Looping *looping, const StgExpr *expr, Wrapping *wrapping) {
    if (expr->kind != STG_CASE) return false;
    const StgCase *match = &expr->as.match;
    if (stg_known_callee(match->scrutinee) != looping->function || match->binders.count != 1 ||
        match->alternatives.count != 1 || match->alternatives.items[0].kind != MATCH_DEFAULT ||
        !rep_kind_is_value(match->binders.items[0]->rep))
        return false;
    *wrapping = (Wrapping){.result = match->binders.items[0]};
    return find_wrapping(match->alternatives.items[0].body, wrapping);
}

typedef void EndingVisitor(Looping *looping, StgExpr *ending);

/* An ending is a wrapped call, or the last step of a path. Join points come last, so that they can be copied first. */
static void visit_endings(Looping *looping, StgExpr *expr, EndingVisitor *visit) {
    if (expr->kind <= STG_PRIMOP || is_wrapped_call(looping, expr, &(Wrapping){})) return visit(looping, expr);
    StgExprs next = stg_continuations(expr);
    FOR_EACH (continuation, next) visit_endings(looping, continuation, visit);
}

static void note_example(Looping *looping, StgExpr *ending) {
    if (ending->kind == STG_CASE) looping->example = ending->as.match.binders.items[0];
}

/* Rewriting */

/* Fills the hole with `value`, and binds `first` to the start of the spine. */
static StgExpr *link_then(const Looping *looping, StgAtom value, StgVar *first, StgExpr *body) {
    StgAtoms operands = stg_variables(looping->spine);
    VECTOR_PUSH(operands, value);
    return snippet_sequence(snippet_primop(PRIMOP_LINK_CELL, operands), VECTOR_OF(StgVars, first), body);
}

static StgExpr *go_round(const Looping *looping, const StgExpr *call, StgAtoms spine) {
    StgAtoms arguments = VECTOR_COPY(VECTOR_SLICE(call->atoms, 1, call->atoms.count));
    VECTOR_APPEND(arguments, spine);
    return stg_jump(call->span, looping->loop, arguments);
}

/* Counted as the runtime counts them, where values come before raw words. */
static StgAtom hole_number(const Wrapping *wrapping) {
    const StgObject *cell = wrapping->inner->object;
    int64_t number = 0;
    for (uint32_t i = 0; stg_atom_variable(cell->fields.items[i]) != wrapping->result; i++)
        number += rep_kind_is_value(cell->constructor->fields.items[i]);
    return snippet_word(number);
}

/* The constructors are copied, since a join point's have other users. A binder's note is its copy. */
static StgVars copy_cells(const Wrapping *wrapping) {
    StgVars copies = {};
    FOR_EACH (let, wrapping->lets) {
        StgVar *cell = let->as.let.binders.items[0], *copy = stg_new_variable(cell->name, cell->rep, cell->span);
        StgObject *object = stg_bind(copy, STG_CONSTRUCTOR, cell->object->span);
        object->constructor = cell->object->constructor;
        VECTOR_PUSH(copies, cell->note = copy);
        FOR_EACH (field, cell->object->fields) {
            StgVar *variable = stg_atom_variable(field);
            FOR_INDEX (i, copies)
                if (variable == wrapping->lets.items[i]->as.let.binders.items[0]) field = stg_variable(copies.items[i]);
            VECTOR_PUSH(object->fields, variable == wrapping->result ? no_cell() : field);
        }
    }
    return copies;
}

static StgExpr *extend_spine(const Looping *looping, const StgExpr *call, const Wrapping *wrapping) {
    StgVars cells = copy_cells(wrapping);
    StgVar *first = snippet_variable("first", looping->example->rep);
    StgAtoms spine =
        VECTOR_OF(StgAtoms, stg_variable(first), stg_variable(wrapping->inner->note), hole_number(wrapping));
    StgExpr *body = link_then(looping, stg_variable(VECTOR_LAST(cells)), first, go_round(looping, call, spine));
    FOR_EACH_REVERSED (cell, cells) body = stg_let(cell->object->span, VECTOR_OF(StgVars, cell), body);
    return body;
}

static StgExpr *return_spine(const Looping *looping, StgAtom end, Span span) {
    StgVar *first = snippet_variable("first", looping->example->rep);
    return link_then(looping, end, first, stg_step(STG_RETURN, span, VECTOR_OF(StgAtoms, stg_variable(first))));
}

/* Until there is a cell, a tail call must remain one. */
static StgExpr *end_spine(const Looping *looping, const StgExpr *step) {
    if (step->kind == STG_RETURN) return return_spine(looping, step->atoms.items[0], step->span);
    StgVar *end = snippet_variable("end", looping->example->rep);
    StgExpr *waiting = snippet_sequence(memory_copy(step, sizeof *step), VECTOR_OF(StgVars, end),
                                        return_spine(looping, stg_variable(end), step->span));
    StgAtoms last = VECTOR_OF(StgAtoms, stg_variable(looping->spine.items[LAST]));
    return snippet_test(snippet_primop(PRIMOP_IS_IMMEDIATE, last), waiting, memory_copy(step, sizeof *step));
}

static void rewrite_ending(Looping *looping, StgExpr *ending) {
    Wrapping wrapping;
    if (is_wrapped_call(looping, ending, &wrapping))
        *ending = *extend_spine(looping, ending->as.match.scrutinee, &wrapping);
    else if (stg_known_callee(ending) == looping->function)
        *ending = *go_round(looping, ending, stg_variables(looping->spine));
    else if (!ending->always_fails)
        *ending = *end_spine(looping, ending);
}

static void make_loop(void *, StgVar *function) {
    StgObject *object = function->object;
    Looping looping = {.function = function};
    if (object->kind != STG_FUNCTION) return;
    FOR_EACH (parameter, object->parameters)
        if (parameter->rep == REP_VOID) return;
    visit_endings(&looping, object->body, note_example);
    if (!looping.example) return;

    looping.spine = VECTOR_OF(StgVars, snippet_variable("first", looping.example->rep),
                              snippet_variable("last", REP_EVALUATED), snippet_variable("hole", REP_WORD));
    looping.loop = stg_new_join_point(function->name, VECTOR_COPY(object->parameters));
    VECTOR_APPEND(looping.loop->parameters, looping.spine);
    visit_endings(&looping, looping.loop->body = object->body, rewrite_ending);

    StgVars parameters = {};
    FOR_EACH (old, object->parameters) VECTOR_PUSH(parameters, stg_new_variable(old->name, old->rep, old->span));
    StgAtoms arguments = stg_variables(object->parameters = parameters);
    VECTOR_APPEND(arguments, VECTOR_OF(StgAtoms, no_cell(), no_cell(), snippet_word(0)));
    object->body = stg_join(object->span, true, VECTOR_OF(StgJoinPoints, looping.loop),
                            stg_jump(object->span, looping.loop, arguments));
}

void stg_loop_spines(StgProgram *program) { stg_walk_program(&(StgVisitor){.binding = make_loop}, program); }
