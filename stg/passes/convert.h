/* stg/passes/convert.h: from Core to STG.
 *
 * Tuples are flattened, and a scrutinee that branches sends its results to a join point. A lazy variable in an
 * evaluated position is entered again (see Note [Evaluated positions]); tag inference then removes most of those.
 * A type whose only field is a primitive object, such as Integer, is that object and has no constructor here. */
#pragma once

#include "stg/conventions.h"
#include "stg/ir/stg.h"

StgProgram *stg_convert(const CoreProgram *program, const Conventions *conventions);
