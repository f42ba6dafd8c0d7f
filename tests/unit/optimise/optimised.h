/* tests/unit/optimise/optimised.h: compiles a program, and shows what became of one function. */
#pragma once

#include "tests/unit/unit.h"

#include <string.h>

/* The text of every top-level binding named `f`, workers included, with the pass `disabled` turned off if not null.
 * The source must define `f` and `main`. `f` is marked NOINLINE, and its arguments should come from `opaque`. */
const char *optimised(const char *source, const char *disabled);

/* The pass is what makes `text` appear in `f`, or vanish from it. */
#define ASSERT_PASS_ADDS(pass, text, source)                     \
    do {                                                         \
        ASSERT_MENTIONS(optimised(source, nullptr), text, true); \
        ASSERT_MENTIONS(optimised(source, pass), text, false);   \
    } while (0)
#define ASSERT_PASS_REMOVES(pass, text, source)                   \
    do {                                                          \
        ASSERT_MENTIONS(optimised(source, nullptr), text, false); \
        ASSERT_MENTIONS(optimised(source, pass), text, true);     \
    } while (0)

#define ASSERT_MENTIONS(core, text, wanted) assert_mentions(core, text, wanted, __FILE__, __LINE__)
void assert_mentions(const char *core, const char *text, bool wanted, const char *file, int line);
