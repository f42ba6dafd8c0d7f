/* cli/native/cache.h: executables kept between runs, in a folder that only this user can reach.
 *
 * A request names everything known before compiling. Its manifest lists what the compiler then read or looked for, and
 * the executable that came of it. Every file is written whole under its final name and checked against a hash when it
 * is read, so runs need no lock, and damage is only a miss. The least recently used files make room for new ones. */
#pragma once

#include "core/compiler.h"
#include "core/support/text.h"

typedef struct {
    const char *folder; /* Null when there is no safe place, and then nothing is found or kept */
    size_t most_bytes;
} Cache;

/* $XDG_CACHE_HOME/whnf or ~/.cache/whnf, bounded by $WHNF_CACHE_MEGABYTES. */
Cache cache_of_user();

/* The path of an executable whose sources are all unchanged, or null. CPP is run again, with the compiler's options.
 * After a hit, the compiler has those sources as if it had read them. */
const char *cache_find(Cache cache, Strings request, Compiler *compiler);
/* Returns the executable's path, which starts with `name`, or null when it could not be kept. */
const char *cache_store(Cache cache, Strings request, const Compiler *compiler, const char *name, Text executable);
