/* cli/home.h: where whnf's own files are, and how it was built.
 *
 * A build folder and an installation have one layout, found from the executable with its links followed:
 *     whnf   libwhnf.a   lib/Prelude.hs ...   include/rts/generated.h ... */
#pragma once

#define HOME_EXECUTABLE "/proc/self/exe"

extern const char home_version[];
/* The C compiler that built the runtime, and what a program links besides it, as words between spaces. */
extern const char home_c_compiler[], home_link_flags[];

/* An absolute path with no links in it. Fails when the file is missing. */
const char *home_path(const char *name);
