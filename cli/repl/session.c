#include "cli/repl/session.h"

#include "cli/diagnostics.h"
#include "cli/repl/sprint.h"
#include "cli/system/deep_stack.h"
#include "core/ir/print.h"
#include "core/types/print.h"
#include "rts/resident.h"
#include "stg/interpreter/interpreter.h"

#include <string.h>

/* The compiler's part of the work is done in steps on the deep stack, and actions are run between them. */
typedef struct {
    Session *session;
    Source *source;
    const Job *job; /* what is to be run next, or has just been */
    bool has_completed;
    Value action;
    VECTOR(Value) bound;
    Specimen *specimen;
} Work;

static void compile(void *(*step)(void *), Work *work) {
    deep_stack_call(step, work);
    fflush(stdout);
    diagnostics_report(work->session->compiler);
}

/* Loading */

static void *open_prompt(void *session_) {
    Session *session = session_;
    session->prompt = prompt_open(session->compiler, session->path);
    if (session->prompt) session->linker = linker_new(session->compiler, prompt_failure(session->prompt));
    return session->prompt;
}

bool session_load(Session *session, const char *path) {
    session->path = path;
    Session fresh = {session->settings, path, .compiler = memory_copy(&session->settings, sizeof(Compiler))};
    bool is_loaded = deep_stack_call(open_prompt, &fresh);
    diagnostics_report(fresh.compiler);
    if (is_loaded) *session = fresh;
    return is_loaded;
}

bool session_set_extension(Session *session, const char *name) {
    if (!prompt_set_extension(session->prompt, name)) return false;
    VECTOR_PUSH(session->settings.extensions, name);
    return true;
}

static Linker *informed_linker(Session *session) {
    linker_add(session->linker, prompt_take_bindings(session->prompt));
    return session->linker;
}

/* Running */

static void link_job(Work *work) {
    if (!work->job) return;
    Linker *linker = informed_linker(work->session);
    work->action = linker_load(linker, work->job->action);
    work->bound.count = 0;
    FOR_EACH (variable, work->job->bound) VECTOR_PUSH(work->bound, work->action ? linker_load(linker, variable) : 0);
    if (work->session->compiler->errors.count) work->job = nullptr;
}

static void *begin_job(void *argument) {
    Work *work = argument;
    work->job = prompt_enter(work->session->prompt, work->source);
    link_job(work);
    return nullptr;
}

/* No constant is ever collected, so without this every answer would stay in the heap. */
static void replace_it(Session *session, CoreVar *it, bool has_completed) {
    CoreVar *dropped = has_completed ? session->it : it;
    if (dropped) resident_forget(linker_load(session->linker, dropped));
    if (has_completed) session->it = it;
}

static void *end_job(void *argument) {
    Work *work = argument;
    if (work->job->it) replace_it(work->session, work->job->it, work->has_completed);
    work->job = prompt_conclude(work->session->prompt, work->job, work->has_completed);
    link_job(work);
    return nullptr;
}

static bool run(const Work *work) {
    if (resident_take_interrupt()) {
        fputs("Interrupted.\n", stderr);
        return false;
    }
    interpreter_attach_thread();
    return resident_run(work->action, work->bound.items, work->bound.count) == ENDING_COMPLETED;
}

void session_enter(Session *session, Source *input) {
    Work work = {session, .source = input};
    if (prompt_mentions_it(input)) session->it = nullptr;
    resident_take_interrupt();
    for (compile(begin_job, &work); work.job; compile(end_job, &work)) work.has_completed = run(&work);
}

/* Looking at expressions */

static const char *as_written(const Source *source) { return source->text + strspn(source->text, " \t\n"); }

static void *print_type(void *argument) {
    const Work *work = argument;
    Type *type = prompt_type_of(work->session->prompt, work->source);
    if (type) printf("%s :: %s\n", as_written(work->source), type_describe(type));
    return nullptr;
}

static void *print_core(void *argument) {
    const Work *work = argument;
    const Specimen *specimen = prompt_specimen(work->session->prompt, work->source);
    if (specimen) core_print_binding(stdout, linker_binding(informed_linker(work->session), specimen->variable));
    return nullptr;
}

static void *print_stg(void *argument) {
    const Work *work = argument;
    const Specimen *specimen = prompt_specimen(work->session->prompt, work->source);
    if (specimen) linker_print_stg(informed_linker(work->session), stdout, specimen->variable);
    return nullptr;
}

static void *load_specimen(void *argument) {
    Work *work = argument;
    work->specimen = prompt_specimen(work->session->prompt, work->source);
    if (work->specimen) work->action = linker_load(informed_linker(work->session), work->specimen->variable);
    return nullptr;
}

void session_show_type(Session *session, Source *source) { compile(print_type, &(Work){session, .source = source}); }
void session_show_core(Session *session, Source *source) { compile(print_core, &(Work){session, .source = source}); }
void session_show_stg(Session *session, Source *source) { compile(print_stg, &(Work){session, .source = source}); }

void session_show_value(Session *session, Source *source) {
    Work work = {session, .source = source};
    compile(load_specimen, &work);
    if (work.action) printf("%s = %s\n", as_written(source), sprint_value(work.action, work.specimen->type));
}
