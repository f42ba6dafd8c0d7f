/* tests/unit/syntax/refusal.h: tables of programs that must be refused. */
#pragma once

#include "core/support/text.h"
#include "tests/unit/unit.h"

typedef struct {
    const char *program;
    const char *error; /* how "LINE:COLUMN: MESSAGE" starts, for the first error */
} Refusal;

static inline void check_refusal(const Compiler *compiler, Refusal refusal) {
    ck_assert_msg(compiler->errors.count, "accepted: %.200s", refusal.program);
    Position position = span_position(compiler->errors.items[0].span);
    const char *error = text_format("%u:%u: %s", position.line, position.column, compiler->errors.items[0].message);
    ck_assert_msg(!strncmp(error, refusal.error, strlen(refusal.error)), "%.200s\ngave %s", refusal.program, error);
}
