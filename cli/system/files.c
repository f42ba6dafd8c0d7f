#include "cli/system/files.h"

#include "cli/system/interrupts.h"
#include "rts/whole_file.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 1 << 16, OPEN_FOLDERS = 16 };

bool file_read(const char *path, Text *contents) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) return false;
    *contents = (Text){};
    char chunk[CHUNK_BYTES];
    ssize_t got;
    while ((got = read(descriptor, chunk, sizeof chunk)) > 0) text_append_bytes(contents, chunk, (size_t)got);
    return close(descriptor) == 0 && got == 0;
}

bool file_replace(const char *path, Text contents, mode_t mode) {
    interrupts_defer();
    bool is_replaced = whole_file_replace(path, contents.bytes, contents.length, mode);
    interrupts_resume();
    return is_replaced;
}

const char *file_identity(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return "absent";
    return text_format("%lx:%lx:%lx:%lx.%lx:%lx.%lx", status.st_dev, status.st_ino, status.st_size,
                       status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

bool file_is_same(const char *path, const char *other) {
    struct stat left, right;
    return stat(path, &left) == 0 && stat(other, &right) == 0 && left.st_dev == right.st_dev &&
           left.st_ino == right.st_ino;
}

bool folder_make(const char *path) {
    if (mkdir(path, S_IRWXU) == 0 || errno == EEXIST) return true;
    const char *parent = path_folder(path);
    if (errno != ENOENT || strcmp(parent, path) == 0 || !folder_make(parent)) return false;
    return mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *) {
    remove(path);
    return 0;
}

void folder_remove(const char *path) { nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS); }

const char *path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) return ".";
    return slash == path ? "/" : text_copy(path, (size_t)(slash - path));
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_suffix(const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot : strchr(name, '\0');
}

const char *path_stem(const char *path) {
    const char *name = path_name(path);
    return text_copy(name, (size_t)(path_suffix(path) - name));
}

static bool is_program(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

const char *path_of_program(const char *name) {
    if (strchr(name, '/')) return is_program(name) ? name : nullptr;
    const char *folders = getenv("PATH");
    for (const char *at = folders ? folders : "/usr/bin:/bin", *end;; at = end + 1) {
        end = strchrnul(at, ':');
        const char *path = text_format("%s/%s", end == at ? "." : text_copy(at, (size_t)(end - at)), name);
        if (is_program(path)) return path;
        if (!*end) return nullptr;
    }
}
