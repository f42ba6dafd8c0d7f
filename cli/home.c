#include "cli/home.h"

#include "cli/failure.h"
#include "cli/system/files.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

const char home_version[] = WHNF_VERSION;
const char home_c_compiler[] = WHNF_C_COMPILER;
const char home_link_flags[] = WHNF_LINK_FLAGS;

static const char *resolve(const char *path) {
    char resolved[PATH_MAX];
    if (!realpath(path, resolved)) fail("cannot find %s, which is part of whnf: %s", path, strerror(errno));
    return text_copy(resolved, strlen(resolved));
}

const char *home_path(const char *name) {
    return resolve(text_format("%s/%s", path_folder(resolve(HOME_EXECUTABLE)), name));
}
