#include "cli/native/executable.h"

#include "cli/failure.h"
#include "cli/home.h"
#include "cli/native/c_compiler.h"
#include "cli/native/cache.h"
#include "cli/output.h"
#include "cli/pipeline.h"
#include "cli/progress.h"
#include "cli/system/files.h"
#include "cli/system/jobs.h"
#include "rts/whole_file.h"
#include "stg/native/emit.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static void *emit_units(const Compilation *compiled) {
    progress_show("writing C");
    Strings *units = NEW(Strings);
    *units = emit_program(compiled->machine, jobs_width(), !compiled->invocation->has_debug_info);
    return units;
}

Text executable_build(Invocation *invocation) {
    const Strings *units = pipeline_run(invocation, STAGE_MACHINE, emit_units);
    Text executable = c_compiler_make_executable(invocation, *units);
    progress_end();
    return executable;
}

/* All that the program depends on but its sources. The file's path is among them, since messages quote it. */
static Strings request_of(const Invocation *invocation) {
    Strings request = c_compiler_identity(invocation);
    VECTOR_PUSH(request, file_identity(HOME_EXECUTABLE));
    VECTOR_PUSH(request, invocation->compiler->library_path);
    VECTOR_PUSH(request, invocation->file);
    char folder[PATH_MAX]; /* so that namesakes in other folders do not take turns in one entry */
    VECTOR_PUSH(request, text_format("%s", getcwd(folder, sizeof folder) ? folder : ""));
    VECTOR_APPEND(request, invocation->code_options);
    return request;
}

static const char *keep_in_memory(Text executable) {
    int descriptor = memfd_create("whnf-program", MFD_CLOEXEC);
    if (descriptor < 0 || !whole_file_write(descriptor, executable.bytes, executable.length))
        fail("cannot keep the program: %s", strerror(errno));
    return text_format("/proc/self/fd/%d", descriptor);
}

const char *executable_obtain(Invocation *invocation, bool uses_cache) {
    Cache cache = uses_cache ? cache_of_user() : (Cache){};
    Strings request = request_of(invocation);
    const char *path = cache_find(cache, request, invocation->compiler);
    if (path) {
        output_spare_sources(invocation);
        return path;
    }
    Text executable = executable_build(invocation);
    path = cache_store(cache, request, invocation->compiler, path_stem(invocation->file), executable);
    return path ? path : keep_in_memory(executable);
}
