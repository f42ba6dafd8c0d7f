#include "cli/profile/verdict.h"

#include "cli/profile/cure.h"
#include "cli/profile/say.h"
#include "core/support/source.h"

#include <string.h>

enum { MOST_SHOWN_LEAKS = 5, MOST_SHOWN_LINES = 4, WIDEST_EXCERPT = 100, MEGABYTE = 1 << 20 };

static const char *const verdict_words[] = {"flat", "grows", "unknown"};

static const struct {
    const char *word, *phrase;
} kinds[] = {
    [LEAK_THUNKS] = {"thunks", "Thunks pile up"},
    [LEAK_DATA] = {"data", "Data is retained"},
    [LEAK_STACK] = {"stack", "The stack grows"},
};

static void print_line(FILE *out, Blame blame) {
    fputs(say_printable(text_format("  %s:%u, in %s, %s %s\n", blame.site.file, blame.site.line, say_name(&blame.site),
                                    blame.only_holds ? "holds" : "made", say_bytes((double)blame.bytes))),
          out);
    Source *source = source_read(blame.site.file);
    const char *text = source ? source_line(source, blame.site.line) : "";
    if (*text)
        fprintf(out, "    | %s\n", say_printable(text_format("%.*s", WIDEST_EXCERPT, text + strspn(text, " \t"))));
}

static void print_leak(FILE *out, const Leak *leak) {
    fprintf(out, "%s: %s, at %s for each MB allocated.\n", kinds[leak->kind].phrase, say_bytes((double)leak->bytes),
            say_bytes(leak->rate * MEGABYTE));
    FOR_EACH (blame, leak->lines)
        if (blame_index < MOST_SHOWN_LINES) print_line(out, blame);
    fputs("  Kept alive by:\n", out);
    retention_print(out, leak->path);
    fprintf(out, "  Likely cure:\n%s", say_paragraph("    ", cure_for(leak)));
}

void verdict_print(FILE *out, Verdict verdict) {
    fprintf(out, "%s: %s\n", verdict.kind == VERDICT_UNKNOWN ? "cannot judge" : verdict_words[verdict.kind],
            verdict.reason);
    for (uint32_t i = 0; i < verdict.leaks.count && i < MOST_SHOWN_LEAKS; i++) {
        fputs(verdict.leaks.count > 1 ? text_format("\n%u. ", i + 1) : "\n", out);
        print_leak(out, &verdict.leaks.items[i]);
    }
    if (verdict.leaks.count > MOST_SHOWN_LEAKS)
        fprintf(out, "\nThere are %u smaller ones, which --json lists.\n", verdict.leaks.count - MOST_SHOWN_LEAKS);
}

static json_t *blame_json(Blame blame) {
    return json_pack("{ss si sI}", "file", say_printable(blame.site.file), "line", blame.site.line, "bytes",
                     (json_int_t)blame.bytes);
}

static json_t *leak_json(const Leak *leak) {
    json_t *lines = json_array();
    FOR_EACH (blame, leak->lines) json_array_append_new(lines, blame_json(blame));
    return json_pack("{ss sI sI so so ss}", "kind", kinds[leak->kind].word, "bytes", (json_int_t)leak->bytes,
                     "bytes_per_megabyte_allocated", (json_int_t)(leak->rate * MEGABYTE), "blame", lines, "path",
                     retention_json(leak->path), "cure", say_printable(cure_for(leak)));
}

/* The first line of every leak, then the second of every leak, and so on. */
static Blames merge_lines(Leaks leaks) {
    Blames lines = {};
    for (uint32_t rank = 0, found = 1; found; rank++) {
        found = 0;
        FOR_EACH (leak, leaks)
            if (rank < leak.lines.count) blames_add(&lines, leak.lines.items[rank]), found++;
    }
    return lines;
}

json_t *verdict_json(Verdict verdict) {
    json_t *lines = json_array(), *leaks = json_array();
    Blames merged = merge_lines(verdict.leaks);
    FOR_EACH (blame, merged) json_array_append_new(lines, blame_json(blame));
    FOR_EACH (leak, verdict.leaks) json_array_append_new(leaks, leak_json(&leak));
    return json_pack("{ss ss so so}", "verdict", verdict_words[verdict.kind], "reason", verdict.reason, "blame", lines,
                     "leaks", leaks);
}
