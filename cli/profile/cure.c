#include "cli/profile/cure.h"

#include "cli/profile/say.h"

#include <string.h>

static const char WRITER_CURE[] = "A Writer combines its output last of all. Keep the output in "
                                  "Control.Monad.State.Strict, and add to it with modify'.";

static const Holding *head_of(const Leak *leak) { return VECTOR_LAST(leak->path.steps).holding; }

static bool is_from(const Holding *holding, const char *module_part) {
    const char *module = holding->origin.module;
    return module && strstr(module, module_part) && (holding->origin.is_library || strncmp(module, "Whnf.", 5) == 0);
}

static bool line_uses(const Leak *leak, const char *module_part) {
    FOR_EACH (holding, leak->nearby)
        if (is_from(holding, module_part)) return true;
    return false;
}

static const char *cure_for_field(const Holding *holder) {
    if (is_from(holder, "Map"))
        return "The map's values are never forced. Import Data.Map.Strict or Data.IntMap.Strict, and make the "
               "values strict inside as well.";
    if (holder->origin.name[0] == '(')
        return "Forcing a tuple does not force its components. Use bang patterns on them, a data type with strict "
               "fields, or a strict tuple: (#! a, b !#).";
    if (is_from(holder, "Whnf."))
        return text_format("Forcing a %s does not force what it holds. Force that first, with $! or a bang pattern.",
                           say_name(&holder->origin));
    return text_format("A lazy field of %s holds them. Make it a strict field, with ! before its type.",
                       say_name(&holder->origin));
}

static const char *cure_for_thunks(const Leak *leak) {
    const Holding *holder = head_of(leak)->parent;
    while (holder->kind == THING_THUNK) holder = holder->parent;
    switch (holder->kind) {
    case THING_CONSTRUCTOR: return cure_for_field(holder);
    case THING_VARIABLE:
        return "The reference is written without being forced. Use modifyIORef' or modifySTRef', or write with $!.";
    case THING_ARRAY: return "The elements are written without being forced. Write with $!, or use an unboxed array.";
    case THING_FRAME:
    case THING_CONSTANT:
    case THING_THUNK:
    case THING_BLACK_HOLE:
    case THING_FUNCTION: break;
    }
    if (line_uses(leak, "Writer")) return WRITER_CURE;
    if (line_uses(leak, "State"))
        return "The state is never forced. Import Control.Monad.State.Strict, and use modify' or put $! value.";
    return "An accumulator is passed on without being forced. Use a bang pattern, $! or foldl', or return it in a "
           "strict tuple: (#! a, b !#).";
}

static const char *cure_for_data(const Leak *leak) {
    const Holding *root = leak->path.steps.items[0].holding;
    FOR_EACH (step, leak->path.steps)
        if (step.holding->kind == THING_VARIABLE)
            return "A reference holds ever more. Take out what is no longer needed, or keep a summary instead.";
    if (head_of(leak)->kind == THING_FUNCTION)
        return "Each function wraps the one before. Apply them as you go, and keep the result instead.";
    if (root->kind == THING_CONSTANT)
        return text_format("%s is a top-level constant, and is kept while any code that may still run mentions it. "
                           "Use it only once, or make it a function.",
                           say_name(&root->origin));
    return "If something later needs this again, compute both results in one pass, or make it twice. If it is an "
           "accumulator, keep a summary instead. If all of it is needed, test with --max-live or --sizes.";
}

static const char *cure_for_stack(const Leak *leak) {
    static const char *const collecting[] = {"traverse", "mapM", "sequence", "replicateM", "liftA2", "<*>"};
    const char *function = head_of(leak)->origin.name;
    if (function && strstr(function, ".catch"))
        return "The loop calls itself inside `catch`, so each turn leaves a handler. Use `try` for one turn, and loop "
               "outside it.";
    if (line_uses(leak, "Writer")) return WRITER_CURE;
    for (size_t i = 0; function && i < COUNT_OF(collecting); i++)
        if (strstr(function, collecting[i]))
            return "Collecting results, as mapM, forM and replicateM do, waits for the last of them. Use mapM_ if "
                   "they are not needed, or foldM with a strict summary.";
    return leak->is_forcing ? "Each result waits for the next. Use foldl', or a loop with a strict "
                              "accumulator."
                            : "The recursion has work left after each call. Make it a tail call, with a strict "
                              "accumulator.";
}

const char *cure_for(const Leak *leak) {
    switch (leak->kind) {
    case LEAK_THUNKS: return cure_for_thunks(leak);
    case LEAK_DATA: return cure_for_data(leak);
    case LEAK_STACK: return cure_for_stack(leak);
    }
    INTERNAL_ERROR("corrupt kind of leak %d", (int)leak->kind);
}
