#include "stg/conventions.h"

#include "core/support/memory.h"
#include "core/support/text.h"

#include <string.h>

enum { MOST_VALUES = 4 };

static const struct {
    const char *key;
    size_t offset;
    const char *values[MOST_VALUES + 1]; /* in the order of their enumeration */
} table[] = {
    {"strict-tuples", offsetof(Conventions, strict_tuples), {"tagged", "plain"}},
    {"returns", offsetof(Conventions, returns), {"registers", "heap"}},
};

const char *conventions_set(Conventions *conventions, const char *setting) {
    size_t length = strcspn(setting, "=");
    Text known = {0};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if (strlen(table[i].key) != length || strncmp(setting, table[i].key, length) != 0) continue;
        for (int value = 0; table[i].values[value]; value++) {
            text_print(&known, "%s%s", value ? ", " : "", table[i].values[value]);
            if (!setting[length] || strcmp(setting + length + 1, table[i].values[value]) != 0) continue;
            *(int *)((char *)conventions + table[i].offset) = value;
            return NULL;
        }
        return text_format("`%s` takes one of: %s", table[i].key, text_string(&known));
    }
    for (size_t i = 0; i < COUNT_OF(table); i++) text_print(&known, "%s%s", i ? ", " : "", table[i].key);
    return text_format("`%.*s` is no convention; they are: %s", (int)length, setting, text_string(&known));
}
