/* stg/ir/print.h: STG as text. stg_print itself is declared in stg/backend.h. */
#pragma once

#include "stg/backend.h"
#include "stg/ir/stg.h"

void stg_print_binding(FILE *out, const StgVar *binder);
