#include "stg/machine/blocks.h"

#include "stg/machine/code.h"
#include "stg/machine/mentions.h"
#include "stg/passes/liveness.h"
#include "stg/passes/share.h"

typedef struct BlockShape {
    MachineLayout *head;
    Word tag;
    StgVars fields; /* what follows the cells, up to the inner headers */
    Operands inner_headers;
    Map offsets; /* from the block's start in bytes: of a captured variable's field, or a member's tagged address */
} BlockShape;

static int32_t offset_of(const BlockShape *shape, const StgVar *variable) {
    return (int32_t)(intptr_t)map_get(&shape->offsets, variable);
}

static void set_offset(BlockShape *shape, const StgVar *variable, uint32_t words, Word tag) {
    map_put(&shape->offsets, variable, (void *)(words * sizeof(Word) + tag));
}

static const Shape *own_shape(Lowering *lowering, StgVar *function) {
    return closure_shape(lowering->objects, objects_closure(lowering->objects, function, lowering->closure));
}

static void choose_head(Lowering *lowering, const StgBlock *block, BlockShape *shape) {
    const Shape *first = block->functions.count ? own_shape(lowering, block->functions.items[0]) : nullptr;
    shape->tag = block->cells.count ? TAG_FIRST : first->tag;
    shape->head = !block->cells.count
                      ? first->layout
                      : objects_new_layout(lowering->objects, OBJECT_MUT_VAR,
                                           first ? first->layout->fixed.origin : (Origin){.name = "MutVar#"});
    FOR_EACH (cell, block->cells) set_offset(shape, cell, 0, TAG_FIRST);
}

static void place_captured(const StgBlock *block, BlockShape *shape) {
    StgVars captured = {};
    FOR_EACH (function, block->functions) captured = variables_union(captured, function->object->captured);
    captured = variables_without(variables_without(captured, block->functions), block->cells);
    FOR_EACH (variable, captured)
        if (rep_kind_is_value(variable->rep)) VECTOR_PUSH(shape->fields, variable);
    shape->head->fixed.values = block->cells.count + shape->fields.count;
    FOR_EACH (variable, captured)
        if (!rep_kind_is_value(variable->rep)) VECTOR_PUSH(shape->fields, variable);
    FOR_EACH (variable, shape->fields) set_offset(shape, variable, 1 + block->cells.count + variable_index, 0);
    shape->head->fixed.size = 1 + block->cells.count + shape->fields.count;
}

/* The collector sees only the head, which must therefore mention what any of the code does. */
static void place_functions(Lowering *lowering, const StgBlock *block, BlockShape *shape) {
    MachineLayout *head = shape->head;
    FOR_EACH (function, block->functions) {
        const Shape *own = own_shape(lowering, function);
        set_offset(shape, function, own->layout == head ? 0 : head->fixed.size, own->tag);
        if (own->layout == head) continue;
        own->layout->fixed.kind = OBJECT_INNER;
        own->layout->fixed.index = head->fixed.size++;
        head->mentions = objects_use_mentions(lowering->objects, mentions_union(head->mentions, own->layout->mentions));
        VECTOR_PUSH(shape->inner_headers, (Operand){OPERAND_LAYOUT, .as.layout = own->layout});
    }
}

static void define_member(Lowering *lowering, StgVar *member, Local base, int32_t distance) {
    Locals result = VECTOR_OF(Locals, places_define(lowering, member));
    Operands operands = VECTOR_OF(Operands, operand_local(base), operand_word((Word)(Int)distance));
    VECTOR_PUSH(lowering->function->code, (Instruction){MACHINE_PRIMOP, lowering->span, result, operands,
                                                        .as.primop = primop_get(PRIMOP_INT_ADD)});
}

void blocks_allocate(Lowering *lowering, const StgExpr *let) {
    StgBlock *block = let->as.let.binders.items[0]->object->block;
    BlockShape *shape = block->shape = NEW(BlockShape);
    choose_head(lowering, block, shape);
    place_captured(block, shape);
    place_functions(lowering, block, shape);

    places_reserve_heap(lowering, shape->head->fixed.size, (Needs){let->live, let->mentions});
    Allocation whole = {code_new_local(lowering->function, REP_EVALUATED), shape->tag, .layout = shape->head};
    FOR_EACH (cell, block->cells) VECTOR_PUSH(whole.fields, places_fetch(lowering, cell->object->fields.items[0]));
    FOR_EACH (variable, shape->fields) VECTOR_PUSH(whole.fields, places_fetch(lowering, stg_variable(variable)));
    VECTOR_APPEND(whole.fields, shape->inner_headers);
    Instruction *instruction = code_append(lowering->function, MACHINE_ALLOCATE, lowering->span);
    VECTOR_PUSH(instruction->as.objects, whole);
    FOR_EACH (member, let->as.let.binders)
        define_member(lowering, member, whole.result, offset_of(shape, member) - (int32_t)shape->tag);
}

void blocks_define_captured(Lowering *lowering, const StgVar *function) {
    const StgBlock *block = function->object->block;
    Local self = places_local(function);
    FOR_EACH (variable, function->object->captured) {
        int32_t distance = offset_of(block->shape, variable) - offset_of(block->shape, function);
        if (variable->object && variable->object->block == block)
            define_member(lowering, variable, self, distance);
        else
            places_define_field(lowering, variable, operand_local(self), distance);
    }
}
