#include "stg/passes/share.h"

#include "stg/ir/walk.h"
#include "stg/machine/mentions.h"
#include "stg/passes/cells.h"
#include "stg/passes/liveness.h"
#include "stg/passes/retention.h"

/* A block that may still take members. */
typedef struct {
    BlockMembers members;
    StgExpr *site;       /* where it will be allocated */
    bool is_pinned;      /* it cannot move down: it has been used, or a branch has been passed */
    bool is_past_branch; /* the walk is where the site may lead, but need not */
} Gathering;

typedef struct {
    StgProgram *program;
    bool must_be_safe, knows_mentions, has_changed;
    Map cells;
    Map cell_numbers; /* cell -> its number in its block, unless that is 0 */
    StgConstructor *cell_constructor;
} Sharer;

static void share_in(Sharer *sharer, StgExpr *expr, Gathering *open);

static bool is_safe(Sharer *sharer, BlockMembers members, const StgExpr *rest) {
    if (!sharer->knows_mentions) mentions_analyse(sharer->program);
    sharer->knows_mentions = true;
    return retention_is_unchanged(members, rest);
}

static StgExpr *scope_of(const StgExpr *binding) {
    return binding->kind == STG_LET ? binding->as.let.body : binding->as.match.alternatives.items[0].body;
}

/* Gathering */

/* None unless the expression binds a cell, or functions alone. */
static BlockMembers members_bound_by(const Sharer *sharer, const StgExpr *expr) {
    BlockMembers members = {};
    StgVar *cell = stg_new_mut_var_binder(expr);
    if (cell && map_get(&sharer->cells, cell))
        VECTOR_PUSH(members, (BlockMember){cell, expr->as.match.scrutinee->live, expr->as.match.scrutinee->atoms});
    if (expr->kind != STG_LET) return members;
    FOR_EACH (binder, expr->as.let.binders) {
        if (binder->object->kind != STG_FUNCTION) return (BlockMembers){};
        VECTOR_PUSH(members, (BlockMember){binder, .captured = binder->object->captured});
    }
    return members;
}

static bool uses_block(const Gathering *block, StgVars variables) {
    FOR_EACH (member, block->members)
        if (variables_contain(variables, member.binder)) return true;
    return false;
}

static bool is_in_scope(const Gathering *block, BlockMembers all, BlockMembers added) {
    FOR_EACH (member, added)
        FOR_EACH (variable, member.captured)
            if (!variables_contain(block->site->live, variable) && !block_has_member(all, variable)) return false;
    return true;
}

/* A cell's first contents must be there before the block is. */
static bool try_joining(Sharer *sharer, Gathering *block, StgExpr *expr, BlockMembers added) {
    if (added.items[0].contents.count && uses_block(block, added.items[0].captured)) return false;
    BlockMembers all = VECTOR_COPY(block->members);
    VECTOR_APPEND(all, added);
    if (sharer->must_be_safe &&
        (block->is_past_branch || !is_safe(sharer, all, block->is_pinned ? nullptr : scope_of(expr))))
        return false;
    if (!is_in_scope(block, all, added)) {
        if (block->is_pinned) return false;
        block->site = expr;
    }
    uintptr_t cells = 0;
    FOR_EACH (member, block->members) cells += member.contents.count;
    if (added.items[0].contents.count) map_put(&sharer->cell_numbers, added.items[0].binder, (void *)cells);
    block->members = all;
    return true;
}

static StgVars bind_block(Sharer *sharer, BlockMembers members, Span span) {
    StgBlock *block = NEW(StgBlock);
    StgVars binders = {};
    FOR_EACH (member, members) {
        if (member.contents.count) {
            StgObject *cell = stg_bind(member.binder, STG_CONSTRUCTOR, span);
            cell->constructor = sharer->cell_constructor;
            cell->fields = member.contents;
        }
        member.binder->object->block = block;
        VECTOR_PUSH(*(member.contents.count ? &block->cells : &block->functions), member.binder);
        VECTOR_PUSH(binders, member.binder);
    }
    sharer->has_changed = true;
    return binders;
}

static void share_in_objects(Sharer *sharer, StgVars binders) {
    FOR_EACH (binder, binders)
        if (binder->object->body) share_in(sharer, binder->object->body, nullptr);
}

/* The tree changes only on the way back, when the block is complete. */
static void gather(Sharer *sharer, StgExpr *expr, BlockMembers added, Gathering *open) {
    Gathering fresh = {added, .site = expr};
    Gathering *block = open && try_joining(sharer, open, expr, added) ? open : &fresh;
    StgExpr *body = scope_of(expr);
    if (expr->kind == STG_LET) share_in_objects(sharer, expr->as.let.binders);
    bool was_safe = block == open || added.count == 1 || !sharer->must_be_safe || is_safe(sharer, added, body);
    share_in(sharer, body, was_safe ? block : nullptr);
    if (block->members.count == 1 || !was_safe) return;
    *expr = block->site == expr ? *stg_let(expr->span, bind_block(sharer, block->members, expr->span), body) : *body;
}

/* The walk */

static void address_cell(const Sharer *sharer, StgExpr *step) {
    const StgVar *cell = stg_accessed_mut_var(step);
    uintptr_t number = cell ? (uintptr_t)map_get(&sharer->cell_numbers, cell) : 0;
    if (!number) return;
    step->as.primop = primop_get(step->as.primop->id == PRIMOP_READ_MUT_VAR ? PRIMOP_READ_CELL : PRIMOP_WRITE_CELL);
    VECTOR_PUSH(step->atoms, stg_literal((Literal){LITERAL_WORD, .as.word = (int64_t)number}));
}

static void share_in_branch(Sharer *sharer, StgExpr *expr, Gathering *open) {
    if (open) open->is_pinned = open->is_past_branch = true;
    share_in(sharer, expr, open);
}

static void share_in_case(Sharer *sharer, StgCase *match, Gathering *open) {
    address_cell(sharer, match->scrutinee);
    if (open) open->is_pinned |= uses_block(open, match->scrutinee->live);
    /* Moving past a call would only add to what is saved across it. */
    if (sharer->must_be_safe && match->scrutinee->kind == STG_APPLY) open = nullptr;
    FOR_EACH (alternative, match->alternatives)
        (match->alternatives.count == 1 ? share_in : share_in_branch)(sharer, alternative.body, open);
}

static void share_in(Sharer *sharer, StgExpr *expr, Gathering *open) {
    BlockMembers added = members_bound_by(sharer, expr);
    if (added.count) return gather(sharer, expr, added, open);
    switch (expr->kind) {
    case STG_RETURN:
    case STG_ENTER:
    case STG_APPLY:
    case STG_JUMP: break;
    case STG_PRIMOP: address_cell(sharer, expr); break;
    case STG_LET:
        share_in_objects(sharer, expr->as.let.binders);
        FOR_EACH (binder, expr->as.let.binders)
            if (open) open->is_pinned |= uses_block(open, binder->object->captured);
        share_in(sharer, expr->as.let.body, open);
        break;
    case STG_JOIN:
        FOR_EACH (point, expr->as.join.points)
            share_in_branch(sharer, point->body, expr->as.join.is_recursive ? nullptr : open);
        share_in_branch(sharer, expr->as.join.body, open);
        break;
    case STG_CASE: share_in_case(sharer, &expr->as.match, open); break;
    }
}

/* In a copy, a mutable variable must be dead while the functions beside it are not. */
static void note_copying(void *copies_closures, StgExpr *expr) {
    if (expr->kind != STG_PRIMOP) return;
    PrimopId id = expr->as.primop->id;
    *(bool *)copies_closures |= id == PRIMOP_SPAWN || id == PRIMOP_CHANNEL_SEND || id == PRIMOP_NEW_ISOLATE;
}

static StgConstructor *new_cell_constructor() {
    Symbol name = symbol_intern("MutVar#");
    StgConstructor *constructor = MAKE(StgConstructor, name, MAKE(StgType, .name = name), .form = FORM_OBJECT);
    VECTOR_PUSH(constructor->type->constructors, constructor);
    VECTOR_PUSH(constructor->fields, REP_LAZY);
    return constructor;
}

void stg_share_closures(StgProgram *program, bool must_be_safe) {
    Sharer sharer = {program, must_be_safe, .cell_constructor = new_cell_constructor()};
    bool copies_closures = false;
    stg_walk_program(&(StgVisitor){.expr = note_copying, .context = &copies_closures}, program);
    if (!copies_closures) sharer.cells = stg_find_cells(program);
    share_in_objects(&sharer, program->globals);
    if (sharer.has_changed) stg_find_live_variables(program);
}
