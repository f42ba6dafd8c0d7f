/* stg/native/syntax.h: names, constants and prototypes in C. No text of the user's gets into C except through here. */
#pragma once

#include "core/support/text.h"
#include "stg/machine/machine.h"

/* What all units of a program agree on. */
typedef struct {
    const MachineProgram *program;
    const char **function_names; /* by number */
    uint32_t *static_offsets;    /* by number: where in `statics` its header is */
} CProgram;

CProgram c_program_new(const MachineProgram *program);

/* A string literal with just those bytes. */
const char *c_string(const char *bytes, size_t length);
/* An operand that is not a local, as a constant expression of type Word. A double gives its bits. */
const char *c_constant(const CProgram *c, Operand operand);

/* For each parameter, whether it is a C argument. */
bool *c_parameters_in_registers(const MachineFunction *function);
/* "Word NAME(Word v1, double v2)" */
const char *c_prototype(const CProgram *c, const MachineFunction *function);
