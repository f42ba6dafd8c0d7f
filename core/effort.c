#include "core/effort.h"

enum { BASIC_STEPS = 20 << 20, STEPS_FOR_EACH_BYTE = 1000 };

/* Types are visited from everywhere, with no compiler at hand. */
static struct {
    Compiler *compiler;
    Span blamed;
    uint64_t spent, allowed;
} effort = {.allowed = UINT64_MAX};

void effort_renew(Compiler *compiler, Span span) {
    if (span_is_users(span) || compiler != effort.compiler) effort.blamed = span;
    effort.compiler = compiler;
    effort.spent = 0;
    effort.allowed = BASIC_STEPS;
}

[[gnu::noinline]] static void allow_for_size() {
    Compiler *compiler = effort.compiler;
    effort.allowed = BASIC_STEPS;
    FOR_EACH (source, compiler->sources)
        if (!source->is_library) effort.allowed += (uint64_t)STEPS_FOR_EACH_BYTE * source->length;
    if (effort.spent <= effort.allowed) return;
    diagnostic_error(compiler, effort.blamed,
                     "this takes too many steps to compile\n"
                     "its types, constraints or patterns are endless, or enormous when they are written out in full");
    if (compiler->give_up) compiler->give_up(compiler);
    INTERNAL_ERROR("the steps ran out, and nobody gave up");
}

void effort_spend(uint32_t steps) {
    if ((effort.spent += steps) > effort.allowed) allow_for_size();
}
