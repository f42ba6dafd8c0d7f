#include "tests/unit/rts/machine.h"

#include "rts/task.h"

void run_in_task(RuntimeOptions options, void (*body)(void *)) {
    static const Layout function = {.kind = OBJECT_FUNCTION, .arity = 1, .size = 1};
    static const void *const failure[] = {nullptr, &function};
    static char name[] = "test";
    static Program program;
    program = (Program){.failure = (Value)&failure[1] + TAG_FIRST};
    runtime_initialise(&options, 1, (char *[]){name, nullptr});
    task_run(task_new(&program), body, nullptr);
}
