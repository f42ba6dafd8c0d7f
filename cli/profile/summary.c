#include "cli/profile/summary.h"

#include "cli/profile/retention.h"
#include "cli/profile/say.h"

#include <stdlib.h>

enum { CHART_COLUMNS = 64, CHART_ROWS = 6, MOST_BANDS = 6, AXIS_WIDTH = 9 };

static size_t bytes_at(const Recording *recording, double clock) {
    const Sample *after = recording->samples.items + 1;
    while (after < &VECTOR_LAST(recording->samples) && (double)after->clock < clock) after++;
    const Sample *before = after - 1;
    if ((double)after->clock <= clock) return after->bytes;
    double share = (clock - (double)before->clock) / (double)(after->clock - before->clock);
    return (size_t)((double)before->bytes * (1 - share) + (double)after->bytes * share);
}

static void print_chart(FILE *out, const Recording *recording) {
    const Sample *peak = &recording->samples.items[recording->peak];
    double width = (double)VECTOR_LAST(recording->samples).clock / CHART_COLUMNS;
    for (int row = CHART_ROWS - 1; row >= 0; row--) {
        fprintf(out, "%*s |", AXIS_WIDTH, row == CHART_ROWS - 1 ? say_bytes((double)peak->bytes) : "");
        for (int column = 0, spaces = 0; column < CHART_COLUMNS; column++) {
            bool has_peak = column == (int)(((double)peak->clock - 1) / width);
            size_t bytes = has_peak ? peak->bytes : bytes_at(recording, (column + 0.5) * width);
            double filled = (double)bytes / (double)peak->bytes * CHART_ROWS - row;
            if (filled > 0.25) fprintf(out, "%*c", spaces + 1, filled > 0.75 ? '#' : '.');
            spaces = filled > 0.25 ? 0 : spaces + 1;
        }
        fputc('\n', out);
    }
    fprintf(out, "%*s  0%*s allocated\n\n", AXIS_WIDTH, "", CHART_COLUMNS - 11, say_bytes(width * CHART_COLUMNS));
}

/* By their size at the peak, which is not the order in which they come. */
static void print_bands(FILE *out, const Recording *recording, const Breakdown *breakdown) {
    Bands bands = breakdown_bands(breakdown, recording, UINT32_MAX);
    uint32_t peak = recording->peak;
    size_t total = recording->samples.items[peak].bytes;
    fprintf(out, "At the peak, by %s:\n", breakdown->name);
    for (uint32_t shown = 0; shown < MOST_BANDS && bands.count; shown++) {
        Band **largest = bands.items;
        FOR_INDEX (i, bands)
            if (bands.items[i]->bytes[peak] > (*largest)->bytes[peak]) largest = &bands.items[i];
        double bytes = (double)(*largest)->bytes[peak], percent = 100 * bytes / (double)total;
        if (shown && percent < 0.5) break;
        fprintf(out, "%*s %3.0f%%  %s\n", AXIS_WIDTH, say_bytes(bytes), percent, (*largest)->label);
        *largest = VECTOR_POP(bands);
    }
}

static void print_process_memory(FILE *out, const Recording *recording) {
    fputs(say_paragraph("", text_format("The process took %s. Besides what is live, that holds the nursery (%s at the "
                                        "end), garbage not yet collected, the collector's copy of the live heap, and "
                                        "code. Two to four times the live size, plus those, is usual.",
                                        say_bytes((double)recording->process_bytes),
                                        say_bytes((double)recording->nursery_bytes))),
          out);
}

void summary_print(FILE *out, const Recording *recording, const Breakdown *breakdown, const json_t *baseline) {
    const Sample *peak = &recording->samples.items[recording->peak];
    if (!peak->bytes) {
        fprintf(out, "\nThe program allocated %s, too little for a census.\n", say_bytes((double)recording->clock));
    } else {
        fprintf(out, "\nAt most %s was live, of %s allocated, in %s censuses.\n\n", say_bytes((double)peak->bytes),
                say_bytes((double)recording->clock), say_count(recording->census_count));
        print_chart(out, recording);
        print_bands(out, recording, breakdown);
        fputs("The largest part is kept alive by:\n", out);
        retention_print(out, retention_largest(peak, 1).items[0]);
        fputc('\n', out);
    }
    if (baseline)
        fprintf(out, "Before, at most %s was live, of %s allocated.\n",
                say_bytes(json_number_value(json_object_get(baseline, "max_live_bytes"))),
                say_bytes(json_number_value(json_object_get(baseline, "allocated_bytes"))));
    if (recording->has_ended) print_process_memory(out, recording);
}
