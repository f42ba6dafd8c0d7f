#include "stg/machine/allocate.h"

#include "stg/machine/blocks.h"
#include "stg/machine/code.h"

enum { BOX_WORDS = 2 };

typedef VECTOR(Allocation) Allocations;

static Allocation plan(Lowering *lowering, Local result, const Shape *shape, StgAtoms atoms) {
    Operands fields = {NEW_ARRAY(Operand, atoms.count), atoms.count, 0};
    FOR_INDEX (i, atoms) fields.items[shape->places.items[i]] = places_fetch(lowering, atoms.items[i]);
    return (Allocation){result, shape->tag, shape->layout, fields, lowering->span};
}

static void append_allocations(Lowering *lowering, Allocations allocations) {
    if (!allocations.count) return;
    Instruction *instruction = code_append(lowering->function, MACHINE_ALLOCATE, lowering->span);
    VECTOR_APPEND(instruction->as.objects, allocations);
}

static void append_box(Lowering *lowering, Local result, const MachineLayout *layout, StgAtom word) {
    Operand operand = places_fetch(lowering, word);
    code_append_unary(lowering->function, MACHINE_BOX, lowering->span, result, operand)->as.layout = layout;
}

static ConstructorForm form_of(const StgVar *binder) {
    return binder->object->constructor ? binder->object->constructor->form : FORM_OBJECT;
}

static const Shape *shape_of(Lowering *lowering, StgVar *binder) {
    Objects *objects = lowering->objects;
    if (binder->object->constructor) return objects_constructor(objects, binder->object->constructor);
    return closure_shape(objects, objects_closure(objects, binder, lowering->closure));
}

/* A value that as a rule takes no room, and so refers to nothing else in its group. */
static void build_immediate(Lowering *lowering, StgVar *binder) {
    const StgObject *object = binder->object;
    if (form_of(binder) <= FORM_STATIC)
        code_append_unary(lowering->function, MACHINE_MOVE, lowering->span, places_local(binder),
                          places_fetch(lowering, (StgAtom){ATOM_CONSTRUCTOR, .as.constructor = object->constructor}));
    else
        append_box(lowering, places_local(binder),
                   form_of(binder) == FORM_WORD ? shape_of(lowering, binder)->layout : nullptr,
                   object->fields.items[0]);
}

void allocate_let(Lowering *lowering, const StgExpr *let) {
    StgVars binders = let->as.let.binders;
    if (binders.items[0]->object->block) return blocks_allocate(lowering, let);
    uint32_t words = 0;
    FOR_EACH (binder, binders)
        if (form_of(binder) >= FORM_WORD) words += shape_of(lowering, binder)->layout->fixed.size;
    places_reserve_heap(lowering, words, (Needs){let->live, let->mentions});
    FOR_EACH (binder, binders) places_define(lowering, binder);
    FOR_EACH (binder, binders)
        if (form_of(binder) != FORM_OBJECT) build_immediate(lowering, binder);
    Allocations allocations = {};
    FOR_EACH (binder, binders) {
        if (form_of(binder) != FORM_OBJECT) continue;
        const StgObject *object = binder->object;
        StgAtoms atoms = object->constructor ? object->fields : stg_variables(object->captured);
        VECTOR_PUSH(allocations, plan(lowering, places_local(binder), shape_of(lowering, binder), atoms));
        VECTOR_LAST(allocations).span = object->span;
    }
    append_allocations(lowering, allocations);
}

static Operand build_tuple(Lowering *lowering, StgAtoms atoms) {
    VECTOR(RepKind) reps = {};
    FOR_EACH (atom, atoms) VECTOR_PUSH(reps, stg_atom_rep(atom));
    const Shape *shape = objects_tuple(lowering->objects, reps.items, reps.count);
    Local result = code_new_local(lowering->function, REP_EVALUATED);
    if (reps.count == 1 && reps.items[0] == REP_WORD &&
        lowering->objects->options->conventions.immediates == IMMEDIATES_ON)
        append_box(lowering, result, shape->layout, atoms.items[0]);
    else
        append_allocations(lowering, VECTOR_OF(Allocations, plan(lowering, result, shape, atoms)));
    return operand_local(result);
}

static bool is_raw(StgAtom atom) { return stg_atom_rep(atom) == REP_WORD || stg_atom_rep(atom) == REP_DOUBLE; }

Operands allocate_arguments(Lowering *lowering, StgAtoms arguments, Needs needs) {
    uint32_t words = 0;
    FOR_EACH (argument, arguments) words += is_raw(argument) ? BOX_WORDS : 0;
    places_reserve_heap(lowering, words, needs);
    Operands operands = {};
    FOR_INDEX (i, arguments)
        VECTOR_PUSH(operands, is_raw(arguments.items[i]) ? build_tuple(lowering, VECTOR_SLICE(arguments, i, i + 1))
                                                         : places_fetch(lowering, arguments.items[i]));
    return operands;
}

Operand allocate_results(Lowering *lowering, StgAtoms results, Needs needs) {
    places_reserve_heap(lowering, 1 + results.count, needs);
    return build_tuple(lowering, results);
}
