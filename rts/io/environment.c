/* rts/io/environment.c: the process's arguments, environment variables and clock. */
#include "rts/primops/io.h"

#include "rts/io/text.h"
#include "rts/runtime.h"
#include "rts/stack.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

Value primop_get_program_name() { return text_from_c_strings(&runtime.name, 1); }

Value primop_get_arguments() {
    return text_from_c_strings((const char *const *)runtime.arguments, runtime.argument_count);
}

Value primop_get_environment() {
    size_t count = 0;
    while (environ && environ[count]) count++;
    return text_from_c_strings((const char *const *)environ, count);
}

typedef struct {
    const char *strings; /* each ended by a NUL */
    size_t size;
    Int status;
} Change;

static Word make_change(void (*apply)(void *), Value strings) {
    const Bytes *bytes = primitive_object(text_to_c_string(strings));
    Change change = {(const char *)bytes->bytes, bytes->length - 1, 0};
    stack_call_native(current_task, apply, &change);
    return change.status;
}

/* The old arguments are not freed, since another task may be reading them. */
static void change_arguments(void *argument) {
    Change *change = argument;
    size_t count = 0;
    for (size_t i = 0; i < change->size; i++) count += !change->strings[i];
    char **words = count ? malloc(count * sizeof *words + change->size) : nullptr;
    change->status = words ? 0 : -ENOMEM;
    if (!words) return;
    char *word = memcpy(words + count, change->strings, change->size);
    for (size_t i = 0; i < count; i++, word += strlen(word) + 1) words[i] = word;
    runtime.name = words[0];
    runtime.arguments = words + 1;
    runtime.argument_count = (int)count - 1;
}

static void change_environment(void *argument) {
    Change *change = argument;
    const char *name = change->strings, *value = name + strlen(name) + 1;
    change->status = (*value ? setenv(name, value, true) : unsetenv(name)) ? -errno : 0;
}

Word primop_set_arguments(Value strings) { return make_change(change_arguments, strings); }
Word primop_set_environment(Value strings) { return make_change(change_environment, strings); }

static Word nanoseconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1000000000 + time.tv_nsec;
}

Word primop_cpu_nanoseconds() { return nanoseconds(CLOCK_PROCESS_CPUTIME_ID); }
Word primop_monotonic_nanoseconds() { return nanoseconds(CLOCK_MONOTONIC); }
