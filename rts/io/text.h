/* rts/io/text.h: making and reading texts, which are byte arrays of 32-bit characters. */
#pragma once

#include "rts/primops/text.h"

static inline uint32_t *text_characters(const Bytes *text) { return (uint32_t *)text->bytes; }
static inline size_t text_length(const Bytes *text) { return text->length / sizeof(uint32_t); }

/* Room for that many characters, not yet set. May collect. May raise. */
Bytes *text_allocate(size_t capacity);
/* The text of the first `length` characters. */
Value text_finish(Bytes *text, size_t length);
/* The same, where they were written one to a byte. */
Value text_widen(Bytes *text, size_t length);

/* Each string in turn, ended by a NUL. They lie outside the heap. May collect. May raise. */
Value text_from_c_strings(const char *const *strings, size_t count);
/* A byte array of the text in UTF-8, with a NUL after it. May collect. May raise. */
Value text_to_c_string(Value text);
static inline char *text_c_string(Value bytes) { return (char *)((Bytes *)primitive_object(bytes))->bytes; }

/* Writes no NUL, and returns the end. */
char *text_put_decimal(char *out, Int number);
