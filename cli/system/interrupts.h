/* cli/system/interrupts.h: Ctrl-C, and the other signals that ask whnf itself to stop.
 * They end the process at once, unless it holds something to clean up. A running program has its own handler. */
#pragma once

void interrupts_install();

/* Between these two, which nest, a signal only interrupts waiting. The outermost `resume` then ends the process. */
void interrupts_defer();
void interrupts_resume();
bool interrupts_are_pending();
