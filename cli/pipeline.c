#include "cli/pipeline.h"

#include "cli/diagnostics.h"
#include "cli/failure.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/system/deep_stack.h"
#include "core/frontend.h"
#include "core/optimise/optimise.h"
#include "stg/text/read.h"

/* These are false when the source has errors. */

static bool read_stg(Compilation *result, Stage last) {
    const Invocation *invocation = result->invocation;
    if (last == STAGE_CORE) fail_usage("%s has no Core: it starts from STG", invocation->file);
    progress_show("verifying");
    result->stg = stg_read_file(invocation->compiler, invocation->file);
    return result->stg;
}

static bool compile_to_stg(Compilation *result, Stage last) {
    const Invocation *invocation = result->invocation;
    Compiler *compiler = invocation->compiler;

    progress_show("checking");
    if (last == STAGE_CHECKED) return frontend_check(compiler, invocation->file);
    result->core = frontend_compile(compiler, invocation->file);
    if (!result->core) return false;

    progress_show("optimising");
    result->core = optimise_program(compiler, result->core);
    if (compiler->errors.count) return false;
    if (last == STAGE_CORE) return true;

    progress_show("making machine code");
    result->stg = backend_make_stg(compiler, result->core, &invocation->backend);
    return !compiler->errors.count;
}

static bool compile(Compilation *result, Stage last) {
    Invocation *invocation = result->invocation;
    bool is_stg = stg_is_path(invocation->file);
    if (!(is_stg ? read_stg(result, last) : compile_to_stg(result, last))) return false;
    if (last != STAGE_MACHINE) return true;

    if (invocation->marks_steps) result->steps = stg_add_steps(result->stg);
    if (is_stg && !invocation->is_trusted) backend_add_checks(invocation->compiler, result->stg, &invocation->backend);
    result->machine = backend_make_machine(invocation->compiler, result->stg, &invocation->backend);
    return true;
}

typedef struct {
    Compilation compilation;
    Stage last;
    Consumer consume;
    bool is_compiled;
} Run;

static void *compile_and_consume(void *context) {
    Run *run = context;
    run->is_compiled = compile(&run->compilation, run->last);
    return run->is_compiled && run->consume ? run->consume(&run->compilation) : nullptr;
}

void *pipeline_run(Invocation *invocation, Stage last, Consumer consume) {
    Run run = {{.invocation = invocation}, last, consume, false};
    void *product = deep_stack_call(compile_and_consume, &run);
    output_spare_sources(invocation);
    if (run.is_compiled && !invocation->compiler->errors.count) return product;
    diagnostics_exit(invocation->compiler);
}
