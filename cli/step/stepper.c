#include "cli/step/stepper.h"

#include "cli/failure.h"
#include "cli/step/orders.h"
#include "stg/interpreter/interpreter.h"

#include <signal.h>
#include <stdlib.h>

static volatile sig_atomic_t is_interrupted;

static void converse(Stepper *stepper) {
    moment_print(stdout, &stepper->viewer, &stepper->moment);
    for (bool goes_on = false; !goes_on;) {
        fflush(stdout);
        const char *line;
        LineStatus status = line_editor_read(stepper->editor, "step> ", &line);
        if (status == LINE_AT_END) exit(STATUS_SUCCESS);
        goes_on = status == LINE_READ && orders_obey(stepper, line);
    }
    fflush(stdout);
    is_interrupted = false;
}

/* A line stops the machine when it arrives there, and not at each transition on the line. */
static bool is_at_breakpoint(const Stepper *stepper, uint32_t number) {
    bool is_start = stepper->moment.site->kind == SITE_FUNCTION || stepper->moment.site->kind == SITE_THUNK;
    FOR_EACH (breakpoint, stepper->breakpoints) {
        if (!breakpoint.is_at || !breakpoint.is_at[number]) continue;
        if (breakpoint.is_line && !is_start && breakpoint.is_at[stepper->last_site]) continue;
        printf("breakpoint %u, at %s\n", breakpoint_index + 1, breakpoint.place);
        return true;
    }
    return false;
}

static void observe(Stepper *stepper, uint32_t number, const WatchFrame *update) {
    const StepSite *site = stepper->viewer.sites.items[number];
    stepper->moment = (Moment){stepper->moment.number + 1, site, update};
    bool is_shown = site->is_users || stepper->shows_library;
    if (!stepper->editor) {
        if (is_shown) moment_log(stderr, &stepper->viewer, &stepper->moment);
        return;
    }
    bool stops = (!update && is_at_breakpoint(stepper, number)) || is_interrupted;
    if (is_shown || stops) stepper->last_site = number;
    if (is_shown && stepper->stops_left && stepper->watch.frame_count <= stepper->deepest)
        stops |= !--stepper->stops_left;
    if (stops) converse(stepper);
}

static void on_step(Watch *watch, uint32_t site) { observe((Stepper *)watch, site, nullptr); }
static void on_update(Watch *watch, const WatchFrame *frame) { observe((Stepper *)watch, frame->site, frame); }

Stepper *stepper_new(const Compilation *compiled) {
    const Invocation *invocation = compiled->invocation;
    Stepper *stepper = MAKE(Stepper, .watch = {.on_step = on_step, .on_update = on_update}, .stops_left = 1,
                            .deepest = SIZE_MAX, .repeated = "step", .shows_library = invocation->shows_all);
    stepper->viewer = (Viewer){&stepper->watch, compiled->stg, .sites = compiled->steps};
    stepper->program = interpreter_load(invocation->compiler, compiled->machine);
    stepper->editor = invocation->traces ? nullptr : line_editor_open("step");
    return stepper;
}

/* A second Ctrl-C ends a program that is waiting, and so makes no transition. */
static void on_interrupt(int number) {
    if (is_interrupted) _Exit(STATUS_SIGNALLED + number);
    is_interrupted = true;
}

void stepper_attach(Stepper *stepper) {
    runtime.watch = &stepper->watch;
    if (stepper->editor)
        sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_ONSTACK}, nullptr);
}
