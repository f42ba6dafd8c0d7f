/* rts/stack.h: a task's two stacks, which share a chain of segments.
 *
 * In each segment the value stack grows up from the bottom and the C stack down from the top, so one subtraction
 * checks both. A function that makes a real call checks at its entry; if room is short, it is called again in
 * the next segment. STACK_MARGIN covers whatever runs between two checks: the function's own frame, a callee
 * that makes no call but to enter thunks, and the shallow parts of the runtime. */
#pragma once

#include "rts/task.h"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
enum { STACK_MARGIN = 32768 };
#else
enum { STACK_MARGIN = 3072 };
#endif

#if defined(__x86_64__)
register Word c_stack_register __asm__("rsp");
#define READ_C_STACK "mov %%rsp, %0"
#else
register Word c_stack_register __asm__("sp");
#define READ_C_STACK "mov %0, sp"
#endif

INLINE Word c_stack_pointer() {
    Word address;
    __asm__ volatile(READ_C_STACK : "=r"(address) : "r"(c_stack_register));
    return address;
}

/* `extra_bytes` is for a function whose own frames are too large for the margin. */
INLINE bool stack_is_short(Word extra_bytes) {
    Int margin = __atomic_load_n(&current_task->stack_margin, __ATOMIC_RELAXED);
    return UNLIKELY((Int)(c_stack_pointer() - (Word)stack_pointer - extra_bytes) < margin);
}

/* A function whose check failed tail-calls the result with its own arguments, through its own prototype.
 * That polls, and then calls the function again with every argument register as it was. May raise. */
Word stack_overflow(Word, Word, Word, Word, Word, Word, double, double, double, double, double, double, double, double);
INLINE Code stack_retry(Code function) {
    current_task->resume = function;
    Code overflow = (Code)stack_overflow;
    __asm__("" : "+r"(overflow)); /* or the compiler would object to the prototype */
    return overflow;
}

/* Runs `function` on the thread's own stack, for the C library, GMP, Boehm GC and foreign code, which need more
 * room than the margin. It must not raise, and so must not allocate in the heap. */
void stack_call_native(Task *task, void (*function)(void *), void *argument);
/* The same for a call that may wait for the outside world, during which other tasks get another thread. */
void stack_call_blocking(Task *task, void (*function)(void *), void *argument);
/* The same from code that may or may not be running in a task. */
void stack_call_natively_anywhere(void (*function)(void *), void *argument);

/* The test in a loop that has no stack check. */
INLINE bool task_must_poll() {
    return UNLIKELY(__atomic_load_n(&current_task->stack_margin, __ATOMIC_RELAXED) != STACK_MARGIN);
}
