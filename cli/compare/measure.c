#include "cli/compare/measure.h"

#include "cli/compare/trial.h"
#include "cli/failure.h"
#include "cli/native/executable.h"
#include "cli/pipeline.h"
#include "cli/progress.h"
#include "cli/system/files.h"
#include "rts/counters.h"

#include <ctype.h>
#include <dirent.h>
#include <elf.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SHOWN_BYTES = 2000 };

/* The programs */

/* A name in capitals is a module's, unless it is Main. */
static int is_program(const struct dirent *entry) {
    static const char *const suffixes[] = {".hs", ".lhs", ".core", ".stg"};
    const char *name = entry->d_name;
    if (*name == '.' || (isupper((unsigned char)*name) && strcmp(path_stem(name), "Main") != 0)) return false;
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (strcmp(path_suffix(name), suffixes[i]) == 0) return true;
    return false;
}

static Subject subject_in(const char *folder, const char *name, Strings usual_arguments) {
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    const char *stem = text_format("%s%s%s", folder, slash, path_stem(name));
    Subject subject = {text_format("%s%s", stem, path_suffix(name)), .arguments = usual_arguments};
    Text arguments = {};
    file_read(text_format("%s.stdin", stem), &subject.input);
    if (!file_read(text_format("%s.args", stem), &arguments)) return subject;
    subject.arguments = (Strings){};
    char *rest = text_format("%s", text_string(&arguments));
    for (const char *word; (word = strtok_r(rest, " \t\r\n", &rest));) VECTOR_PUSH(subject.arguments, word);
    return subject;
}

static void find_subjects(Comparison *comparison) {
    const Invocation *invocation = comparison->invocation;
    struct dirent **entries;
    int count = scandir(invocation->file, &entries, is_program, alphasort);
    if (count < 0) {
        VECTOR_PUSH(comparison->subjects,
                    (Subject){invocation->file, invocation->arguments, .takes_our_input = !isatty(STDIN_FILENO)});
        return;
    }
    for (int i = 0; i < count; i++) {
        VECTOR_PUSH(comparison->subjects, subject_in(invocation->file, entries[i]->d_name, invocation->arguments));
        free(entries[i]);
    }
    free(entries);
    if (!count) fail("there are no programs in %s", invocation->file);
}

/* Building */

static double code_bytes(const char *executable) {
    Text file = {};
    if (!file_read(executable, &file)) fail("cannot read %s: %s", executable, strerror(errno));
    const Elf64_Ehdr *header = (const Elf64_Ehdr *)file.bytes;
    const Elf64_Shdr *sections = (const Elf64_Shdr *)(file.bytes + header->e_shoff);
    size_t bytes = 0;
    for (size_t i = 0; i < header->e_shnum; i++)
        if (sections[i].sh_flags & SHF_EXECINSTR) bytes += sections[i].sh_size;
    return (double)bytes;
}

/* Running */

typedef struct {
    const Comparison *comparison;
    Subject *subject;
    Trial expected; /* the first run */
    uint32_t runs;
} Series;

static const char *describe_ending(int status) {
    return WIFSIGNALED(status) ? text_format("a signal (%s)", strsignal(WTERMSIG(status)))
                               : text_format("status %d", WEXITSTATUS(status));
}

/* Null if there is none. */
static const char *describe_difference(const Trial *expected, const Trial *actual) {
    if (expected->status != actual->status)
        return text_format("it ends with %s, not %s", describe_ending(actual->status),
                           describe_ending(expected->status));
    const Text *left = &expected->output, *right = &actual->output;
    size_t same = 0, line = 1;
    for (; same < left->length && same < right->length && left->bytes[same] == right->bytes[same]; same++)
        line += left->bytes[same] == '\n';
    return same == left->length && same == right->length ? nullptr
                                                         : text_format("its output differs at line %zu", line);
}

static const char *last_words(const Trial *trial) {
    size_t length = trial->errors.length;
    while (length && trial->errors.bytes[length - 1] == '\n') length--;
    return length ? text_format("\n%.*s", (int)(length < MOST_SHOWN_BYTES ? length : MOST_SHOWN_BYTES),
                                trial->errors.bytes)
                  : "";
}

static void check_trial(Series *series, Variant variant, const Trial *trial) {
    const char *name = series->subject->name, *baseline = series->comparison->variants.items[0].label;
    if (series->runs == 1) series->expected = *trial;
    const char *difference = describe_difference(&series->expected, trial);
    if (difference && variant.label == baseline)
        fail("%s does not do the same each time under %s: %s%s", name, baseline, difference, last_words(trial));
    if (difference)
        fail("under %s, %s disagrees with %s: %s%s", variant.label, name, baseline, difference, last_words(trial));
    if (!trial->report)
        fail("%s ended with %s and no report%s", name, describe_ending(trial->status), last_words(trial));
    if (series->runs > 1 || !trial->status) return;
    progress_end();
    fprintf(stderr, "whnf: note: %s ends with %s%s\n", name, describe_ending(trial->status), last_words(trial));
}

/* Returns the report. */
static json_t *run_variant(Series *series, Variant variant, bool counts) {
    const Comparison *comparison = series->comparison;
    progress_show("%s, run %u of %u", path_name(series->subject->name), ++series->runs,
                  comparison->variants.count * (comparison->rounds + 1) + 1);
    Trial trial = trial_run(variant_options(comparison->invocation, variant, counts), series->subject);
    check_trial(series, variant, &trial);
    return trial.report;
}

/* Builds the timed executable too, which its runs will find in the cache. */
static void count_variant(Series *series, Variant variant, Measurement *measurement) {
    const Invocation *invocation = series->comparison->invocation;
    json_t *report = run_variant(series, variant, true);
    if (!invocation->interprets) {
        const char *path =
            executable_obtain(variant_invocation(invocation, variant, false, series->subject->name), true);
        json_object_set_new(report, "code_bytes", json_real(code_bytes(path)));
    }
    FOR_EACH (key, series->comparison->keys)
        VECTOR_PUSH(measurement->figures, json_number_value(json_object_get(report, key)));
    json_decref(report);
}

/* The baseline runs first and once more than the rest, so that a program whose output varies by itself is not
 * blamed on a convention. Each round starts with another variant, so that a drift in the machine's speed favours none.
 */
static void measure_subject(const Comparison *comparison, Subject *subject) {
    Variants variants = comparison->variants;
    Series series = {comparison, .subject = subject};
    subject->measurements = NEW_ARRAY(Measurement, variants.count);
    Invocation *rehearsal = variant_invocation(comparison->invocation, variants.items[0], false, subject->name);
    rehearsal->outputs = comparison->invocation->outputs;
    pipeline_run(rehearsal, STAGE_STG, nullptr);
    json_decref(run_variant(&series, variants.items[0], false));
    FOR_INDEX (i, variants) count_variant(&series, variants.items[i], &subject->measurements[i]);
    for (uint32_t round = 0; round < comparison->rounds; round++) {
        FOR_INDEX (i, variants) {
            uint32_t turn = (i + round) % variants.count;
            json_t *report = run_variant(&series, variants.items[turn], false);
            VECTOR_PUSH(subject->measurements[turn].seconds,
                        json_number_value(json_object_get(report, "processor_seconds")));
            json_decref(report);
        }
    }
}

/* Means */

/* Anything below `least` counts as that, since one zero would make the whole mean zero. */
static void multiply_into(Numbers *mean, Numbers numbers, double least, uint32_t count) {
    FOR_EACH (number, numbers) {
        if (mean->count <= number_index) VECTOR_PUSH(*mean, 1);
        mean->items[number_index] *= pow(fmax(number, least), 1.0 / count);
    }
}

static Subject geometric_mean(const Comparison *comparison) {
    Subject mean = {"geometric mean", .measurements = NEW_ARRAY(Measurement, comparison->variants.count)};
    FOR_EACH (subject, comparison->subjects) {
        FOR_INDEX (i, comparison->variants) {
            multiply_into(&mean.measurements[i].seconds, subject.measurements[i].seconds, 1e-6,
                          comparison->subjects.count);
            multiply_into(&mean.measurements[i].figures, subject.measurements[i].figures, 1,
                          comparison->subjects.count);
        }
    }
    return mean;
}

Comparison *measure_comparison(const Invocation *invocation, Variants variants, uint32_t rounds) {
    Comparison *comparison = MAKE(Comparison, invocation, variants, .rounds = rounds);
    if (!invocation->interprets) VECTOR_PUSH(comparison->keys, "code_bytes");
    VECTOR_PUSH(comparison->keys, "allocated_bytes");
    VECTOR_PUSH(comparison->keys, "max_live_bytes");
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) VECTOR_PUSH(comparison->keys, counter_key(counter));
    find_subjects(comparison);
    FOR_INDEX (i, comparison->subjects) measure_subject(comparison, &comparison->subjects.items[i]);
    if (comparison->subjects.count > 1) VECTOR_PUSH(comparison->subjects, geometric_mean(comparison));
    progress_end();
    return comparison;
}
