#include "rts/io/text.h"

#include "rts/heap.h"
#include "rts/io/utf8.h"
#include "rts/primops/scalar.h"

#include <string.h>

static const Layout text_layout = {.kind = OBJECT_BYTES, .origin = {"ByteArray#", "ByteArray#", .is_library = true}};

Bytes *text_allocate(size_t capacity) {
    return heap_allocate_bytes(current_task, &text_layout, capacity * sizeof(uint32_t));
}

Value text_finish(Bytes *text, size_t length) {
    text->length = length * sizeof(uint32_t);
    return primitive_value(text);
}

Value text_widen(Bytes *text, size_t length) {
    for (size_t i = length; i--;) text_characters(text)[i] = text->bytes[i];
    return text_finish(text, length);
}

static uint32_t *decode_c_string(uint32_t *out, const char *string) {
    const unsigned char *bytes = (const unsigned char *)string, *end = bytes + strlen(string) + 1;
    for (; bytes < end; out++) {
        int size = utf8_decode(bytes, end - bytes, out);
        if (size <= 0) *out = UTF8_ESCAPE + *bytes;
        bytes += size <= 0 ? 1 : size;
    }
    return out;
}

Value text_from_c_strings(const char *const *strings, size_t count) {
    size_t capacity = 0;
    for (size_t i = 0; i < count; i++) capacity += strlen(strings[i]) + 1;
    Bytes *text = text_allocate(capacity);
    uint32_t *end = text_characters(text);
    for (size_t i = 0; i < count; i++) end = decode_c_string(end, strings[i]);
    return text_finish(text, end - text_characters(text));
}

Value text_to_c_string(Value text) {
    size_t length = text_length(primitive_object(text));
    roots_push(text);
    Bytes *string = heap_allocate_bytes(current_task, &text_layout, length * UTF8_LONGEST + 1);
    const uint32_t *characters = text_characters(primitive_object(roots_pop()));
    unsigned char *end = string->bytes;
    for (size_t i = 0; i < length; i++) {
        int size = utf8_encode(characters[i], end);
        end += size == UTF8_INVALID ? utf8_encode('?', end) : size;
    }
    *end++ = '\0';
    string->length = end - string->bytes;
    return primitive_value(string);
}

char *text_put_decimal(char *out, Int number) {
    if (number < 0) *out++ = '-';
    Word magnitude = word_magnitude(number);
    char *end = out + 1;
    for (Word limit = 10; limit <= magnitude; limit *= 10) end++;
    for (char *digit = end; digit > out; magnitude /= 10) *--digit = (char)('0' + magnitude % 10);
    return end;
}

Value primop_escape_to_text(Word c) {
    static const char controls[][4] = {"NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "a",   "b",   "t",   "n",
                                       "v",   "f",   "r",   "SO",  "SI",  "DLE", "DC1", "DC2", "DC3", "DC4", "NAK",
                                       "SYN", "ETB", "CAN", "EM",  "SUB", "ESC", "FS",  "GS",  "RS",  "US"};
    Bytes *text = text_allocate(sizeof "\\1114111");
    char *start = (char *)text->bytes, *end = stpcpy(start, "\\");
    const char *name = c < ' ' ? controls[c] : c == '\\' ? "\\" : c == 0x7f ? "DEL" : nullptr;
    end = name ? stpcpy(end, name) : text_put_decimal(end, (uint32_t)c);
    return text_widen(text, end - start);
}
