#include "core/compiler.h"

#include "core/support/text.h"

#include <string.h>

void diagnostic_error(Compiler *compiler, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    VECTOR_PUSH(compiler->errors, (Diagnostic){span, text_format_list(format, arguments)});
    va_end(arguments);
}

/* Note [One type on every path]
 *     size :: Type a -> a -> Int;  size Number n = n;  size Pair (x, y) = ..
 * Core has no types, so some passes take what one branch does with a value for the truth about all branches: that `n`
 * is a number, say. A match on a GADT makes that false, so a program that has one does without those passes. */
static const char *const passes_for_one_type[] = {"arity", "products", "results", "early-matches"};

bool compiler_runs_pass(const Compiler *compiler, const char *name) {
    for (size_t i = 0; name && compiler->refines_types && i < COUNT_OF(passes_for_one_type); i++)
        if (!strcmp(passes_for_one_type[i], name)) return false;
    FOR_EACH (disabled, compiler->disabled_passes)
        if (name && !strcmp(disabled, name)) return false;
    return true;
}
