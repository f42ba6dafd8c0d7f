/* stg/passes/tags.h: tag inference, over the whole program.
 *
 * It follows where thunks can flow: into the parameters of known functions and join points, into results, and into
 * the fields of constructors. Whatever no thunk reaches becomes REP_EVALUATED, and is no longer entered. */
#pragma once

#include "stg/ir/stg.h"

void stg_infer_tags(StgProgram *program);
