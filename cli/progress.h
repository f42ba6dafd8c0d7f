/* cli/progress.h: one line on a terminal's stderr that says what is taking long. Quick work shows nothing. */
#pragma once

[[gnu::format(printf, 1, 2)]] void progress_show(const char *format, ...);
/* Clears the line. Call it before anything else is printed. */
void progress_end();
/* Only clears the line, for a signal handler that is about to end the process. */
void progress_erase();
