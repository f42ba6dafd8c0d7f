/* cli/failure.h: how the command ends when it cannot go on. */
#pragma once

enum { STATUS_SUCCESS = 0, STATUS_FAILURE = 1, STATUS_USAGE = 2, STATUS_SIGNALLED = 128 };

/* Prints "whnf: MESSAGE" and exits. */
[[noreturn, gnu::format(printf, 1, 2)]] void fail(const char *format, ...);
/* The same for a mistake on the command line, with a pointer to the help. */
[[noreturn, gnu::format(printf, 1, 2)]] void fail_usage(const char *format, ...);
