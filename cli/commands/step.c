#include "cli/command.h"
#include "cli/launch.h"
#include "cli/step/stepper.h"

static void *prepare(const Compilation *compiled) { return stepper_new(compiled); }

/* On one thread, the main task stays where the stepper's memory can be collected. */
static int step(Invocation *invocation) {
    invocation->marks_steps = invocation->backend.as_written = true;
    RuntimeOptions options = launch_runtime_options(invocation);
    options.threads = 1;
    Stepper *stepper = pipeline_run(invocation, STAGE_MACHINE, prepare);
    launch_runtime(invocation, &options);
    stepper_attach(stepper);
    runtime_run(stepper->program);
}

const Command step_command = {
    .name = "step",
    .synopsis = "FILE [ARG...]",
    .summary = "Watch the STG machine run a program, one rule at a time",
    .options = OPTIONS(SOURCE) | OPTIONS(CODE) | OPTIONS(STEP),
    .operands = TAKES_FILE_AND_ARGUMENTS,
    .perform = step,
};
