/* stg/native/data.h: a program's layouts and static objects, and its `main`, in C. */
#pragma once

#include "stg/native/unit.h"

void emit_data(CUnit *unit);
