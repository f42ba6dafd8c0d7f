/* stg/text/read.h: STG from text, as stg/ir/print.h writes it and docs/stg.md describes it. */
#pragma once

#include "core/compiler.h"
#include "stg/ir/stg.h"

bool stg_is_path(const char *path);
/* A program that has been verified; or else null, with the errors in `compiler`. */
StgProgram *stg_read_source(Compiler *compiler, Source *source);
StgProgram *stg_read_file(Compiler *compiler, const char *path);
