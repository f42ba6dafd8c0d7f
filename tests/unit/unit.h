/* tests/unit/unit.h: unit tests on Check. Each file under tests/unit is a suite, and needs no list:
 *
 *     TEST(an_empty_map_has_no_keys) { ck_assert_ptr_null(map_get(&(Map){0}, "key")); }
 *
 * Each test runs in a process of its own, from the project's root, with the compiler's memory ready. */
#pragma once

#include "core/compiler.h"

#include <check.h>

#define TEST(name)                                                   \
    static void name(int iteration);                                 \
    [[gnu::constructor]] static void register_##name() {             \
        static const TTest test = {#name, name, __FILE__, __LINE__}; \
        unit_register(&test);                                        \
    }                                                                \
    static void name([[maybe_unused]] int iteration)

void unit_register(const TTest *test);

/* A compiler on the project's lib/, at -O1 with the lints on. */
Compiler *unit_compiler();
/* The path of `name` in a folder that lasts as long as this test. */
const char *unit_path(const char *name);
/* Writes a file in that folder, and returns its path. */
const char *unit_write_file(const char *name, const char *text);
