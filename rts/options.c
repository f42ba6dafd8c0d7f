#include "rts/options.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wordexp.h>

typedef enum { TAKES_NOTHING, TAKES_SIZE, TAKES_COUNT, TAKES_TEXT } Takes;

static const struct {
    const char *name;
    Takes takes;
    size_t offset;
} table[] = {
    {"--max-heap", TAKES_SIZE, offsetof(RuntimeOptions, max_heap)},
    {"--max-stack", TAKES_SIZE, offsetof(RuntimeOptions, max_stack)},
    {"--nursery", TAKES_SIZE, offsetof(RuntimeOptions, nursery)},
    {"--threads", TAKES_COUNT, offsetof(RuntimeOptions, threads)},
    {"--stats", TAKES_NOTHING, offsetof(RuntimeOptions, stats)},
    {"--count", TAKES_NOTHING, offsetof(RuntimeOptions, count)},
    {"--stress", TAKES_NOTHING, offsetof(RuntimeOptions, stress)},
    {"--json", TAKES_TEXT, offsetof(RuntimeOptions, json_path)},
    {"--census", TAKES_TEXT, offsetof(RuntimeOptions, census_path)},
    {"--census-thorough", TAKES_NOTHING, offsetof(RuntimeOptions, census_is_thorough)},
    {"--census-bound", TAKES_SIZE, offsetof(RuntimeOptions, census_bound)},
    {"--interval", TAKES_SIZE, offsetof(RuntimeOptions, census_interval)},
};

size_t runtime_parse_size(const char *text) {
    static const char units[] = "KMGT";
    char *end;
    double size = strtod(text, &end);
    const char *unit = *end ? strchr(units, toupper((unsigned char)*end)) : nullptr;
    if (unit) size *= (double)(1ULL << 10 * (unit - units + 1)), end++;
    if (toupper((unsigned char)*end) == 'B') end++;
    return isdigit((unsigned char)*text) && !*end && size < 0x1p60 ? (size_t)size : 0;
}

static bool set_count(size_t *count, const char *name, const char *value) {
    enum { MOST = 1024 };
    char *end;
    *count = strtoul(value, &end, 10);
    bool is_right = isdigit((unsigned char)*value) && !*end && *count >= 1 && *count <= MOST;
    if (!is_right) fprintf(stderr, "whnf: %s takes a number from 1 to %d, not `%s`\n", name, MOST, value);
    return is_right;
}

static bool set_value(void *field, Takes takes, const char *name, const char *value) {
    if (!value) {
        fprintf(stderr, "whnf: %s needs a value\n", name);
        return false;
    }
    if (takes == TAKES_TEXT) return (*(const char **)field = value);
    if (takes == TAKES_COUNT) return set_count(field, name, value);
    if (!(*(size_t *)field = runtime_parse_size(value)))
        fprintf(stderr, "whnf: %s takes a size such as 64M, not `%s`\n", name, value);
    return *(size_t *)field;
}

int runtime_option_parse(RuntimeOptions *options, char *const *words) {
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        size_t length = strlen(table[i].name);
        if (strncmp(words[0], table[i].name, length) != 0) continue;
        const char *rest = words[0] + length;
        void *field = (char *)options + table[i].offset;
        if (table[i].takes == TAKES_NOTHING && !*rest) return *(bool *)field = true;
        if (table[i].takes == TAKES_NOTHING || (*rest && *rest != '=')) continue;
        return !set_value(field, table[i].takes, table[i].name, *rest ? rest + 1 : words[1]) ? -1 : *rest ? 1 : 2;
    }
    return 0;
}

bool runtime_options_from_environment(RuntimeOptions *options) {
    static wordexp_t words; /* the options point into it */
    const char *text = getenv("WHNF_RTS");
    if (!text || !*text) return true;
    if (wordexp(text, &words, WRDE_NOCMD)) {
        fprintf(stderr, "whnf: cannot split WHNF_RTS into words: check its quotes\n");
        return false;
    }
    for (char **word = words.we_wordv; *word;) {
        int taken = runtime_option_parse(options, word);
        if (!taken) fprintf(stderr, "whnf: unknown option `%s` in WHNF_RTS\n", *word);
        if (taken <= 0) return false;
        word += taken;
    }
    return true;
}
