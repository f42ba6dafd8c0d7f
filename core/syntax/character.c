#include "core/syntax/character.h"

#include <string.h>
#include <utf8proc.h>

const uint8_t character_ascii_classes[128] = {
    ['\t' ... '\r'] = CHARACTER_SPACE, [' '] = CHARACTER_SPACE,          ['a' ... 'z'] = CHARACTER_LOWER,
    ['_'] = CHARACTER_LOWER,           ['A' ... 'Z'] = CHARACTER_UPPER,  ['0' ... '9'] = CHARACTER_DIGIT,
    ['\''] = CHARACTER_MARK,           ['!'] = CHARACTER_SYMBOL,         ['#' ... '&'] = CHARACTER_SYMBOL,
    ['*' ... '+'] = CHARACTER_SYMBOL,  ['-' ... '/'] = CHARACTER_SYMBOL, [':'] = CHARACTER_SYMBOL,
    ['<' ... '@'] = CHARACTER_SYMBOL,  ['\\'] = CHARACTER_SYMBOL,        ['^'] = CHARACTER_SYMBOL,
    ['|'] = CHARACTER_SYMBOL,          ['~'] = CHARACTER_SYMBOL,
};

static const uint8_t category_classes[UTF8PROC_CATEGORY_CO + 1] = {
    [UTF8PROC_CATEGORY_LU] = CHARACTER_UPPER,  [UTF8PROC_CATEGORY_LT] = CHARACTER_UPPER,
    [UTF8PROC_CATEGORY_LL] = CHARACTER_LOWER,  [UTF8PROC_CATEGORY_LO] = CHARACTER_LOWER,
    [UTF8PROC_CATEGORY_LM] = CHARACTER_MARK,   [UTF8PROC_CATEGORY_MN] = CHARACTER_MARK,
    [UTF8PROC_CATEGORY_ND] = CHARACTER_MARK,   [UTF8PROC_CATEGORY_NO] = CHARACTER_MARK,
    [UTF8PROC_CATEGORY_PC] = CHARACTER_SYMBOL, [UTF8PROC_CATEGORY_PD] = CHARACTER_SYMBOL,
    [UTF8PROC_CATEGORY_PO] = CHARACTER_SYMBOL, [UTF8PROC_CATEGORY_SM] = CHARACTER_SYMBOL,
    [UTF8PROC_CATEGORY_SC] = CHARACTER_SYMBOL, [UTF8PROC_CATEGORY_SK] = CHARACTER_SYMBOL,
    [UTF8PROC_CATEGORY_SO] = CHARACTER_SYMBOL, [UTF8PROC_CATEGORY_ZS] = CHARACTER_SPACE,
};

Character character_beyond_ascii(const char *text) {
    utf8proc_int32_t code;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), &code);
    if (length <= 0) return (Character){(uint8_t)*text, 1, CHARACTER_INVALID};
    return (Character){(uint32_t)code, (uint8_t)length, category_classes[utf8proc_category(code)]};
}
