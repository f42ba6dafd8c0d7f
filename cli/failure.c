#include "cli/failure.h"

#include "cli/progress.h"
#include "core/support/text.h"

#include <stdio.h>
#include <stdlib.h>

[[gnu::format(printf, 1, 0)]] static void report(const char *format, va_list arguments);
static void report(const char *format, va_list arguments) {
    progress_end();
    fprintf(stderr, "whnf: %s\n", text_format_list(format, arguments));
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
    exit(STATUS_FAILURE);
}

void fail_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
    fputs("Try `whnf --help`.\n", stderr);
    exit(STATUS_USAGE);
}
