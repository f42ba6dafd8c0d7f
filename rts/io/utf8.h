/* rts/io/utf8.h: one character at a time, to and from UTF-8.
 * As in GHC, a byte of a name or an argument that is not UTF-8 stands as a lone surrogate, and is written back as it
 * was. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { UTF8_LONGEST = 4, UTF8_INVALID = -1, UTF8_INCOMPLETE = 0, UTF8_ESCAPE = 0xdc00 };

/* The number of bytes that the first character takes, or UTF8_INVALID or UTF8_INCOMPLETE. `length` is not zero. */
int utf8_decode(const unsigned char *bytes, size_t length, uint32_t *character);
/* The number of bytes written, or UTF8_INVALID for a surrogate that stands for no byte. */
int utf8_encode(uint32_t character, unsigned char *bytes);
