/* core/optimise/shape.h: how much of a result is sure to be built by the time that it is returned. */
#pragma once

#include "core/optimise/optimiser.h"

typedef enum { SHAPE_UNKNOWN, SHAPE_VALUE, SHAPE_CONSTRUCTOR, SHAPE_TUPLE, SHAPE_CHOICE } ShapeKind;

/* Immutable. Null is the shape of what never returns. */
typedef struct Shape {
    ShapeKind kind;
    CoreConstructor *constructor;
    Reps reps; /* of the fields */
    uint32_t count;
    const struct Shape **parts; /* the fields, or for a choice one SHAPE_CONSTRUCTOR for each in its type */
} Shape;

extern const Shape shape_unknown, shape_value;

/* `left` itself if it already covers `right`. */
const Shape *shape_either(const Shape *left, const Shape *right);

/* Afterwards `shape_of_result` knows every function. It takes their notes, and leaves those of case binders empty.
 * A result holds at most one choice. */
void shape_analyse(CoreExpr *program, bool allows_choices);
const Shape *shape_of_result(const CoreVar *function);
