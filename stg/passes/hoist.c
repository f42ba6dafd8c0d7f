#include "stg/passes/hoist.h"

#include "stg/ir/walk.h"
#include "stg/passes/liveness.h"

typedef struct Loop {
    struct Loop *outer;        /* in the same activation, but for the loop's own */
    StgVars invariant;         /* what it uses but does not bind */
    StgVars functions;         /* that make it, if it is not join points */
    StgJoinPoints points;      /* its own, and those met inside it so far */
    VECTOR(StgExpr *) hoisted; /* lets with no bodies, in order */
} Loop;

typedef struct {
    bool is_lifting_next, has_changed;
} Hoister;

static void hoist_in(Hoister *hoister, StgExpr *expr, Loop *loop);

typedef struct {
    const Loop *loop;
    bool is_found;
} JumpSearch;

static void find_jump(void *context, StgExpr *expr) {
    JumpSearch *search = context;
    if (expr->kind == STG_JUMP)
        FOR_EACH (point, search->loop->points) search->is_found |= point == expr->as.target;
}

/* What only the way out of a loop allocates is better left there. */
static bool may_go_round(const Loop *loop, StgExpr *let) {
    FOR_EACH (function, loop->functions)
        if (variables_contain(let->live, function)) return true;
    JumpSearch search = {loop, false};
    if (loop->points.count) stg_walk_expr(&(StgVisitor){.expr = find_jump, .context = &search}, let->as.let.body);
    return search.is_found;
}

static bool is_invariant(const Loop *loop, StgVars group) {
    FOR_EACH (binder, group)
        if (variables_without(variables_without(binder->object->captured, group), loop->invariant).count) return false;
    return true;
}

static bool is_worth_moving(const Hoister *hoister, StgVars group) {
    bool escapes = false, captures = false;
    FOR_EACH (binder, group) {
        if (binder->object->kind != STG_FUNCTION) return false;
        escapes |= binder->escapes;
        captures |= variables_without(binder->object->captured, group).count != 0;
    }
    return captures && (escapes || !hoister->is_lifting_next);
}

/* The outermost loop that the let can leave, or null. */
static Loop *destination(const Hoister *hoister, StgExpr *let, Loop *loop) {
    StgVars group = let->as.let.binders;
    if (!loop || !is_worth_moving(hoister, group) || !is_invariant(loop, group) || !may_go_round(loop, let))
        return nullptr;
    while (loop->outer && is_invariant(loop->outer, group)) loop = loop->outer;
    return loop;
}

static void move_out(StgExpr *let, Loop *from, Loop *to) {
    for (Loop *loop = from; loop != to->outer; loop = loop->outer)
        FOR_EACH (binder, let->as.let.binders)
            loop->invariant = variables_union(loop->invariant, VECTOR_OF(StgVars, binder));
    VECTOR_PUSH(to->hoisted, stg_let(let->span, let->as.let.binders, nullptr));
    *let = *let->as.let.body;
}

static void put_before(StgExpr *expr, const Loop *loop) {
    FOR_EACH_REVERSED (let, loop->hoisted) {
        let->as.let.body = memory_copy(expr, sizeof *expr);
        *expr = *let;
    }
}

static bool is_recursive_function(const StgVar *binder, StgVars group) {
    const StgObject *object = binder->object;
    return object->kind == STG_FUNCTION && (group.count > 1 || variables_contain(object->body->live, binder));
}

static void hoist_in_let(Hoister *hoister, StgExpr *let, Loop *loop) {
    StgVars group = let->as.let.binders;
    Loop own = {.invariant = let->live, .functions = group};
    FOR_EACH (binder, group)
        if (binder->object->body)
            hoist_in(hoister, binder->object->body, is_recursive_function(binder, group) ? &own : nullptr);
    Loop *to = own.hoisted.count ? nullptr : destination(hoister, let, loop);
    hoister->has_changed |= to != nullptr;
    if (to) move_out(let, loop, to);
    hoist_in(hoister, to ? let : let->as.let.body, loop);
    put_before(let, &own);
}

static void hoist_in_join(Hoister *hoister, StgExpr *expr, Loop *loop) {
    const StgJoin *join = &expr->as.join;
    Loop own = {loop, .invariant = expr->live}, *inner = join->is_recursive ? &own : loop;
    if (inner) VECTOR_APPEND(inner->points, join->points);
    FOR_EACH (point, join->points) hoist_in(hoister, point->body, inner);
    hoist_in(hoister, join->body, loop);
    put_before(expr, &own);
}

static void hoist_in(Hoister *hoister, StgExpr *expr, Loop *loop) {
    if (expr->kind == STG_LET)
        hoist_in_let(hoister, expr, loop);
    else if (expr->kind == STG_JOIN)
        hoist_in_join(hoister, expr, loop);
    else if (expr->kind == STG_CASE)
        FOR_EACH (alternative, expr->as.match.alternatives) hoist_in(hoister, alternative.body, loop);
}

void stg_hoist_functions(StgProgram *program, bool is_lifting_next) {
    Hoister hoister = {is_lifting_next, false};
    stg_find_escapes(program);
    FOR_EACH (global, program->globals)
        if (global->object->body) hoist_in(&hoister, global->object->body, nullptr);
    if (hoister.has_changed) stg_find_live_variables(program);
}
