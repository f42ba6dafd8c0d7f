#include "cli/profile/hp.h"

#include "cli/profile/say.h"
#include "core/compiler.h"

#include <ctype.h>
#include <string.h>
#include <time.h>
#include <utf8proc.h>

enum { MOST_BANDS = 500 };

static bool is_keyword(const char *label) {
    static const char *const keywords[] = {"JOB",  "DATE",         "SAMPLE_UNIT", "VALUE_UNIT",
                                           "MARK", "BEGIN_SAMPLE", "END_SAMPLE"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (strncmp(label, keywords[i], strlen(keywords[i])) == 0) return true;
    return false;
}

/* Readers split at white space, and tell a number, a string or a keyword by how it starts. */
static const char *as_label(const char *label) {
    Text text = {};
    if (isdigit((unsigned char)*label) || *label == '"' || is_keyword(label)) text_append(&text, "_");
    for (size_t length; *label; label += length) {
        int32_t point;
        length = (size_t)utf8proc_iterate((const uint8_t *)label, -1, &point);
        bool is_space = point <= ' ' || *utf8proc_category_string(point) == 'Z';
        is_space ? text_append(&text, "_") : text_append_bytes(&text, label, length);
    }
    return text_string(&text);
}

static const char *as_string(const char *job) {
    char *text = text_format("%s", say_printable(job));
    for (char *at = text; (at = strpbrk(at, "\"\\\n")); at++) *at = '\'';
    return text;
}

static const char *today() {
    char date[64];
    struct tm parts;
    return text_copy(date,
                     strftime(date, sizeof date, "%a %b %e %H:%M %Y", localtime_r(&(time_t){time(nullptr)}, &parts)));
}

static double megabytes(size_t clock) { return (double)clock / (1 << 20); }

Text hp_format(const Recording *recording, const Breakdown *breakdown, const char *job) {
    Text out = {};
    text_print(&out, "JOB \"%s\"\nDATE \"%s\"\nSAMPLE_UNIT \"MB allocated\"\nVALUE_UNIT \"bytes\"\n", as_string(job),
               today());
    Bands bands = breakdown_bands(breakdown, recording, MOST_BANDS);
    Strings labels = {};
    FOR_EACH (band, bands) VECTOR_PUSH(labels, as_label(band->label));
    FOR_EACH (sample, recording->samples) {
        text_print(&out, "BEGIN_SAMPLE %.6f\n", megabytes(sample.clock));
        FOR_EACH (band, bands)
            if (band->bytes[sample_index])
                text_print(&out, "%s\t%zu\n", labels.items[band_index], band->bytes[sample_index]);
        text_print(&out, "END_SAMPLE %.6f\n", megabytes(sample.clock));
    }
    double end = megabytes(recording->clock);
    if (recording->has_ended) text_print(&out, "BEGIN_SAMPLE %.6f\nEND_SAMPLE %.6f\n", end, end);
    return out;
}
