#include "cli/native/cache.h"

#include "cli/system/files.h"
#include "tests/unit/unit.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Cache new_cache() {
    setenv("XDG_CACHE_HOME", unit_path("deep/cache"), true);
    setenv("WHNF_CACHE_MEGABYTES", "1", true);
    return cache_of_user();
}

static Strings request(const char *name) { return VECTOR_OF(Strings, "whnf", name); }

static const char *find(Cache cache, const char *name) { return cache_find(cache, request(name), unit_compiler()); }

static const char *store(Cache cache, const char *name, const Compiler *compiler, size_t bytes) {
    Text executable = {};
    text_print(&executable, "%*s", (int)bytes, name);
    return cache_store(cache, request(name), compiler, name, executable);
}

static Compiler *having_read(const char *name, const char *text) {
    return MAKE(Compiler, .sources = VECTOR_OF(Sources, source_read(unit_write_file(name, text))));
}

TEST(a_program_is_found_by_its_own_request_alone) {
    Cache cache = new_cache();
    const char *path = store(cache, "a", having_read("a.hs", "one"), 10);
    ck_assert_str_eq(find(cache, "a"), path);
    ck_assert_ptr_null(find(cache, "b"));
    ck_assert_ptr_null(cache_find(cache, VECTOR_OF(Strings, "whn", "fa"), unit_compiler()));
}

TEST(only_a_change_of_text_is_a_change) {
    Cache cache = new_cache();
    store(cache, "a", having_read("a.hs", "one"), 10);
    unit_write_file("a.hs", "two");
    ck_assert_ptr_null(find(cache, "a"));
    unit_write_file("a.hs", "one");
    ck_assert_ptr_nonnull(find(cache, "a"));
}

TEST(a_source_that_changed_during_the_compile_is_a_miss) {
    Cache cache = new_cache();
    Compiler *compiler = having_read("a.hs", "one");
    unit_write_file("a.hs", "two");
    store(cache, "a", compiler, 10);
    ck_assert_ptr_null(find(cache, "a"));
}

TEST(a_file_that_appears_is_a_change) {
    Cache cache = new_cache();
    store(cache, "a", MAKE(Compiler, .absent_paths = VECTOR_OF(Strings, unit_path("B.hs"))), 10);
    ck_assert_ptr_nonnull(find(cache, "a"));
    unit_write_file("B.hs", "");
    ck_assert_ptr_null(find(cache, "a"));
}

TEST(a_damaged_executable_is_a_miss) {
    Cache cache = new_cache();
    ck_assert_int_eq(truncate(store(cache, "a", NEW(Compiler), 10), 9), 0);
    ck_assert_ptr_null(find(cache, "a"));
}

TEST(the_least_recently_used_program_makes_room) {
    enum { BYTES = 400 << 10 };
    Cache cache = new_cache();
    const char *used = store(cache, "used", NEW(Compiler), BYTES), *idle = store(cache, "idle", NEW(Compiler), BYTES);
    utimensat(AT_FDCWD, used, (struct timespec[]){{1, 0}, {1, 0}}, 0);
    utimensat(AT_FDCWD, idle, (struct timespec[]){{2, 0}, {2, 0}}, 0);
    find(cache, "used");
    store(cache, "new", NEW(Compiler), BYTES);
    ck_assert_ptr_null(find(cache, "idle"));
    ck_assert_ptr_nonnull(find(cache, "used"));
    ck_assert_ptr_nonnull(find(cache, "new"));
    ck_assert_ptr_null(store(cache, "huge", NEW(Compiler), 2 << 20));
}

TEST(the_folder_is_private_or_else_unused) {
    const char *folder = new_cache().folder;
    chmod(folder, 0755);
    struct stat status;
    ck_assert_int_eq(stat(new_cache().folder, &status), 0);
    ck_assert_uint_eq(status.st_mode & ACCESSPERMS, S_IRWXU);
    chmod(folder, 0777);
    ck_assert_ptr_null(new_cache().folder);
}
