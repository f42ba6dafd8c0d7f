#include "rts/io/utf8.h"

/* The least character that needs each number of bytes. */
static const uint32_t least[UTF8_LONGEST + 1] = {0, 0, 0x80, 0x800, 0x10000};

static bool is_surrogate(uint32_t character) { return character >= 0xd800 && character <= 0xdfff; }

int utf8_decode(const unsigned char *bytes, size_t length, uint32_t *character) {
    uint32_t code = *character = bytes[0];
    if (code < 0x80) return 1;
    if (code < 0xc0 || code >= 0xf8) return UTF8_INVALID;
    int size = code < 0xe0 ? 2 : code < 0xf0 ? 3 : 4;
    code &= 0x7fU >> size;
    for (int i = 1; i < size; i++) {
        if ((size_t)i == length) return UTF8_INCOMPLETE;
        if ((bytes[i] & 0xc0) != 0x80) return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    *character = code;
    return code < least[size] || code > 0x10ffff || is_surrogate(code) ? UTF8_INVALID : size;
}

int utf8_encode(uint32_t character, unsigned char *bytes) {
    if (character < 0x80 || (character >= UTF8_ESCAPE + 0x80 && character <= UTF8_ESCAPE + 0xff)) {
        bytes[0] = (unsigned char)character;
        return 1;
    }
    if (is_surrogate(character)) return UTF8_INVALID;
    int size = character < least[3] ? 2 : character < least[4] ? 3 : 4;
    for (int i = size - 1; i > 0; i--, character >>= 6) bytes[i] = 0x80 | (character & 0x3f);
    bytes[0] = (unsigned char)(0xff00 >> size | character);
    return size;
}
