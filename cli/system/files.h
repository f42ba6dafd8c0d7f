/* cli/system/files.h: whole files and folders. What returns false or null leaves the reason in `errno`. */
#pragma once

#include "core/support/text.h"

#include <sys/types.h>

bool file_read(const char *path, Text *contents);
/* As rts/whole_file.h does it, and with no litter if an interrupt comes. */
bool file_replace(const char *path, Text contents, mode_t mode);
/* Changes whenever the file, or what it links to, is changed or replaced. */
const char *file_identity(const char *path);
bool file_is_same(const char *path, const char *other);

/* Makes the folder and its parents, for this user alone. */
bool folder_make(const char *path);
void folder_remove(const char *path);

/* The parts before and after the last slash. */
const char *path_folder(const char *path);
const char *path_name(const char *path);
/* "sieve" and ".hs", of "examples/sieve.hs". */
const char *path_stem(const char *path);
const char *path_suffix(const char *path);
/* Where a shell would find the program. Null when it would not. */
const char *path_of_program(const char *name);
