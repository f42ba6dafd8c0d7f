#include "cli/step/orders.h"

#include "cli/failure.h"
#include "cli/progress.h"
#include "cli/step/graph.h"
#include "cli/system/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_FRAMES = 12, MOST_LISTED_OBJECTS = 50 };

/* Each gives true if the machine is to go on. */
#define ORDER(name) static bool name([[maybe_unused]] Stepper *stepper, [[maybe_unused]] Strings words)

/* Returns false, so that the machine stays. */
[[gnu::format(printf, 1, 2)]] static bool complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    puts(text_format_list(format, arguments));
    va_end(arguments);
    return false;
}

/* 0 unless the whole word is a number. */
static size_t number_in(const char *word) {
    char *end;
    size_t number = strtoull(word, &end, 10);
    return isdigit((unsigned char)*word) && !*end ? number : 0;
}

static size_t count_in(Strings words, size_t usual) {
    if (!words.count) return usual;
    size_t count = number_in(words.items[0]);
    if (!count) complain("`%s` is not a number above 0", words.items[0]);
    return count;
}

/* `go` and `Main.sum.go` both name Main.sum.go~2. */
static bool names(const char *word, const char *name) {
    size_t length = strlen(word);
    for (const char *at = name; (at = strstr(at, word)); at++)
        if ((at == name || at[-1] == '.') && (!at[length] || at[length] == '~')) return true;
    return false;
}

/* Going on */

static bool go_on(Stepper *stepper, size_t stops, size_t deepest) {
    stepper->stops_left = stops;
    stepper->deepest = deepest;
    return true;
}

ORDER(step) {
    size_t count = count_in(words, 1);
    return count && go_on(stepper, count, SIZE_MAX);
}

ORDER(next) {
    size_t count = count_in(words, 1);
    return count && go_on(stepper, count, stepper->watch.frame_count);
}

ORDER(finish) {
    if (!stepper->watch.frame_count) return complain("the stack is empty");
    return go_on(stepper, 1, stepper->watch.frame_count - 1);
}

ORDER(resume) { return go_on(stepper, 0, 0); }

ORDER(quit) { exit(STATUS_SUCCESS); }

/* Breakpoints */

static bool is_on_line(const StepSite *site, const char *file, size_t line) {
    const Source *source = site->span.source;
    if (!source) return false;
    bool is_in_file =
        *file ? !strcmp(file, source->path) || !strcmp(file, path_name(source->path)) : !source->is_library;
    return is_in_file && span_position(site->span).line == line;
}

static bool is_start_of(const StepSite *site, const char *name) {
    return (site->kind == SITE_FUNCTION || site->kind == SITE_THUNK) && names(name, site->qualified_name);
}

static bool list_breakpoints(const Stepper *stepper) {
    FOR_EACH (breakpoint, stepper->breakpoints)
        if (breakpoint.is_at) printf("breakpoint %u, at %s\n", breakpoint_index + 1, breakpoint.place);
    return false;
}

/* A name means the user's own bindings, if there are any of that name. */
ORDER(add_breakpoint) {
    if (!words.count) return list_breakpoints(stepper);
    const char *place = words.items[0], *colon = strrchr(place, ':');
    const char *file = colon ? text_copy(place, (size_t)(colon - place)) : "";
    size_t line = number_in(colon ? colon + 1 : place);
    StepSites sites = stepper->viewer.sites;
    bool *is_at = NEW_ARRAY(bool, sites.count), is_found = false, is_users = false;
    FOR_EACH (site, sites) is_users |= !line && site->is_users && is_start_of(site, place);
    FOR_EACH (site, sites)
        is_found |= is_at[site_index] =
            line ? is_on_line(site, file, line) : site->is_users == is_users && is_start_of(site, place);
    if (!is_found) return complain("no code is at %s; the optimiser may have removed it, which -O0 prevents", place);
    VECTOR_PUSH(stepper->breakpoints, (Breakpoint){place, is_at, line != 0});
    printf("breakpoint %u, at %s\n", stepper->breakpoints.count, place);
    return false;
}

ORDER(delete_breakpoint) {
    size_t number = words.count ? number_in(words.items[0]) : 0;
    if (words.count && (!number || number > stepper->breakpoints.count))
        return complain("there is no breakpoint %s", words.items[0]);
    FOR_INDEX (i, stepper->breakpoints)
        if (!number || number == i + 1) stepper->breakpoints.items[i].is_at = nullptr;
    return false;
}

/* Looking */

static RootGroups stack_roots(const Stepper *stepper, size_t most_frames) {
    const Viewer *viewer = &stepper->viewer;
    RootGroups groups = VECTOR_OF(RootGroups, {"variables", moment_variables(viewer, &stepper->moment)});
    for (size_t depth = 0; depth < stepper->watch.frame_count && depth < most_frames; depth++)
        VECTOR_PUSH(groups, (RootGroup){text_format("#%zu %s", depth, moment_frame_title(viewer, depth)),
                                        moment_frame_variables(viewer, depth)});
    return groups;
}

/* The innermost first: variables, then those of the frames, then constants. */
static Slots named_values(const Stepper *stepper) {
    Slots all = moment_variables(&stepper->viewer, &stepper->moment);
    for (size_t depth = 0; depth < stepper->watch.frame_count; depth++) {
        Slots variables = moment_frame_variables(&stepper->viewer, depth);
        VECTOR_APPEND(all, variables);
    }
    for (uint32_t i = 0; i < stepper->program->constant_count; i++)
        VECTOR_PUSH(
            all, (Slot){value_layout(stepper->program->stubs[i])->origin.name, REP_LAZY, stepper->watch.constants[i]});
    return all;
}

static bool find_value(const Stepper *stepper, const char *word, Slot *found) {
    size_t number = *word == '@' ? number_in(text_copy(word + 1, strcspn(word + 1, "+"))) : 0;
    if (number && number <= words_count(&stepper->watch.held)) {
        *found = (Slot){word, REP_LAZY, stepper->watch.held.items[number - 1]};
        return true;
    }
    Slots candidates = named_values(stepper);
    for (int is_exact = 1; is_exact >= 0; is_exact--) {
        FOR_EACH (candidate, candidates) {
            *found = candidate;
            if (is_exact ? !strcmp(word, candidate.name) : names(word, candidate.name)) return true;
        }
    }
    return complain("nothing is called `%s` here; a variable is dropped after its last use", word);
}

/* The values that the words name; or with none, the variables and the stack. */
static bool find_roots(const Stepper *stepper, Strings words, RootGroups *roots) {
    *roots = words.count ? VECTOR_OF(RootGroups, {.title = "values"}) : stack_roots(stepper, USUAL_FRAMES);
    FOR_EACH (word, words) {
        Slot value = {};
        if (!find_value(stepper, word, &value)) return false;
        VECTOR_PUSH(roots->items[0].variables, value);
    }
    return true;
}

ORDER(where) {
    moment_print(stdout, &stepper->viewer, &stepper->moment);
    return false;
}

ORDER(show_stack) {
    size_t count = count_in(words, USUAL_FRAMES);
    if (count) moment_print_stack(stdout, &stepper->viewer, count);
    return false;
}

ORDER(show_variables) {
    Slots variables = moment_variables(&stepper->viewer, &stepper->moment);
    FOR_EACH (variable, variables) printf("%s = %s\n", variable.name, viewer_summary(&stepper->viewer, variable));
    return false;
}

ORDER(print_values) {
    RootGroups roots;
    if (!find_roots(stepper, words, &roots)) return false;
    FOR_EACH (value, roots.items[0].variables)
        printf("%s = %s\n", value.name, viewer_expression(&stepper->viewer, value));
    return false;
}

ORDER(show_heap) {
    RootGroups roots;
    if (!find_roots(stepper, words, &roots)) return false;
    Slots values = {};
    FOR_EACH (group, roots) VECTOR_APPEND(values, group.variables);
    Slots objects = viewer_reachable(&stepper->viewer, values, MOST_LISTED_OBJECTS + 1);
    FOR_EACH (object, objects)
        puts(object_index < MOST_LISTED_OBJECTS ? viewer_summary(&stepper->viewer, object) : "and more");
    return false;
}

ORDER(draw) {
    const char *path = words.count && graph_knows_format(VECTOR_LAST(words)) ? VECTOR_POP(words) : "heap.svg";
    RootGroups roots;
    if (!find_roots(stepper, words, &roots)) return false;
    const char *wrong = graph_write(&stepper->viewer, roots, path);
    progress_end();
    puts(wrong ? wrong : text_format("wrote %s", path));
    return false;
}

/* The table */

ORDER(help);

/* An abbreviation means the first that it fits. */
static const struct {
    const char *name, *operands, *help;
    bool (*obey)(Stepper *, Strings);
} orders[] = {
    {"step", "[N]", "Make N transitions", step},
    {"next", "[N]", "The same, but pass over calls and thunks", next},
    {"finish", "", "Run until the top frame is popped", finish},
    {"continue", "", "Run to a breakpoint, or to the end", resume},
    {"break", "[NAME | [FILE:]LINE]", "Stop there; or list the breakpoints", add_breakpoint},
    {"delete", "[N]", "Remove a breakpoint, or all", delete_breakpoint},
    {"where", "", "Show this transition again", where},
    {"locals", "", "Show the variables that are still needed", show_variables},
    {"stack", "[N]", "Show the top N frames", show_stack},
    {"print", "[VALUE...]", "Show values without forcing them; _ is a thunk", print_values},
    {"heap", "[VALUE...]", "List the objects that they, or the stack, reach", show_heap},
    {"graph", "[VALUE...] [FILE]", "Draw those in FILE: .svg, .png, .pdf or .dot", draw},
    {"help", "", "Show this", help},
    {"quit", "", "End the program", quit},
};

ORDER(help) {
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        printf("  %-8s %-21s %s\n", orders[i].name, orders[i].operands, orders[i].help);
    puts(
        "A VALUE is a variable, a top-level constant, or an object's number such as @3. @3+2 points at it with tag 2.\n"
        "Any start of a command will do, and an empty line repeats the last step or next.");
    return false;
}

static Strings split(const char *line) {
    Strings words = {};
    for (size_t length; line += strspn(line, " \t\r"), (length = strcspn(line, " \t\r")); line += length)
        VECTOR_PUSH(words, text_copy(line, length));
    return words;
}

bool orders_obey(Stepper *stepper, const char *line) {
    Strings words = split(line);
    if (!words.count) words = VECTOR_OF(Strings, stepper->repeated);
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        if (strncmp(orders[i].name, words.items[0], strlen(words.items[0])) != 0) continue;
        if (orders[i].obey == step || orders[i].obey == next) stepper->repeated = orders[i].name;
        return orders[i].obey(stepper, VECTOR_SLICE(words, 1, words.count));
    }
    return complain("there is no command `%s`; try `help`", words.items[0]);
}
