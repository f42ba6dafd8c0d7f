/* rts/whole_file.h: writing a file so that a reader sees the old one or the new one, and never a part.
 * These need a thread's own stack. On failure they return false and leave the reason in `errno`. */
#pragma once

#include <sys/types.h>

/* Follows links. A device or a pipe is written in place. */
bool whole_file_replace(const char *path, const char *bytes, size_t length, mode_t mode);
bool whole_file_write(int descriptor, const char *bytes, size_t length);
