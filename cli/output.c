#include "cli/output.h"

#include "cli/failure.h"
#include "cli/system/files.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool has_source_suffix(const char *path) {
    static const char *const suffixes[] = {".hs", ".lhs", ".core", ".stg", ".h"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (strcasecmp(path_suffix(path), suffixes[i]) == 0) return true;
    return false;
}

static bool is_source(const Invocation *invocation, const char *path) {
    char target[PATH_MAX];
    if (!realpath(path, target)) return false;
    FOR_EACH (source, invocation->compiler->sources)
        if (file_is_same(path, source->path)) return true;
    return has_source_suffix(target) || (invocation->file && file_is_same(path, invocation->file));
}

void output_spare_sources(const Invocation *invocation) {
    FOR_EACH (path, invocation->outputs)
        if (is_source(invocation, path)) fail_usage("will not write over %s, which is a source file", path);
}

void output_plan(Invocation *invocation, const char *path) {
    VECTOR_PUSH(invocation->outputs, path);
    output_spare_sources(invocation);
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) fail("cannot write %s: %s", path, strerror(EISDIR));
    if (access(exists ? path : path_folder(path), W_OK) != 0 && errno != ETXTBSY)
        fail("cannot write %s: %s", path, strerror(errno));
}

void output_write(const char *path, Text contents, mode_t mode) {
    if (!file_replace(path, contents, mode)) fail("cannot write %s: %s", path, strerror(errno));
}

static int append_chunk(const char *bytes, size_t length, void *text) {
    return text_append_bytes(text, bytes, length), 0;
}

void output_write_json(const char *path, const json_t *report, size_t flags) {
    Text text = {};
    json_dump_callback(report, append_chunk, &text, flags);
    text_append(&text, "\n");
    output_write(path, text, DEFFILEMODE);
}
