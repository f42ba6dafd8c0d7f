/* Runs every suite, or those whose file's path contains one of the arguments. */
#include "tests/unit/unit.h"

#include "core/support/text.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TESTS = 8192, TIMEOUT_SECONDS = 120, OPEN_FOLDERS = 16 };

static const TTest *tests[MOST_TESTS];
static size_t test_count;
static char *scratch;

void unit_register(const TTest *test) {
    if (test_count == MOST_TESTS) INTERNAL_ERROR("more than %d unit tests", MOST_TESTS);
    tests[test_count++] = test;
}

Compiler *unit_compiler() {
    return MAKE(Compiler, .library_path = "lib", .c_compiler = "cc", .optimisation = 1, .lint = true);
}

const char *unit_path(const char *name) {
    if (!scratch) {
        const char *parent = getenv("TMPDIR");
        scratch = mkdtemp(text_format("%s/whnf-unit-XXXXXX", parent ? parent : "/tmp"));
        ck_assert_ptr_nonnull(scratch);
    }
    return text_format("%s/%s", scratch, name);
}

const char *unit_write_file(const char *name, const char *text) {
    const char *path = unit_path(name);
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    ck_assert_int_eq(fclose(file), 0);
    return path;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *) { return remove(path); }

static void remove_scratch() {
    if (scratch) nftw(scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    scratch = nullptr;
}

static TCase *add_suite(SRunner *runner, const char *file) {
    TCase *cases = tcase_create("");
    tcase_add_checked_fixture(cases, memory_initialise, remove_scratch);
    tcase_set_timeout(cases, TIMEOUT_SECONDS);
    Suite *suite = suite_create(file);
    suite_add_tcase(suite, cases);
    srunner_add_suite(runner, suite);
    return cases;
}

static bool is_selected(const TTest *test, char **patterns) {
    for (char **pattern = patterns; *pattern; pattern++)
        if (strstr(test->file, *pattern)) return true;
    return !*patterns;
}

int main([[maybe_unused]] int argc, char **argv) {
    SRunner *runner = srunner_create(nullptr);
    TCase *cases = nullptr;
    for (size_t i = 0; i < test_count; i++) {
        if (!is_selected(tests[i], argv + 1)) continue;
        if (!cases || strcmp(tests[i]->file, tests[i - 1]->file) != 0) cases = add_suite(runner, tests[i]->file);
        tcase_add_test(cases, tests[i]);
    }
    srunner_run_all(runner, CK_SILENT);
    int failed = srunner_ntests_failed(runner), passed = srunner_ntests_run(runner) - failed;
    if (failed) srunner_print(runner, CK_NORMAL);
    printf("%d passed, %d failed\n", passed, failed);
    srunner_free(runner);
    return failed || !passed ? EXIT_FAILURE : EXIT_SUCCESS;
}
