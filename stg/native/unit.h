/* stg/native/unit.h: one translation unit, which declares just the functions that it names. */
#pragma once

#include "core/support/map.h"
#include "stg/native/syntax.h"

typedef struct {
    const CProgram *c;
    Text declarations, definitions;
    Map declared; /* MachineFunction or foreign Primop -> its name in C */
    uint32_t foreign_count;
} CUnit;

const char *unit_function_name(CUnit *unit, const MachineFunction *function);
/* A function that calls a foreign one on the thread's own stack, with a primop's convention. */
const char *unit_foreign_name(CUnit *unit, const Primop *foreign);
const char *unit_text(const CUnit *unit);
