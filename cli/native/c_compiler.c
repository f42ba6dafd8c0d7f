#include "cli/native/c_compiler.h"

#include "cli/failure.h"
#include "cli/home.h"
#include "cli/system/files.h"
#include "cli/system/jobs.h"
#include "cli/system/scratch.h"
#include "stg/native/emit.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *find_compiler(const Invocation *invocation) {
    return path_of_program(invocation->compiler->c_compiler);
}

bool c_compiler_exists(const Invocation *invocation) { return find_compiler(invocation) != nullptr; }

static const char *required_compiler(const Invocation *invocation) {
    const char *path = find_compiler(invocation);
    if (!path)
        fail("cannot find the C compiler `%s`: install it, or name another in WHNF_CC",
             invocation->compiler->c_compiler);
    return path;
}

Strings c_compiler_identity(const Invocation *invocation) {
    static const char *const variables[] = {"CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH",
                                            "GCC_EXEC_PREFIX"};
    const char *compiler = required_compiler(invocation);
    Strings identity = VECTOR_OF(Strings, compiler, file_identity(compiler), file_identity(home_path("libwhnf.a")));
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        VECTOR_PUSH(identity, value ? value : "");
    }
    return identity;
}

/* A build keeps its first failure, and does nothing after it but clean up. */
typedef struct {
    const Invocation *invocation;
    const char *compiler, *headers, *runtime, *scratch;
    const char *failure;
} Build;

static Build start_build(const Invocation *invocation) {
    Build build = {invocation, required_compiler(invocation), home_path("include"), home_path("libwhnf.a"), nullptr,
                   nullptr};
    build.scratch = scratch_open();
    return build;
}

static void run_jobs(Build *build, Jobs jobs, const char *activity) {
    if (!build->failure) build->failure = jobs_run(jobs, build->scratch, activity);
}

static Text finish_build(Build *build, const char *product) {
    Text contents = {};
    if (!build->failure && !file_read(product, &contents))
        build->failure = text_format("%s wrote no output", build->compiler);
    scratch_close(build->scratch);
    if (build->failure) fail("%s\n`whnf run -i` needs no C compiler.", build->failure);
    return contents;
}

/* Writes the unit's source, and returns the job that makes `product` of it. `mode` is -c or -S. */
static Strings compile_job(Build *build, const char *unit, const char *mode, const char *product) {
    const char *source = text_format("%s/%s.c", build->scratch, path_stem(product));
    if (!build->failure && !file_replace(source, (Text){(char *)unit, strlen(unit), 0}, S_IRUSR | S_IWUSR))
        build->failure = text_format("cannot write %s: %s", source, strerror(errno));
    Strings job = VECTOR_OF(Strings, build->compiler, EMIT_C_FLAGS, "-pipe", "-w", "-I", build->headers, mode, "-o",
                            product, source);
    if (build->invocation->has_debug_info) VECTOR_PUSH(job, "-g");
    return job;
}

/* Linking is much of a small program's build, and these linkers are quicker than the default. */
static const char *quick_linker() {
    static const char *const linkers[] = {"gold", "lld"};
    for (size_t i = 0; i < COUNT_OF(linkers); i++)
        if (path_of_program(text_format("ld.%s", linkers[i]))) return linkers[i];
    return nullptr;
}

static Strings link_job(const Build *build, Strings objects, const char *product) {
    /* Symbols are bound at once, since the dynamic linker needs more stack than a task has. */
    Strings job = VECTOR_OF(Strings, build->compiler, "-no-pie", "-Wl,--gc-sections,--as-needed,-z,now", "-o", product);
    const char *linker = quick_linker();
    if (linker) VECTOR_PUSH(job, text_format("-fuse-ld=%s", linker));
    if (!build->invocation->has_debug_info) VECTOR_PUSH(job, "-Wl,--strip-debug");
    VECTOR_APPEND(job, objects);
    VECTOR_PUSH(job, build->runtime);
    char *flags = text_format("%s", home_link_flags);
    for (const char *flag; (flag = strtok_r(flags, " ", &flags));) VECTOR_PUSH(job, flag);
    return job;
}

Text c_compiler_make_executable(const Invocation *invocation, Strings units) {
    Build build = start_build(invocation);
    Jobs compilations = {};
    Strings objects = {};
    FOR_EACH (unit, units) {
        VECTOR_PUSH(objects, text_format("%s/unit%u.o", build.scratch, unit_index));
        VECTOR_PUSH(compilations, compile_job(&build, unit, "-c", VECTOR_LAST(objects)));
    }
    run_jobs(&build, compilations, "compiling C");
    const char *product = text_format("%s/program", build.scratch);
    run_jobs(&build, VECTOR_OF(Jobs, link_job(&build, objects, product)), "linking");
    return finish_build(&build, product);
}

const char *c_compiler_make_assembly(const Invocation *invocation, const char *unit) {
    Build build = start_build(invocation);
    const char *product = text_format("%s/unit.s", build.scratch);
    Strings job = compile_job(&build, unit, "-S", product);
    if (!invocation->has_debug_info) VECTOR_PUSH(job, "-fno-asynchronous-unwind-tables"); /* mere clutter here */
    run_jobs(&build, VECTOR_OF(Jobs, job), "compiling C");
    Text assembly = finish_build(&build, product);
    return text_string(&assembly);
}
