#include "core/compiler.h"

#include "core/support/text.h"

void diagnostic_error(Compiler *compiler, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    VECTOR_PUSH(compiler->errors, (Diagnostic){span, text_format_list(format, arguments)});
    va_end(arguments);
}
