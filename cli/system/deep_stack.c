#include "cli/system/deep_stack.h"

#include "cli/failure.h"
#include "cli/progress.h"

#include <gc.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MOST_STACK_BYTES = 1 << 30, LEAST_STACK_BYTES = 8 << 20, GUARD_BYTES = 1 << 20, HANDLER_BYTES = 1 << 16 };
/* Under a limit on address space, the rest is left to the heap. */
enum { SHARE_OF_LIMIT = 4 };

/* One mapping holds, from the bottom: the fault handler's stack, the guard, and the stack itself. */
typedef struct {
    void *(*work)(void *);
    void *argument, *result;
    char *mapping;
    size_t bytes;
    struct sigaction previous_handler;
} DeepCall;

static thread_local const DeepCall *running; /* for the fault handler */

static size_t wanted_bytes() {
    size_t bytes = MOST_STACK_BYTES;
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0)
        while (bytes > LEAST_STACK_BYTES && bytes > limit.rlim_cur / SHARE_OF_LIMIT) bytes /= 2;
    return bytes;
}

static void map_stack(DeepCall *call) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK;
    for (call->bytes = wanted_bytes(); call->bytes >= LEAST_STACK_BYTES; call->bytes /= 2) {
        call->mapping = mmap(nullptr, call->bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
        if (call->mapping != MAP_FAILED && mprotect(call->mapping + HANDLER_BYTES, GUARD_BYTES, PROT_NONE) == 0) return;
    }
    fail("there is not enough memory for the compiler's stack");
}

/* Any other fault is ours: returning repeats it under the previous handler. */
static void on_fault(int number, siginfo_t *fault, [[maybe_unused]] void *context) {
    static const char message[] = "whnf: the program is nested too deeply for the compiler's stack\n";
    if (running && (size_t)((char *)fault->si_addr - running->mapping) < HANDLER_BYTES + GUARD_BYTES) {
        progress_erase();
        (void)!write(STDERR_FILENO, message, sizeof message - 1);
        _exit(STATUS_FAILURE);
    }
    sigaction(number, running ? &running->previous_handler : &(struct sigaction){.sa_handler = SIG_DFL}, nullptr);
}

static void *run_guarded(void *context) {
    DeepCall *call = context;
    running = call;
    stack_t previous_stack;
    sigaltstack(&(stack_t){.ss_sp = call->mapping, .ss_size = HANDLER_BYTES}, &previous_stack);
    struct sigaction handler = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigaction(SIGSEGV, &handler, &call->previous_handler);
    call->result = call->work(call->argument);
    sigaction(SIGSEGV, &call->previous_handler, nullptr);
    sigaltstack(&previous_stack, nullptr);
    running = nullptr;
    return nullptr;
}

void *deep_stack_call(void *(*work)(void *), void *argument) {
    if (running) return work(argument);
    DeepCall call = {.work = work, .argument = argument};
    map_stack(&call);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    size_t reserved = HANDLER_BYTES + GUARD_BYTES;
    pthread_attr_setstack(&attributes, call.mapping + reserved, call.bytes - reserved);
    pthread_t thread;
    int error = GC_pthread_create(&thread, &attributes, run_guarded, &call);
    if (error) fail("cannot start the compiler's thread: %s", strerror(error));
    GC_pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
    munmap(call.mapping, call.bytes);
    return call.result;
}
