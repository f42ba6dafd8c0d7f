#include "core/compiler.h"

#include "core/support/text.h"

#include <string.h>

void diagnostic_error(Compiler *compiler, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    VECTOR_PUSH(compiler->errors, (Diagnostic){span, text_format_list(format, arguments)});
    va_end(arguments);
}

bool compiler_runs_pass(const Compiler *compiler, const char *name) {
    FOR_EACH (disabled, compiler->disabled_passes)
        if (name && !strcmp(disabled, name)) return false;
    return true;
}
