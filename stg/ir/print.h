/* stg/ir/print.h: STG as text, which stg/text/read.h reads back. stg_print itself is declared in stg/backend.h. */
#pragma once

#include "stg/backend.h"
#include "stg/ir/stg.h"

typedef struct StgPrinter StgPrinter;

void stg_print_binding(FILE *out, const StgVar *binder);

/* Gives pieces of one top-level binding at a time, with the names that they have in the whole. */
StgPrinter *stg_printer_new(const StgProgram *program);
void stg_printer_enter(StgPrinter *printer, const StgVar *global);
const char *stg_printer_name(StgPrinter *printer, const StgVar *variable);
/* The first line of an expression, without the bodies in it. */
const char *stg_printer_head(StgPrinter *printer, const StgExpr *expr);
const char *stg_printer_pattern(StgPrinter *printer, const StgAlternative *alternative);
/* The binding, without its body. */
const char *stg_printer_object(StgPrinter *printer, const StgVar *binder);
