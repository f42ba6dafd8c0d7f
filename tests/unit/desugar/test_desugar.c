#include "core/frontend.h"

#include "core/ir/print.h"
#include "core/support/text.h"
#include "tests/unit/unit.h"

#include <stdlib.h>
#include <string.h>

/* The Core of some declarations, of which `main` reaches `f`. */
static CoreProgram *desugar(const char *declarations) {
    Compiler *compiler = unit_compiler();
    compiler->optimisation = 0;
    const char *source = text_format("%s\nmain = f `seq` return ()\n", declarations);
    CoreProgram *program = frontend_compile(compiler, unit_write_file("program.core", source));
    ck_assert_msg(program, "%s", compiler->errors.count ? compiler->errors.items[0].message : "");
    return program;
}

static const char *core_of_f(const char *declarations) {
    CoreProgram *program = desugar(declarations);
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    FOR_EACH (binding, program->bindings)
        if (span_is_users(binding.binder->span) && !strcmp(binding.binder->name, "f")) core_print_binding(out, binding);
    fclose(out);
    const char *copy = text_copy(text, length);
    free(text);
    return copy;
}

static int occurrences(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) count++;
    return count;
}

TEST(constructors_are_built_in_place_and_newtypes_vanish) {
    ck_assert_str_eq(core_of_f("newtype N a = N a\nf x = Just (N (Left $ N x))"), "f x =\n"
                                                                                  "  let cell = Left x\n"
                                                                                  "  Just cell\n");
}

TEST(a_strict_tuple_forces_only_what_is_not_yet_evaluated) {
    ck_assert_str_eq(core_of_f("f !a b c = (#! a, b, (# c #) !#)"), "f a b c =\n"
                                                                    "  case a of !a~1@_ ->\n"
                                                                    "  case b of !b~1@_ ->\n"
                                                                    "  case (# c #) of value:(# lazy #)@_ ->\n"
                                                                    "  (# !a~1, !b~1, value #)\n");
}

TEST(a_pattern_binding_makes_selector_thunks) {
    const char *core = core_of_f("f p = let (a, _) = p in Just a");
    ck_assert_str_eq(core, "f p =\n"
                           "  let a =\n"
                           "    case p of !p~1@(,) a~1 field ->\n"
                           "    a~1\n"
                           "  Just a\n");
}

TEST(a_clause_is_translated_once_however_many_ways_lead_to_it) {
    const char *core = core_of_f("f True True True = 1#\nf _ _ _ = 77#");
    ck_assert_int_eq(occurrences(core, "77#"), 1);
    ck_assert_int_eq(occurrences(core, "jump"), 3);
    ck_assert_int_eq(occurrences(core_of_f("f x | x = 1# | otherwise = 2#"), "join"), 0);
}

static bool defines_method(const CoreProgram *program, const char *method) {
    FOR_EACH (binding, program->bindings)
        if (span_is_users(binding.binder->span) && strstr(binding.binder->name, method)) return true;
    return false;
}

TEST(a_method_is_reached_only_when_something_can_call_it) {
    CoreProgram *program = desugar("class C a where { direct, selected, unused :: a -> a }\n"
                                   "instance C () where { direct x = x; selected x = x; unused x = x }\n"
                                   "g :: C a => a -> a\ng x = selected x\n"
                                   "f = g (direct ())");
    ck_assert(defines_method(program, "direct"));
    ck_assert(defines_method(program, "selected"));
    ck_assert(!defines_method(program, "unused"));
}
