#include "core/support/text.h"

#include "core/support/memory.h"

#include <stdio.h>
#include <string.h>

/* Makes room for `more` bytes and a terminator. */
static void reserve(Text *text, size_t more) {
    if (text->length + more < text->capacity) return;
    text->capacity = 2 * (text->length + more) + 32;
    char *bytes = memory_allocate_raw(text->capacity);
    if (text->length) memcpy(bytes, text->bytes, text->length);
    text->bytes = bytes;
}

void text_append_bytes(Text *text, const char *bytes, size_t length) {
    reserve(text, length);
    if (length) memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_append(Text *text, const char *string) { text_append_bytes(text, string, strlen(string)); }

[[gnu::format(printf, 2, 0)]] static void text_print_list(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    reserve(text, 0);
    size_t room = text->capacity - text->length;
    size_t length = (size_t)vsnprintf(text->bytes + text->length, room, format, arguments);
    if (length >= room) {
        reserve(text, length);
        vsnprintf(text->bytes + text->length, length + 1, format, again);
    }
    text->length += length;
    va_end(again);
}

void text_print(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_print_list(text, format, arguments);
    va_end(arguments);
}

const char *text_string(const Text *text) { return text->bytes ? text->bytes : ""; }

char *text_copy(const char *bytes, size_t length) {
    char *copy = memory_allocate_raw(length + 1);
    if (length) memcpy(copy, bytes, length);
    copy[length] = '\0';
    return copy;
}

char *text_format_list(const char *format, va_list arguments) {
    Text text = {};
    text_print_list(&text, format, arguments);
    return text.bytes;
}

char *text_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *string = text_format_list(format, arguments);
    va_end(arguments);
    return string;
}

char *text_replace(const char *text, char from, char to) {
    char *copy = text_format("%s", text);
    for (char *at = copy; (at = strchr(at, from));) *at = to;
    return copy;
}

bool text_has_prefix(const char *text, const char *prefix) { return !strncmp(text, prefix, strlen(prefix)); }

bool text_has_suffix(const char *text, const char *suffix) {
    return strlen(text) >= strlen(suffix) && !strcmp(text + strlen(text) - strlen(suffix), suffix);
}
