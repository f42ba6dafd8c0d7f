#include "cli/native/cache.h"

#include "cli/system/files.h"
#include "core/support/map.h"
#include "core/syntax/preprocess.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

enum { DEFAULT_MEGABYTES = 256, MOST_NAME_BYTES = 32, DIGEST_DIGITS = 32, BLOCK_BYTES = 512 };

static const char *digest(const char *bytes, size_t length) {
    XXH128_hash_t hash = XXH3_128bits(bytes, length);
    return text_format("%016" PRIx64 "%016" PRIx64, hash.high64, hash.low64);
}

static void append_field(Text *text, const char *field) { text_append_bytes(text, field, strlen(field) + 1); }

/* The folder */

/* Makes the folder ours alone. One that others can write to is not used at all, since it may hold anything. */
static bool make_private(const char *folder) {
    struct stat status;
    if (!folder_make(folder) || stat(folder, &status) != 0 || !S_ISDIR(status.st_mode)) return false;
    if (status.st_uid != geteuid() || (status.st_mode & (S_IWGRP | S_IWOTH))) return false;
    return !(status.st_mode & (S_IRWXG | S_IRWXO)) || chmod(folder, status.st_mode & S_IRWXU) == 0;
}

static const char *folder_under(const char *variable, const char *below) {
    const char *parent = getenv(variable);
    return parent && *parent == '/' ? text_format("%s/%s", parent, below) : nullptr;
}

Cache cache_of_user() {
    const char *setting = getenv("WHNF_CACHE_MEGABYTES");
    size_t megabytes = setting && *setting ? (uint32_t)strtoul(setting, nullptr, 10) : DEFAULT_MEGABYTES;
    const char *folder = folder_under("XDG_CACHE_HOME", "whnf");
    if (!folder) folder = folder_under("HOME", ".cache/whnf");
    return (Cache){megabytes && folder && make_private(folder) ? folder : nullptr, megabytes << 20};
}

typedef struct {
    const char *path;
    struct timespec used;
    size_t bytes;
} Entry;

static int most_recent_first(const void *left_entry, const void *right_entry) {
    struct timespec left = ((const Entry *)left_entry)->used, right = ((const Entry *)right_entry)->used;
    if (left.tv_sec != right.tv_sec) return left.tv_sec < right.tv_sec ? 1 : -1;
    return (left.tv_nsec < right.tv_nsec) - (left.tv_nsec > right.tv_nsec);
}

static void make_room(Cache cache, size_t wanted_bytes) {
    DIR *folder = opendir(cache.folder);
    if (!folder) return;
    VECTOR(Entry) entries = {};
    for (struct dirent *file; (file = readdir(folder));) {
        const char *path = text_format("%s/%s", cache.folder, file->d_name);
        struct stat status;
        if (lstat(path, &status) == 0 && S_ISREG(status.st_mode))
            VECTOR_PUSH(entries, (Entry){path, status.st_mtim, (size_t)status.st_blocks * BLOCK_BYTES});
    }
    closedir(folder);
    if (entries.count) qsort(entries.items, entries.count, sizeof(Entry), most_recent_first);
    FOR_EACH (entry, entries)
        if ((wanted_bytes += entry.bytes) > cache.most_bytes) unlink(entry.path);
}

static void mark_used(const char *path) { utimensat(AT_FDCWD, path, nullptr, 0); }

/* Manifests: a digest of the rest, the executable's name, then each dependency's kind, path and state.
 * Every field ends in NUL. */

typedef enum {
    DEPENDS_ON_TEXT = 't',
    DEPENDS_ON_ABSENCE = 'a',
    DEPENDS_ON_PREPROCESSING = 'p',
    DEPENDS_ON_LISTING = 'l', /* a library module may be all the files of a folder */
} Dependency;

static const char *manifest_path(Cache cache, Strings request) {
    Text key = {};
    FOR_EACH (field, request) append_field(&key, field);
    return text_format("%s/%s.manifest", cache.folder, digest(key.bytes, key.length));
}

static bool is_regular_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* Reading would empty a pipe. */
static Source *read_again(const char *path) { return is_regular_file(path) ? source_read(path) : nullptr; }

static Source *preprocess_again(const Compiler *compiler, Source *source) {
    Compiler apart = {.import_paths = compiler->import_paths,
                      .extensions = compiler->extensions,
                      .macros = compiler->macros,
                      .c_compiler = compiler->c_compiler};
    return source ? preprocess_source(&apart, source, &(Extensions){}) : nullptr;
}

static const char *state_of(const Source *source) {
    return source ? digest(source->text, source->length) : "unreadable";
}

static const char *current_state(const Compiler *compiler, Dependency kind, const char *path, Sources *read) {
    switch (kind) {
    case DEPENDS_ON_TEXT: VECTOR_PUSH(*read, read_again(path)); return state_of(VECTOR_LAST(*read));
    case DEPENDS_ON_PREPROCESSING: return state_of(preprocess_again(compiler, read_again(path)));
    case DEPENDS_ON_ABSENCE: return is_regular_file(path) ? "present" : "absent";
    case DEPENDS_ON_LISTING: return file_identity(path);
    }
    return "unknown";
}

static void append_dependency(Text *manifest, Map *listed, Dependency kind, const char *path, const char *state) {
    Symbol subject = symbol_format("%c%s", kind, path);
    if (map_get(listed, subject)) return;
    map_put(listed, subject, subject);
    append_field(manifest, subject);
    append_field(manifest, state);
}

/* States are those that the compiler saw, so a file that changed meanwhile makes the next run a miss. */
static Text write_manifest(const Compiler *compiler, const char *executable) {
    Text body = {}, manifest = {};
    Map listed = {};
    append_field(&body, executable);
    FOR_EACH (source, compiler->sources) {
        append_dependency(&body, &listed, DEPENDS_ON_TEXT, source->path, state_of(source));
        const char *folder = path_folder(source->path);
        if (source->is_library) append_dependency(&body, &listed, DEPENDS_ON_LISTING, folder, file_identity(folder));
    }
    FOR_EACH (path, compiler->absent_paths) append_dependency(&body, &listed, DEPENDS_ON_ABSENCE, path, "absent");
    FOR_EACH (source, compiler->preprocessed)
        append_dependency(&body, &listed, DEPENDS_ON_PREPROCESSING, source->path, state_of(source));
    append_field(&manifest, digest(body.bytes, body.length));
    text_append_bytes(&manifest, body.bytes, body.length);
    return manifest;
}

/* The fields after the digest; none when the manifest is missing or damaged. */
static Strings read_manifest(const char *path) {
    Text manifest;
    Strings fields = {};
    if (!file_read(path, &manifest) || manifest.length <= DIGEST_DIGITS) return fields;
    const char *body = manifest.bytes + DIGEST_DIGITS + 1, *end = manifest.bytes + manifest.length;
    if (memcmp(manifest.bytes, digest(body, (size_t)(end - body)), DIGEST_DIGITS) != 0) return fields;
    for (const char *field = body; field < end; field += strlen(field) + 1) VECTOR_PUSH(fields, field);
    return fields;
}

/* Executables are named NAME-DIGEST, so a path always means the same bytes. */

static bool is_intact(const char *path) {
    Text executable;
    const char *dash = strrchr(path, '-');
    return dash && file_read(path, &executable) && strcmp(dash + 1, digest(executable.bytes, executable.length)) == 0;
}

const char *cache_find(Cache cache, Strings request, Compiler *compiler) {
    if (!cache.folder) return nullptr;
    const char *manifest = manifest_path(cache, request);
    Strings fields = read_manifest(manifest);
    if (!fields.count) return nullptr;
    Sources read = {};
    for (uint32_t i = 1; i + 1 < fields.count; i += 2) {
        const char *subject = fields.items[i];
        if (strcmp(current_state(compiler, (Dependency)subject[0], subject + 1, &read), fields.items[i + 1]) != 0)
            return nullptr;
    }
    const char *executable = text_format("%s/%s", cache.folder, fields.items[0]);
    if (!is_intact(executable)) return nullptr;
    VECTOR_APPEND(compiler->sources, read);
    mark_used(manifest);
    mark_used(executable);
    return executable;
}

const char *cache_store(Cache cache, Strings request, const Compiler *compiler, const char *name, Text executable) {
    if (!cache.folder) return nullptr;
    name = text_format("%.*s-%s", MOST_NAME_BYTES, name, digest(executable.bytes, executable.length));
    Text manifest = write_manifest(compiler, name);
    size_t bytes = executable.length + manifest.length;
    if (bytes > cache.most_bytes) return nullptr;
    make_room(cache, bytes);
    const char *path = text_format("%s/%s", cache.folder, name);
    if (!file_replace(path, executable, S_IRWXU)) return nullptr;
    file_replace(manifest_path(cache, request), manifest, S_IRUSR | S_IWUSR);
    return path;
}
