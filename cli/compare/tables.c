#include "cli/compare/tables.h"

#include "cli/compare/timing.h"
#include "cli/system/files.h"

#include <math.h>
#include <string.h>

enum { BAR_COLUMNS = 24, MOST_COLUMNS = 110 };

typedef struct {
    VECTOR(Strings) rows;    /* the headings first */
    uint32_t number_columns; /* those after the first, which are set to the right; any others are text */
} Table;

/* Layout */

static size_t width_of(const char *cell) {
    size_t width = 0;
    for (; *cell; cell++) width += (*cell & 0xC0) != 0x80;
    return width;
}

static size_t column_width(const Table *table, uint32_t column) {
    size_t width = 0;
    FOR_EACH (row, table->rows)
        if (width_of(row.items[column]) > width) width = width_of(row.items[column]);
    return width;
}

static void print_columns(Text *out, const Table *table, uint32_t from, uint32_t to) {
    FOR_EACH (row, table->rows) {
        for (uint32_t i = 0; i < to; i = i ? i + 1 : from) {
            int padding = (int)(column_width(table, i) - width_of(row.items[i]));
            bool is_number = i && i <= table->number_columns;
            text_print(out, "%s%*s%s%*s", i ? "  " : "", is_number ? padding : 0, "", row.items[i],
                       is_number ? 0 : padding, "");
        }
        while (out->bytes[out->length - 1] == ' ') out->length--;
        text_append(out, "\n");
    }
    text_append(out, "\n");
}

/* Numbers that do not fit in the line go on in a further table, after the first column again. */
static void print_aligned(Text *out, const Table *table) {
    uint32_t count = table->rows.items[0].count;
    for (uint32_t from = 1, to; from < count; from = to) {
        size_t width = column_width(table, 0) + 2 + column_width(table, from);
        for (to = from + 1; to < count; to++)
            if ((width += 2 + column_width(table, to)) > MOST_COLUMNS && table->number_columns == count - 1) break;
        print_columns(out, table, from, to);
    }
}

static void print_markdown(Text *out, const Table *table) {
    FOR_EACH (row, table->rows) {
        FOR_EACH (cell, row) {
            text_append(out, "| ");
            for (; *cell; cell++)
                text_print(out, strchr("\\|`*_<[&", *cell) ? "\\%c" : "%c", *cell == '\n' ? ' ' : *cell);
            text_append(out, " ");
        }
        text_append(out, "|\n");
        if (row_index) continue;
        FOR_INDEX (i, row) text_append(out, i && i <= table->number_columns ? "|--:" : "|---");
        text_append(out, "|\n");
    }
    text_append(out, "\n");
}

/* Cells */

static const char *grouped(unsigned long long number) {
    return number < 1000 ? text_format("%llu", number)
                         : text_format("%s,%03llu", grouped(number / 1000), number % 1000);
}

static const char *milliseconds(double seconds) { return text_format("%.1f", 1000 * seconds); }

static const char *change(Timing timing) { return text_format("%+.1f%%", 100 * (timing.ratio - 1)); }

static const char *bar(double share) {
    static const char *const eighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    long length = lround(share * BAR_COLUMNS * 8);
    Text text = {};
    for (long i = 0; i < length / 8; i++) text_append(&text, "█");
    text_append(&text, eighths[length % 8]);
    return text_string(&text);
}

static Timing timing_at(const Subject *subject, uint32_t variant) {
    return timing_of(subject->measurements[variant].seconds, subject->measurements[0].seconds);
}

/* Tables */

static Table table_of_times(const Comparison *comparison, const Subject *subject, bool has_bars) {
    Table table = {.number_columns = 3};
    VECTOR_PUSH(table.rows, VECTOR_OF(Strings, path_name(subject->name), "median ms", "least to most", "change", ""));
    if (has_bars) VECTOR_PUSH(VECTOR_LAST(table.rows), "");
    double longest = 0;
    FOR_INDEX (i, comparison->variants) longest = fmax(longest, timing_at(subject, i).median);
    FOR_EACH (variant, comparison->variants) {
        Timing timing = timing_at(subject, variant_index);
        const char *verdict = timing.is_within_noise ? "within the noise" : timing.ratio > 1 ? "slower" : "faster";
        VECTOR_PUSH(table.rows,
                    VECTOR_OF(Strings, variant.label, milliseconds(timing.median),
                              text_format("%s to %s", milliseconds(timing.least), milliseconds(timing.most)),
                              variant_index ? change(timing) : "", variant_index ? verdict : ""));
        if (has_bars) VECTOR_PUSH(VECTOR_LAST(table.rows), bar(longest > 0 ? timing.median / longest : 0));
    }
    return table;
}

static Table table_by_variant(const Comparison *comparison, const char *heading) {
    Table table = {.number_columns = comparison->variants.count};
    VECTOR_PUSH(table.rows, VECTOR_OF(Strings, heading));
    FOR_EACH (variant, comparison->variants) VECTOR_PUSH(VECTOR_LAST(table.rows), variant.label);
    return table;
}

/* Leaves out what never happened. A mean counts each zero as one. */
static Table table_of_figures(const Comparison *comparison, const Subject *subject) {
    Table table = table_by_variant(comparison, path_name(subject->name));
    FOR_EACH (key, comparison->keys) {
        char *heading = text_format("%s", key);
        for (char *underscore; (underscore = strchr(heading, '_'));) *underscore = ' ';
        Strings row = VECTOR_OF(Strings, heading);
        double most = 0;
        FOR_INDEX (i, comparison->variants) {
            double figure = subject->measurements[i].figures.items[key_index];
            most = fmax(most, figure);
            VECTOR_PUSH(row, grouped((unsigned long long)llround(figure)));
        }
        if (most > (comparison->subjects.count > 1)) VECTOR_PUSH(table.rows, row);
    }
    return table;
}

static Table table_of_programs(const Comparison *comparison) {
    Table table = table_by_variant(comparison, "program (~ is within the noise)");
    FOR_EACH (subject, comparison->subjects) {
        Strings row = VECTOR_OF(Strings, path_name(subject.name),
                                text_format("%s ms", milliseconds(timing_at(&subject, 0).median)));
        for (uint32_t i = 1; i < comparison->variants.count; i++) {
            Timing timing = timing_at(&subject, i);
            VECTOR_PUSH(row, text_format("%s%s", timing.is_within_noise ? "~ " : "", change(timing)));
        }
        VECTOR_PUSH(table.rows, row);
    }
    return table;
}

Text tables_render(const Comparison *comparison, TableStyle style) {
    const Subject *summary = &VECTOR_LAST(comparison->subjects);
    VECTOR(Table) tables = {};
    VECTOR_PUSH(tables, table_of_figures(comparison, summary));
    if (comparison->subjects.count > 1) VECTOR_PUSH(tables, table_of_programs(comparison));
    VECTOR_PUSH(tables, table_of_times(comparison, summary, style == STYLE_TERMINAL));
    Text out = {};
    FOR_EACH (table, tables) (style == STYLE_MARKDOWN ? print_markdown : print_aligned)(&out, &table);
    text_print(&out,
               "The outputs agree. Times are processor time, from %u interleaved run%s of %s code without counters.\n",
               comparison->rounds, comparison->rounds == 1 ? "" : "s",
               comparison->invocation->interprets ? "interpreted" : "native");
    return out;
}
