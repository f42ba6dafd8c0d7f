/* stg/machine/forms.h: `tags` and `immediates`, as far as they decide what a constructor's values look like. */
#pragma once

#include "stg/conventions.h"
#include "stg/ir/stg.h"

/* Sets the `form` and `tag` of every constructor. */
void forms_choose(StgProgram *program, const Conventions *conventions);
