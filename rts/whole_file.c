#include "rts/whole_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool whole_file_write(int descriptor, const char *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t written = write(descriptor, bytes + done, length - done);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += (size_t)written;
    }
    return true;
}

static bool write_and_close(int descriptor, const char *bytes, size_t length) {
    if (descriptor < 0) return false;
    bool is_written = whole_file_write(descriptor, bytes, length);
    return close(descriptor) == 0 && is_written;
}

static int create_beside(const char *path, mode_t mode, char draft[static PATH_MAX]) {
    const char *slash = strrchr(path, '/');
    int folder_length = slash ? (int)(slash + 1 - path) : 0;
    for (unsigned attempt = 0;; attempt++) {
        if (snprintf(draft, PATH_MAX, "%.*s.whnf-%d-%u", folder_length, path, getpid(), attempt) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return -1;
        }
        int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
}

/* As /dev/stdout is when the shell has sent it to a file: to replace that would lose the rest of the output. */
static int standard_stream_to(const struct stat *file) {
    struct stat stream;
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fstat(descriptor, &stream) == 0 && stream.st_dev == file->st_dev && stream.st_ino == file->st_ino)
            return descriptor;
    return -1;
}

bool whole_file_replace(const char *path, const char *bytes, size_t length, mode_t mode) {
    struct stat status;
    if (stat(path, &status) == 0) {
        int stream = standard_stream_to(&status);
        if (stream >= 0) return whole_file_write(stream, bytes, length);
        if (!S_ISREG(status.st_mode)) return write_and_close(open(path, O_WRONLY | O_CLOEXEC), bytes, length);
    }
    char target[PATH_MAX], draft[PATH_MAX];
    if (realpath(path, target)) path = target;
    int descriptor = create_beside(path, mode, draft);
    if (write_and_close(descriptor, bytes, length) && rename(draft, path) == 0) return true;
    int error = errno;
    if (descriptor >= 0) unlink(draft);
    errno = error;
    return false;
}
