/* stg/interpreter/image.h: a program's data as the runtime wants it, where native code has C initialisers. */
#pragma once

#include "rts/census/site.h"
#include "rts/constant.h"
#include "stg/interpreter/code.h"
#include "stg/machine/machine.h"

/* Each array is indexed by the `number` of what it was made from. */
typedef struct {
    const MachineProgram *program;
    InterpretedLayout *layouts;
    Mentions *mentions;
    Object **statics;
    Tally *tallies; /* of the functions, if the program is counted */
    Site *sites;
} Image;

/* The layouts have no code yet. */
Image *image_new(const MachineProgram *program);

/* The bits of any operand but a local or the C stack pointer. */
Word image_operand(const Image *image, Operand operand);
Value image_static(const Image *image, const MachineStatic *object);
const Layout *image_layout(const Image *image, const MachineLayout *layout);
