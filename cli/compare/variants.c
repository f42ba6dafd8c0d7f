#include "cli/compare/comparison.h"

#include "cli/command.h"
#include "cli/failure.h"
#include "cli/system/jobs.h"

#include <string.h>

/* A baseline that would need more than this many settings for a label is called just that. */
enum { MOST_NAMED_SETTINGS = 2, MOST_VARIANTS = 256 };

typedef struct {
    const ConventionKey *key;
    Strings settings; /* the baseline's first */
} Axis;
typedef VECTOR(Axis) Axes;

static void add_value(Axis *axis, const char *value) {
    const char *setting = text_format("%s=%s", axis->key->name, value);
    const char *mistake = conventions_set(&(Conventions){}, setting);
    if (mistake) fail_usage("%s", mistake);
    FOR_EACH (earlier, axis->settings)
        if (strcmp(earlier, setting) == 0) return;
    VECTOR_PUSH(axis->settings, setting);
}

static Axis *add_axis(Axes *axes, const ConventionKey *key) {
    FOR_EACH (axis, *axes)
        if (axis.key == key) fail_usage("--vary names `%s` twice", key->name);
    VECTOR_PUSH(*axes, (Axis){.key = key});
    return &VECTOR_LAST(*axes);
}

/* list = item {"," item};  item = "all" | KEY | KEY "=" VALUE {"," VALUE} */
static void parse_list(Axes *axes, const char *list) {
    Axis *open = nullptr;
    char *rest = text_format("%s", list);
    for (const char *item; (item = strsep(&rest, ","));) {
        size_t length = strcspn(item, "=");
        const ConventionKey *key = conventions_find_key(item, length);
        if (strcmp(item, "all") == 0) {
            for (key = convention_keys; key->name; key++) add_axis(axes, key);
        } else if (key) {
            open = add_axis(axes, key);
            if (item[length]) add_value(open, item + length + 1);
            if (!item[length]) open = nullptr;
        } else if (open && !item[length]) {
            add_value(open, item);
        } else {
            fail_usage("%s", conventions_set(&(Conventions){}, item));
        }
    }
}

/* With no values named, an axis takes them all; with one, it is compared with the value in force. */
static void complete_axis(Axis *axis, const Conventions *in_force) {
    Strings named = axis->settings;
    if (named.count > 1) return;
    axis->settings = (Strings){};
    add_value(axis, conventions_get(in_force, axis->key));
    if (named.count) add_value(axis, strchr(named.items[0], '=') + 1);
    for (const char *const *value = axis->key->values; !named.count && *value; value++) add_value(axis, *value);
}

static const char *join_words(Strings words) {
    Text text = {};
    FOR_EACH (word, words) text_print(&text, "%s%s", word_index ? " " : "", word);
    return text_string(&text);
}

static Variant changed(Variant variant, uint32_t axis, const char *setting, bool is_crossed) {
    variant.settings = VECTOR_COPY(variant.settings);
    variant.settings.items[axis] = setting;
    variant.label = is_crossed ? join_words(variant.settings) : setting;
    return variant;
}

Variants variants_choose(const Invocation *invocation) {
    Axes axes = {};
    FOR_EACH (list, invocation->varied) parse_list(&axes, list);
    if (!axes.count) fail_usage("`whnf compare` needs --vary KEY, or --vary all");
    Variant baseline = {};
    FOR_INDEX (i, axes) {
        complete_axis(&axes.items[i], &invocation->backend.conventions);
        VECTOR_PUSH(baseline.settings, axes.items[i].settings.items[0]);
    }
    baseline.label =
        axes.count <= MOST_NAMED_SETTINGS || invocation->crosses ? join_words(baseline.settings) : "baseline";
    Variants variants = VECTOR_OF(Variants, baseline);
    FOR_EACH (axis, axes) {
        uint32_t bases = invocation->crosses ? variants.count : 1;
        for (uint32_t value = 1; value < axis.settings.count; value++)
            for (uint32_t i = 0; i < bases; i++)
                VECTOR_PUSH(variants,
                            changed(variants.items[i], axis_index, axis.settings.items[value], invocation->crosses));
    }
    if (variants.count == 1) fail_usage("there is nothing to compare %s with", baseline.label);
    if (variants.count > MOST_VARIANTS)
        fail_usage("that makes %u variants, and the most is %d", variants.count, MOST_VARIANTS);
    return variants;
}

static void add_option(Strings *words, const char *name, const char *value) {
    VECTOR_PUSH(*words, name);
    if (*value) VECTOR_PUSH(*words, value);
}

Strings variant_options(const Invocation *invocation, Variant variant, bool counts) {
    Strings words = {};
    FOR_EACH (option, invocation->code_options) {
        const char *value = strchr(option, '=') + 1, *name = text_copy(option, (size_t)(value - 1 - option));
        if (strcmp(name, "--count") != 0) add_option(&words, name, value);
    }
    FOR_EACH (setting, variant.settings) add_option(&words, "--conv", setting);
    FOR_EACH (word, invocation->runtime_words)
        if (strcmp(word, "--count") != 0) VECTOR_PUSH(words, word);
    if (counts) VECTOR_PUSH(words, "--count");
    if (invocation->interprets) VECTOR_PUSH(words, "-i");
    return words;
}

Invocation *variant_invocation(const Invocation *invocation, Variant variant, bool counts, const char *file) {
    Strings words = variant_options(invocation, variant, counts);
    VECTOR_PUSH(words, "--");
    VECTOR_PUSH(words, file);
    return options_parse(&run_command, jobs_argv(words));
}
