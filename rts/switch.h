/* rts/switch.h: the runtime's only assembly: calling a function on another C stack. */
#pragma once

/* Stores the present C stack pointer in `*left`, then calls `function` with the stack that ends at `top`. */
void switch_call(void (*function)(void *), void *argument, void *top, void **left);
