#include "cli/compare/listing.h"

#include "cli/failure.h"
#include "cli/native/c_compiler.h"
#include "cli/pipeline.h"
#include "cli/progress.h"
#include "cli/system/terminal.h"
#include "stg/machine/machine.h"
#include "stg/native/emit.h"

#include <stdlib.h>
#include <string.h>

/* Longer listings are not matched line by line. */
enum { MOST_LINE_PAIRS = 1 << 25 };

/* Whether the name has these parts among its own, as `Main.go.thunk` has `go` and `Main.go`. */
static bool has_parts(const char *name, const char *parts) {
    return strstr(text_format(".%s.", name), text_format(".%s.", parts)) != nullptr;
}

/* The printers show the user's functions, so the chosen ones become those. The user's own win over the library's. */
static bool choose_functions(MachineProgram *program, const char *wanted) {
    bool is_found = false, is_users = false;
    FOR_EACH (function, program->functions) is_users |= function->is_users && has_parts(function->name, wanted);
    FOR_EACH (function, program->functions) {
        function->is_users = has_parts(function->name, wanted) && (function->is_users || !is_users);
        is_found |= function->is_users;
    }
    return is_found;
}

static void *list_function(const Compilation *compiled) {
    if (!choose_functions(compiled->machine, compiled->invocation->listed_function)) return nullptr;
    if (compiled->invocation->lists_assembly) return (void *)emit_listing(compiled->machine, false);
    char *text = nullptr;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (!stream) fail("there is no memory for the listing");
    machine_print(stream, compiled->machine, false);
    fclose(stream);
    char *copy = text_copy(text, length);
    free(text);
    return copy;
}

static Strings lines_of(const Invocation *invocation, Variant variant) {
    Invocation *own = variant_invocation(invocation, variant, invocation->backend.counts, invocation->file);
    own->listed_function = invocation->listed_function;
    own->lists_assembly = invocation->lists_assembly;
    const char *text = pipeline_run(own, STAGE_MACHINE, list_function);
    if (!text)
        fail("under %s there is no function `%s`; if it was inlined, try -O0 or a NOINLINE pragma", variant.label,
             invocation->listed_function);
    char *rest = text_format("%s", own->lists_assembly ? c_compiler_make_assembly(own, text) : text);
    Strings lines = {};
    for (const char *line; (line = strtok_r(rest, "\n", &rest));)
        if (!own->lists_assembly || (strncmp(line, "\t.", 2) != 0 && *line != '#')) VECTOR_PUSH(lines, line);
    return lines;
}

static void print_line(char mark, const char *line) {
    bool is_coloured = mark != ' ' && terminal_has_colour(stdout);
    printf("%s%c%s%s\n",
           !is_coloured  ? ""
           : mark == '-' ? "\033[31m"
                         : "\033[32m",
           mark, line, is_coloured ? "\033[m" : "");
}

/* At i * (new.count + 1) + j, the length of the longest common subsequence of what follows lines i and j. */
static uint32_t *common_lengths(Strings old, Strings new) {
    size_t stride = new.count + 1;
    if ((old.count + 1) * stride > MOST_LINE_PAIRS) return nullptr;
    uint32_t *lengths = memset(memory_allocate_raw((old.count + 1) * stride * sizeof(uint32_t)), 0,
                               (old.count + 1) * stride * sizeof(uint32_t));
    FOR_EACH_REVERSED (left, old) {
        FOR_EACH_REVERSED (right, new) {
            uint32_t *here = &lengths[left_index * stride + right_index];
            *here = strcmp(left, right) == 0 ? here[stride + 1] + 1 : here[stride] > here[1] ? here[stride] : here[1];
        }
    }
    return lengths;
}

static void print_difference(Strings old, Strings new) {
    const uint32_t *lengths = common_lengths(old, new);
    size_t stride = new.count + 1;
    for (size_t i = 0, j = 0; i < old.count || j < new.count;) {
        bool has_both = i < old.count && j < new.count;
        if (has_both && strcmp(old.items[i], new.items[j]) == 0) {
            print_line(' ', old.items[i++]);
            j++;
        } else if (has_both ? !lengths || lengths[(i + 1) * stride + j] >= lengths[i * stride + j + 1]
                            : i < old.count) {
            print_line('-', old.items[i++]);
        } else {
            print_line('+', new.items[j++]);
        }
    }
}

void listing_print_differences(const Invocation *invocation, Variants variants) {
    Strings baseline = lines_of(invocation, variants.items[0]);
    for (uint32_t i = 1; i < variants.count; i++) {
        Strings lines = lines_of(invocation, variants.items[i]);
        progress_end();
        printf("%s--- %s\n+++ %s\n", i > 1 ? "\n" : "", variants.items[0].label, variants.items[i].label);
        print_difference(baseline, lines);
    }
}
