/* stg/machine/objects.h: how constructors and closures are laid out, and the program's static data.
 * Everything is made when it is first asked for. */
#pragma once

#include "core/support/map.h"
#include "stg/ir/stg.h"
#include "stg/machine/machine.h"

typedef VECTOR(uint32_t) FieldOrder;

/* A heap object's fields are its values, then its raw words. */
typedef struct {
    MachineLayout *layout;
    Word tag;
    FieldOrder places; /* for each of the source's fields or captured variables, which field of the object it is */
} Shape;

/* The code of a function or a thunk, which may not have been lowered yet. */
typedef struct {
    StgVar *binder;
    const char *name, *owner; /* qualified: its own, and that of the top-level definition that it is in */
    Symbol module;
    MachineFunction *function;
    Shape *shape;
    MachineStatic *object; /* for a global */
} Closure;

typedef struct {
    MachineProgram *program;
    const BackendOptions *options;
    Map mentions;                /* global StgVar -> MachineMentions */
    Map constructors;            /* StgConstructor -> Shape */
    Map singletons;              /* StgConstructor of FORM_STATIC -> MachineStatic */
    Map closures;                /* StgVar -> Closure */
    Map tuples;                  /* a Symbol that spells the representations -> Shape */
    VECTOR(Closure *) unlowered; /* whose functions have been asked for */
    VECTOR(Closure *) unfilled;  /* static constructors */
} Objects;

/* Those of a function's known calls; with null, those of the program and its unknown calls. */
const Conventions *objects_conventions(const Objects *objects, const StgVar *function);

Origin objects_origin(const char *name, Symbol module, Span span);
MachineLayout *objects_new_layout(Objects *objects, ObjectKind kind, Origin origin);
const Shape *objects_constructor(Objects *objects, const StgConstructor *constructor);
/* A constructor with no name, for raw arguments and for results that are returned in the heap. */
const Shape *objects_tuple(Objects *objects, const RepKind *reps, uint32_t count);

/* `within` is the closure whose code binds it; it is not needed for a global, nor after the first time. */
Closure *objects_closure(Objects *objects, StgVar *binder, const Closure *within);
MachineFunction *closure_function(Objects *objects, Closure *closure);
const Shape *closure_shape(Objects *objects, Closure *closure);
MachineFunction *objects_new_function(Objects *objects, const char *name, Span span);

/* A literal, a constructor with no fields, or a global; for a constant, its stub. */
Operand objects_static_operand(Objects *objects, StgAtom atom);
MachineStatic *objects_static(Objects *objects, StgVar *global);
void objects_fill_static(Objects *objects, const Closure *closure);
/* Gives the node and all that it reaches their numbers, and returns it. */
MachineMentions *objects_use_mentions(Objects *objects, MachineMentions *mentions);
/* Says in the graph which constants the program turned out to have. Call it last. */
void objects_number_constants(Objects *objects, const StgProgram *program);

static inline Operand operand_word(Word word) { return (Operand){OPERAND_WORD, .as.word = word}; }
static inline Operand operand_local(Local local) { return (Operand){OPERAND_LOCAL, .as.local = local}; }
/* From a tagged pointer to the object, in bytes. */
static inline int32_t shape_offset(const Shape *shape, uint32_t field) {
    return (int32_t)((1 + shape->places.items[field]) * sizeof(Word) - shape->tag);
}
