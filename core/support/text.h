/* core/support/text.h: growable strings. A zeroed Text is empty. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

void text_append(Text *text, const char *string);
void text_append_bytes(Text *text, const char *bytes, size_t length);
[[gnu::format(printf, 2, 3)]] void text_print(Text *text, const char *format, ...);
/* The contents so far, as a C string. */
const char *text_string(const Text *text);

/* Fresh C strings. */
char *text_copy(const char *bytes, size_t length);
[[gnu::format(printf, 1, 2)]] char *text_format(const char *format, ...);
[[gnu::format(printf, 1, 0)]] char *text_format_list(const char *format, va_list arguments);
/* A copy, with each `from` changed. */
char *text_replace(const char *text, char from, char to);
bool text_has_prefix(const char *text, const char *prefix);
bool text_has_suffix(const char *text, const char *suffix);
