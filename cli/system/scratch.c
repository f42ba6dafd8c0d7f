#include "cli/system/scratch.h"

#include "cli/failure.h"
#include "cli/system/files.h"
#include "cli/system/interrupts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *make_under(const char *parent) { return mkdtemp(text_format("%s/whnf-XXXXXX", parent)); }

const char *scratch_open() {
    interrupts_defer();
    const char *preferred = getenv("TMPDIR");
    const char *folder = preferred && *preferred == '/' ? make_under(preferred) : nullptr;
    if (!folder) folder = make_under("/tmp");
    if (!folder) fail("cannot make a temporary folder: %s; set TMPDIR to one with room", strerror(errno));
    return folder;
}

void scratch_close(const char *folder) {
    folder_remove(folder);
    interrupts_resume();
}
