/* stg/native/emit.h: machine code as C. The text includes "rts/generated.h", and links with the runtime. */
#pragma once

#include "stg/backend.h"

/* The lowest level that makes tail calls, for the family of C compilers that built whnf. */
#ifdef __clang__
#define EMIT_C_LEVEL "-O2"
#else
#define EMIT_C_LEVEL "-O1"
#endif

/* What the C compiler needs besides the include path and -g. The runtime is built with the last four too. */
#define EMIT_C_FLAGS                                                                                                   \
    "-std=gnu23", EMIT_C_LEVEL, "-foptimize-sibling-calls", EMIT_TUNING_FLAGS, "-fno-math-errno", "-ffp-contract=off", \
        "-fno-strict-aliasing", "-fno-pie", "-fno-stack-protector", "-fcf-protection=none"

/* The passes of -O2 that pay on this code, less those of -O1 that only cost time. Clang knows none of them. */
#ifdef __clang__
#define EMIT_TUNING_FLAGS "-falign-functions=16"
#else
#define EMIT_TUNING_FLAGS                                                                                       \
    "-falign-functions=16", "-fcaller-saves", "-fpeephole2", "-freorder-blocks-algorithm=stc", "-fno-tree-pta", \
        "-fno-ipa-modref", "-fno-ipa-pure-const", "-fno-ipa-reference", "-fno-ipa-profile", "-fno-tree-sra",    \
        "-fno-tree-slsr", "-fno-tree-bit-ccp", "-fno-tree-reassoc", "-fno-tree-loop-optimize", "-fno-tree-dse", \
        "-fno-dse"
#endif

/* The whole program, with its `main`, as translation units of similar size: `processors` of them for a program
 * of usual size, and more for a large one. With `merges`, functions with the same code are compiled once. */
Strings emit_program(const MachineProgram *program, unsigned processors, bool merges);
/* One unit for people to read, or to compile to assembly: the user's own functions, or with `all` everything. */
const char *emit_listing(const MachineProgram *program, bool all);
