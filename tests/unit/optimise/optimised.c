#include "tests/unit/optimise/optimised.h"

#include "core/frontend.h"
#include "core/ir/print.h"
#include "core/optimise/optimise.h"
#include "core/support/text.h"

#include <stdlib.h>
#include <string.h>

/* `opaque` hides a value from the optimiser, as a thunk. */
static const char *const preamble = "{-# LANGUAGE BangPatterns #-}\n"
                                    "import Control.Exception\n"
                                    "import Data.IORef\n"
                                    "import Data.List\n"
                                    "import GHC.Exts (lazy)\n"
                                    "opaque :: a -> a\n"
                                    "opaque x = lazy x\n"
                                    "{-# NOINLINE f #-}\n";

const char *optimised(const char *source, const char *disabled) {
    Compiler *compiler = unit_compiler();
    if (disabled) VECTOR_PUSH(compiler->disabled_passes, disabled);
    CoreProgram *program =
        frontend_compile(compiler, unit_write_file("Main.hs", text_format("%s%s", preamble, source)));
    ck_assert_msg(program, "%s", compiler->errors.count ? compiler->errors.items[0].message : "no program");
    program = optimise_program(compiler, program);

    char *bytes;
    size_t length;
    FILE *out = open_memstream(&bytes, &length);
    FOR_EACH (binding, program->bindings)
        if (!strcmp(binding.binder->name, "f") && span_is_users(binding.binder->span)) core_print_binding(out, binding);
    fclose(out);
    const char *text = text_copy(bytes, length);
    free(bytes);
    return text;
}

void assert_mentions(const char *core, const char *text, bool wanted, const char *file, int line) {
    ck_assert_msg(*core, "%s:%d: `f` has vanished", file, line);
    ck_assert_msg((strstr(core, text) != nullptr) == wanted, "%s:%d: `%s` is %s\n%.1500s", file, line, text,
                  wanted ? "missing from" : "still in", core);
}
