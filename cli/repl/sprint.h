/* cli/repl/sprint.h: a value as far as it has been evaluated, as GHCi's `:sprint` shows it.
 * An immediate may be a number, a character or a constructor, so the value is read by its static type. */
#pragma once

#include "core/types/type.h"
#include "rts/word.h"

/* Forces nothing. A thunk, a function, or a value of an unknown type is `_`. */
const char *sprint_value(Value value, Type *type);
