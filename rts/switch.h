/* rts/switch.h: the runtime's only assembly: going from one C stack to another. */
#pragma once

/* Stores the present C stack pointer in `*left`, then calls `function` with the stack that ends at `top`. */
void switch_call(void (*function)(void *), void *argument, void *top, void **left);

/* Suspends the present C stack, storing its pointer in `*left`, and calls `choose` with the stack that ends at `top`.
 * Then resumes the stack whose pointer `choose` returns, whose own call of this function thus returns. */
void switch_context(void *(*choose)(void *), void *argument, void *top, void **left);

/* Tells the processor that it is in a loop which waits for another. */
static inline void switch_pause() {
#if defined(__x86_64__)
    __asm__ volatile("pause");
#else
    __asm__ volatile("yield");
#endif
}
