#include "cli/step/moment.h"

#include "core/support/text.h"

#include <string.h>

typedef struct {
    const char *name, *meaning;
} Rule;

/* Variables and frames */

static Slots slots_from(const Watch *watch, size_t first, const StepSite *site, uint32_t count) {
    Slots slots = {};
    for (uint32_t i = 0; i < count; i++) {
        StepVariable variable = site->variables.items[i];
        const Words *words = rep_kind_is_value(variable.rep) ? &watch->values : &watch->raw_words;
        VECTOR_PUSH(slots, (Slot){variable.name, variable.rep, words->items[first + i]});
    }
    return slots;
}

Slots moment_variables(const Viewer *viewer, const Moment *moment) {
    if (moment->update) return slots_from(viewer->watch, moment->update->first, moment->site, 1);
    return slots_from(viewer->watch, viewer->watch->first, moment->site, moment->site->variables.count);
}

static const WatchFrame *frame_at(const Viewer *viewer, size_t depth) {
    return &viewer->watch->frames[viewer->watch->frame_count - 1 - depth];
}

Slots moment_frame_variables(const Viewer *viewer, size_t depth) {
    const WatchFrame *frame = frame_at(viewer, depth);
    const StepSite *site = viewer->sites.items[frame->site];
    return slots_from(viewer->watch, frame->first, site, site->kept);
}

const char *moment_frame_title(const Viewer *viewer, size_t depth) {
    const WatchFrame *frame = frame_at(viewer, depth);
    const StepSite *site = viewer->sites.items[frame->site];
    return frame->kind == FRAME_UPDATE ? text_format("update %s", site->name) : site->text;
}

/* Rules */

static Rule entry_rule(Value value) {
    if (value_is_evaluated(value)) return (Rule){"TAGGED", "the tag shows a value, so nothing is entered"};
    if (watch_resolve(value) != value) return (Rule){"INDIRECT", "follows what an updated thunk became"};
    return (Rule){"ENTER", "the tag is 0, so the object is entered"};
}

static Rule call_rule(Value function, uint32_t count) {
    function = watch_resolve(function);
    if (!value_is_evaluated(function)) return (Rule){"TCALL", "evaluates the function, while its arguments wait"};
    ObjectKind kind = value_is_immediate(function) ? OBJECT_CONSTRUCTOR : value_layout(function)->kind;
    if (kind == OBJECT_PARTIAL) return (Rule){"PCALL", "adds the arguments to those of a partial application"};
    if (kind != OBJECT_FUNCTION && kind != OBJECT_INNER) return (Rule){"STUCK", "this is not a function"};
    if (count < value_layout(function)->arity) return (Rule){"PAP", "too few arguments make a partial application"};
    if (count > value_layout(function)->arity)
        return (Rule){"CALLK", "too many arguments: the rest wait for the result"};
    return (Rule){"EXACT", "an unknown function gets just its arguments"};
}

static Rule step_rule(const StepSite *site, Slots variables) {
    Value subject = site->subject < 0 ? immediate_from_word(0) : variables.items[site->subject].word;
    if (site->step == STG_ENTER) return entry_rule(subject);
    if (site->is_known_call) return (Rule){"KNOWNCALL", "goes straight to a known function"};
    if (site->step == STG_APPLY) return call_rule(subject, site->argument_count);
    if (site->step == STG_PRIMOP) return (Rule){"PRIMOP", "runs a primitive"};
    return site->step == STG_JUMP ? (Rule){"JUMP", "goes to a join point"} : (Rule){"RET", "returns to the top frame"};
}

static Rule alternative_rule(const StepSite *site) {
    if (site->match != MATCH_DEFAULT) return (Rule){"CASECON", "the result chooses an alternative"};
    return site->step == STG_PRIMOP ? (Rule){"PRIMOP", "a primitive has given its result"}
                                    : (Rule){"CASEANY", "binds the result"};
}

static Rule update_rule(Value thunk) {
    if (value_is_evaluated(thunk) || watch_resolve(thunk) != thunk)
        return (Rule){"UPDATE", "pops the update frame, and overwrites the thunk"};
    return (Rule){"RAISE", "an exception pops the update frame, and the thunk will raise it again"};
}

static Rule rule_of(const Moment *moment, Slots variables) {
    if (moment->update) return update_rule(variables.count ? variables.items[0].word : 0);
    switch (moment->site->kind) {
    case SITE_FUNCTION: return (Rule){"BIND", "a function starts, with its parameters bound"};
    case SITE_THUNK: return (Rule){"THUNK", "the thunk becomes a black hole, and pushes its update frame"};
    case SITE_LET: return (Rule){"LET", "allocates"};
    case SITE_STEP: return step_rule(moment->site, variables);
    case SITE_ALTERNATIVE: return alternative_rule(moment->site);
    }
    INTERNAL_ERROR("corrupt site kind %d", (int)moment->site->kind);
}

/* Printing */

static const char *text_of(const Moment *moment) {
    return moment->update ? text_format("update %s", moment->site->name) : moment->site->text;
}

void moment_print(FILE *out, Viewer *viewer, const Moment *moment) {
    const StepSite *site = moment->site;
    Slots variables = moment_variables(viewer, moment);
    Rule rule = rule_of(moment, variables);
    fprintf(out, "[%zu] %s in %s: %s\n", moment->number, rule.name, site->owner, rule.meaning);
    if (site->span.source) {
        const char *line = source_line(site->span.source, span_position(site->span).line);
        fprintf(out, "  %s | %.200s\n", viewer_place(site), line + strspn(line, " \t"));
    }
    fprintf(out, "  %s\n", text_of(moment));
    FOR_EACH (variable, variables)
        if (site->variables.items[variable_index].is_involved)
            fprintf(out, "    %s = %s\n", variable.name, viewer_summary(viewer, variable));
}

void moment_log(FILE *out, Viewer *viewer, const Moment *moment) {
    Slots variables = moment_variables(viewer, moment);
    Text line = {};
    text_print(&line, "%6zu %3zu %-9s %s  %s", moment->number, viewer->watch->frame_count,
               rule_of(moment, variables).name, viewer_place(moment->site), text_of(moment));
    int shown = 0;
    FOR_EACH (variable, variables)
        if (moment->site->variables.items[variable_index].is_involved)
            text_print(&line, "%s %s = %s", shown++ ? ";" : "  --", variable.name, viewer_summary(viewer, variable));
    fprintf(out, "%s\n", text_string(&line));
}

void moment_print_stack(FILE *out, Viewer *viewer, size_t most_frames) {
    size_t count = viewer->watch->frame_count;
    for (size_t depth = 0; depth < count && depth < most_frames; depth++) {
        const StepSite *site = viewer->sites.items[frame_at(viewer, depth)->site];
        fprintf(out, "#%zu %s  (%s)\n", depth, moment_frame_title(viewer, depth), viewer_place(site));
        Slots variables = moment_frame_variables(viewer, depth);
        FOR_EACH (variable, variables) fprintf(out, "     %s = %s\n", variable.name, viewer_summary(viewer, variable));
    }
    if (count > most_frames) fprintf(out, "and %zu more frames\n", count - most_frames);
    if (!count) fputs("the stack is empty\n", out);
}
