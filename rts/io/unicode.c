/* rts/io/unicode.c: the properties of characters. Alone in its file, so that only programs which ask link utf8proc. */
#include "rts/primops/text.h"

#include <utf8proc.h>

enum { CATEGORY_NOT_ASSIGNED = 29, SHARP_S = 0xdf };

/* utf8proc has Haskell's order, but for putting the unassigned first. */
Word primop_general_category(Word c) {
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)c);
    return category == UTF8PROC_CATEGORY_CN ? CATEGORY_NOT_ASSIGNED : category - UTF8PROC_CATEGORY_LU;
}

/* Unicode gives the sharp s no capital of its own; utf8proc adds one. */
Word unicode_to_upper(Word c) { return c == SHARP_S ? c : (Word)utf8proc_toupper((utf8proc_int32_t)c); }
Word primop_to_title(Word c) { return c == SHARP_S ? c : (Word)utf8proc_totitle((utf8proc_int32_t)c); }
Word unicode_to_lower(Word c) { return utf8proc_tolower((utf8proc_int32_t)c); }
