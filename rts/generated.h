/* rts/generated.h: all that generated C includes. Keep it light, since every unit parses it. */
#pragma once

#include "rts/apply.h"
#include "rts/constant.h"
#include "rts/heap.h"
#include "rts/primops.h"
#include "rts/runtime.h"
#include "rts/stack.h"
#include "rts/thunk.h"

/* The program's static data, defined in its first unit. */
extern const Layout layouts[];
extern const Word statics[];
extern const Mentions mentions[];
extern Tally tallies[];
extern Site sites[];

/* Short, because they are on most lines. */
#define HP heap_pointer
#define SP stack_pointer
#define RARE __attribute__((cold))
#define STAYS_A_CALL __asm__ volatile("")
#define AT(address, offset) (*(Word *)((address) + (offset)))
/* Assigns the value, past an indirection, and says whether that is evaluated. */
#define IS_READY(result, value) \
    (value_is_evaluated((result) = (value)) || value_is_evaluated((result) = thunk_peek(result)))
