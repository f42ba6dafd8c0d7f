/* core/syntax/character.h: the characters of UTF-8 source text, in the classes of the Haskell report. */
#pragma once

#include <stdint.h>

typedef enum {
    CHARACTER_OTHER,
    CHARACTER_SPACE,
    CHARACTER_SYMBOL,
    CHARACTER_INVALID, /* a byte that is not UTF-8 */
    /* The rest may continue an identifier. */
    CHARACTER_LOWER,
    CHARACTER_UPPER,
    CHARACTER_DIGIT,
    CHARACTER_MARK, /* a prime, an accent or a digit outside ASCII */
} CharacterClass;

typedef struct {
    uint32_t code;
    uint8_t length; /* in bytes */
    uint8_t class;  /* a CharacterClass */
} Character;

extern const uint8_t character_ascii_classes[128];
Character character_beyond_ascii(const char *text);

/* The text must end in NUL. */
static inline Character character_at(const char *text) {
    uint8_t byte = (uint8_t)*text;
    return byte < 128 ? (Character){byte, 1, character_ascii_classes[byte]} : character_beyond_ascii(text);
}
