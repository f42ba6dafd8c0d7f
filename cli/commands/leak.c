#include "cli/command.h"
#include "cli/failure.h"
#include "cli/output.h"
#include "cli/profile/record.h"
#include "cli/profile/say.h"
#include "cli/profile/verdict.h"
#include "rts/options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A loop that leaks one word a turn shows by then. */
enum { LEAST_STEPS = 50000 };

static size_t peak_bytes(const Recording *recording) { return recording->samples.items[recording->peak].bytes; }

/* A run that showed nothing wrong proves something only if it ended well, and perhaps only if it was long. */
static Verdict flat_if_sound(const Recording *recording, bool must_be_long, const char *reason) {
    if (!recording->has_started) return (Verdict){VERDICT_UNKNOWN, .reason = "the program did not start"};
    if (recording->status)
        return (Verdict){VERDICT_UNKNOWN, .reason = text_format("the program ended with status %d", recording->status)};
    if (must_be_long && recording->steps < LEAST_STEPS)
        return (Verdict){VERDICT_UNKNOWN,
                         .reason =
                             text_format("the run was too short, at %s steps; give it an input that takes %s or more",
                                         say_count(recording->steps), say_count(LEAST_STEPS))};
    return (Verdict){VERDICT_FLAT, .reason = reason};
}

static Verdict too_large(const Recording *recording, const char *reason) {
    Leaks leaks = growth_find_leaks(recording);
    return (Verdict){VERDICT_GROWS, reason, leaks.count ? leaks : growth_find_largest(recording)};
}

static const char *say_peak(const Recording *recording) {
    return text_format("at most %s was live, of %s allocated", say_bytes((double)peak_bytes(recording)),
                       say_bytes((double)recording->clock));
}

static Verdict judge_curve(const Recording *recording) {
    Leaks leaks = growth_find_leaks(recording);
    if (!leaks.count) return flat_if_sound(recording, true, say_peak(recording));
    return (Verdict){VERDICT_GROWS,
                     text_format("%s was live at the peak, of %s allocated", say_bytes((double)peak_bytes(recording)),
                                 say_bytes((double)recording->clock)),
                     leaks};
}

static Verdict judge_bound(const Recording *recording, size_t bound) {
    const char *limit = say_bytes((double)bound);
    if (peak_bytes(recording) <= bound)
        return flat_if_sound(recording, false, text_format("%s; the limit is %s", say_peak(recording), limit));
    return too_large(recording,
                     text_format("%s was live, over the limit of %s", say_bytes((double)peak_bytes(recording)), limit));
}

/* Orders of growth */

typedef struct {
    const char *word;
    double size;
    const Recording *recording;
} Trial;
typedef VECTOR(Trial) Trials;

static Trials parse_sizes(const Invocation *invocation) {
    Trials trials = {};
    for (char *rest = text_format("%s", invocation->sizes), *word, *end; (word = strsep(&rest, ","));) {
        double size = strtod(word, &end);
        if (*end || !isfinite(size) || size <= (trials.count ? VECTOR_LAST(trials).size : 0))
            fail_usage("--sizes takes increasing numbers such as 10000,20000,40000, not %s", invocation->sizes);
        VECTOR_PUSH(trials, (Trial){word, .size = size});
    }
    if (VECTOR_LAST(trials).size < 2 * trials.items[0].size)
        fail_usage("the last of --sizes must be at least twice the first");
    FOR_EACH (argument, invocation->arguments)
        if (strstr(argument, "{}")) return trials;
    fail_usage("--sizes needs {} among the program's arguments");
}

static const char *fill_in(const char *argument, const char *size) {
    const char *hole = strstr(argument, "{}");
    return hole ? text_format("%.*s%s%s", (int)(hole - argument), argument, size, fill_in(hole + 2, size)) : argument;
}

/* Each run reads the same input, if that is a file. */
static const Recording *run_at_size(Invocation invocation, const char *size) {
    invocation.arguments = VECTOR_COPY(invocation.arguments);
    FOR_EACH (argument, invocation.arguments) invocation.arguments.items[argument_index] = fill_in(argument, size);
    off_t position = lseek(STDIN_FILENO, 0, SEEK_CUR);
    const Recording *recording = record_run(&invocation, SITES_AND_STEPS);
    if (position >= 0) lseek(STDIN_FILENO, position, SEEK_SET);
    return recording;
}

/* Samples fall short of a peak by up to a fifth, so that much is no growth. */
static double exponent_between(Trial small, Trial large) {
    enum { NOISE_BYTES = 32 << 10 };
    double before = (double)peak_bytes(small.recording) + 1, after = (double)peak_bytes(large.recording);
    return after < before * 1.25 + NOISE_BYTES ? 0 : log(after / before) / log(large.size / small.size);
}

static const struct Order {
    const char *name;
    double most_exponent;
} orders[] = {{"constant", 0},
              {"less than linear", 0.6},
              {"linear", 1.4},
              {"quadratic", 2.4},
              {"worse than quadratic", INFINITY}};

/* A fixed cost hides growth at small sizes, so the steepest slope up to the largest size counts. */
static const struct Order *order_of(Trials trials) {
    double exponent = 0;
    FOR_EACH (trial, trials)
        if (2 * trial.size <= VECTOR_LAST(trials).size)
            exponent = fmax(exponent, exponent_between(trial, VECTOR_LAST(trials)));
    const struct Order *order = orders;
    while (exponent > order->most_exponent) order++;
    return order;
}

static const struct Order *expected_order(const char *name) {
    if (!name || strcmp(name, "constant") == 0) return &orders[0];
    if (strcmp(name, "linear") != 0) fail_usage("--expect takes constant or linear, not %s", name);
    return &orders[2];
}

static Verdict judge_sizes(const Invocation *invocation, size_t bound, json_t *figures) {
    const struct Order *expected = expected_order(invocation->expectation);
    Trials trials = parse_sizes(invocation);
    json_t *runs = json_array();
    json_object_set_new(figures, "runs", runs);
    FOR_EACH (trial, trials) {
        const Recording *recording = trials.items[trial_index].recording = run_at_size(*invocation, trial.word);
        Verdict alone = judge_bound(recording, bound);
        if (alone.kind != VERDICT_FLAT) return alone;
        fprintf(stderr, "size %s: %s\n", trial.word, say_peak(recording));
        json_array_append_new(
            runs, json_pack("{sf sI}", "size", trial.size, "max_live_bytes", (json_int_t)peak_bytes(recording)));
    }
    const struct Order *order = order_of(trials);
    json_object_set_new(figures, "order", json_string(order->name));
    const char *reason = text_format("the live size is %s, and %s was expected", order->name, expected->name);
    const Recording *largest = VECTOR_LAST(trials).recording;
    return order > expected ? too_large(largest, reason) : flat_if_sound(largest, order == orders, reason);
}

static Verdict judge(Invocation *invocation, json_t *figures) {
    size_t bound = invocation->max_live ? runtime_parse_size(invocation->max_live) : SIZE_MAX;
    if (!bound) fail_usage("--max-live takes a size such as 64M, not %s", invocation->max_live);
    if (invocation->max_live) VECTOR_PUSH(invocation->runtime_words, text_format("--census-bound=%zu", bound));
    if (invocation->sizes) return judge_sizes(invocation, bound, figures);
    if (invocation->expectation) fail_usage("--expect needs --sizes");
    const Recording *recording = record_run(invocation, SITES_AND_STEPS);
    json_object_set_new(figures, "allocated_bytes", json_integer((json_int_t)recording->clock));
    json_object_set_new(figures, "max_live_bytes", json_integer((json_int_t)peak_bytes(recording)));
    return invocation->max_live ? judge_bound(recording, bound) : judge_curve(recording);
}

static int leak(Invocation *invocation) {
    if (invocation->json_path) output_plan(invocation, invocation->json_path);
    json_t *figures = json_object();
    Verdict verdict = judge(invocation, figures);
    verdict_print(stderr, verdict);
    json_t *report = verdict_json(verdict);
    json_object_update(report, figures);
    if (invocation->json_path) output_write_json(invocation->json_path, report, JSON_INDENT(2));
    json_decref(report);
    json_decref(figures);
    return (int)verdict.kind;
}

const Command leak_command = {
    .name = "leak",
    .synopsis = "FILE [ARG...]",
    .summary = "Run as written, and say whether memory grows and why",
    .options = OPTIONS(SOURCE) | OPTIONS(CODE) | OPTIONS(RUN) | OPTIONS(LEAK),
    .operands = TAKES_FILE_AND_ARGUMENTS,
    .is_unoptimised = true,
    .perform = leak,
};
