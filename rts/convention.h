/* rts/convention.h: the numbers on which the compiler and the runtime must agree. */
#pragma once

/* How much of a call travels in registers: see rts/apply.h. */
enum { REGISTER_ARGUMENTS = 6, REGISTER_DOUBLES = 8 };

/* Each result after the first takes a callee-saved register. One of those is left to the C compiler. */
#ifdef __aarch64__
#define FURTHER_RESULT_REGISTERS(X) X(3, "x24") X(4, "x25") X(5, "x26") X(6, "x27")
enum { REGISTER_RESULTS = 7 };
#else
#define FURTHER_RESULT_REGISTERS(X)
enum { REGISTER_RESULTS = 3 };
#endif

/* How an unknown call finds the code to go to: see rts/apply.h. */
typedef enum { APPLY_BY_TAG, APPLY_BY_HEADER, APPLY_UNCHECKED } ApplyStyle;

/* The argument that stands for a State#. It is an immediate. */
enum { VOID_ARGUMENT = 1 };

/* In words: see Note [Heap slack]. */
enum { HEAP_SLACK = 32 };

/* The bytes of stack that one function may use without saying so in its check: see rts/stack.h. */
enum { USUAL_FRAME_BYTES = 768 };
