/* stg/machine/places.h: where each variable is, as one function's code is generated, and the frames that follow.
 *
 * Every variable has a local of its own, but is fetched into it only when needed: a field stays in its object until
 * the next instruction that may collect, and a saved value stays in its slot from one call to the next. */
#pragma once

#include "stg/machine/objects.h"

typedef struct {
    StgVar *variable; /* Null if the slot holds nothing useful */
    bool is_fetched;  /* its local is good too */
} Slot;

typedef struct {
    StgVar *variable;
    Operand object;
    int32_t offset;
} UnfetchedField;

/* At one point in the code. A zeroed one has every variable in its local. */
typedef struct {
    VECTOR(Slot) slots;
    VECTOR(UnfetchedField) fields;
    StgVars tagged;      /* lazy variables that a test has shown to be tagged */
    uint32_t heap_words; /* that the last heap check still covers: see Note [Heap slack] */
} Places;

/* What the code from some point on may use. */
typedef struct {
    StgVars variables;
    MachineMentions *mentions;
} Needs;

typedef struct {
    StgVar *variable;
    void *note;
} ReplacedNote;

/* The state of lowering one function. A local variable's note is its Local. */
typedef struct {
    Objects *objects;
    const Closure *closure;
    MachineFunction *function;
    Span span; /* for the instructions being appended */
    Places places;
    VECTOR(ReplacedNote) replaced; /* one for each definition so far */
    StgVar *update_frame;          /* in a thunk, a variable that is always live */
    bool has_start_label;
    uint32_t most_live; /* which bounds the size of its frames on both stacks */
    Span users_span;    /* of the innermost expression around that is the user's */
} Lowering;

/* Gives the variable a fresh local. */
Local places_define(Lowering *lowering, StgVar *variable);
/* Each variable defined since there were `count` definitions gets its earlier local again. */
void places_undo_definitions(Lowering *lowering, uint32_t count);
Local places_local(const StgVar *variable);
void places_define_field(Lowering *lowering, StgVar *variable, Operand object, int32_t offset);
Places places_copy(const Places *places);

/* Appends what it takes to have the atom at hand. */
Operand places_fetch(Lowering *lowering, StgAtom atom);
/* After its local has been given another word for the same value. */
void places_forget_slot(Lowering *lowering, const StgVar *variable);
/* Before a jump. */
void places_fetch_all(Lowering *lowering, StgVars variables);

/* For an instruction that always uses its frame. Its operands must have been fetched. */
Frame *places_frame_for_call(Lowering *lowering, Needs needs);
/* For one that seldom does: afterwards each variable is where it was before. */
Frame *places_frame_for_detour(Lowering *lowering, Needs needs);
/* Appends a heap check, unless the last one covers `words` more. Fetch operands afterwards. */
void places_reserve_heap(Lowering *lowering, uint32_t words, Needs needs);
