/* rts/word.h: the machine word, in the three ways that it is read. */
#pragma once

#include <stdint.h>

typedef uint64_t Word;
typedef int64_t Int;
typedef Word Value; /* an immediate, or a tagged pointer that the collector follows */
