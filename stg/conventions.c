#include "stg/conventions.h"

#include "core/support/text.h"
#include "rts/convention.h"

#include <string.h>

static_assert(REGISTER_ARGUMENTS == 6, "the values of arg-regs count down from it");

const ConventionKey convention_keys[] = {
    {"tags", offsetof(Conventions, tags), false, {"constructor", "evaluated", "none"}},
    {"immediates", offsetof(Conventions, immediates), false, {"on", "off"}},
    {"strict-tuples", offsetof(Conventions, strict_tuples), false, {"tagged", "plain"}},
    {"returns", offsetof(Conventions, returns), true, {"registers", "stack", "heap"}},
    {"arg-regs", offsetof(Conventions, withheld_registers), true, {"6", "5", "4", "3", "2", "1", "0"}},
    {"apply", offsetof(Conventions, apply), false, {"eval-apply", "push-enter"}},
    {"closures", offsetof(Conventions, closures), false, {"auto", "flat", "shared", "lifted"}},
    {},
};

const ConventionKey *conventions_find_key(const char *name, size_t length) {
    for (const ConventionKey *key = convention_keys; key->name; key++)
        if (strlen(key->name) == length && strncmp(name, key->name, length) == 0) return key;
    return nullptr;
}

const char *conventions_get(const Conventions *conventions, const ConventionKey *key) {
    return key->values[*(const int *)((const char *)conventions + key->offset)];
}

static const char *list_keys(bool is_pragma) {
    Text list = {};
    for (const ConventionKey *key = convention_keys; key->name; key++)
        if (key->is_per_function || !is_pragma) text_print(&list, "%s%s", list.length ? ", " : "", key->name);
    return text_string(&list);
}

static const char *set_value(Conventions *conventions, const ConventionKey *key, const char *value) {
    Text list = {};
    for (int i = 0; key->values[i]; i++) {
        text_print(&list, "%s%s", i ? ", " : "", key->values[i]);
        if (strcmp(value, key->values[i]) != 0) continue;
        *(int *)((char *)conventions + key->offset) = i;
        return nullptr;
    }
    return text_format("`%s` takes one of: %s", key->name, text_string(&list));
}

static const char *set(Conventions *conventions, const char *setting, bool is_pragma) {
    size_t length = strcspn(setting, "=");
    const ConventionKey *key = conventions_find_key(setting, length);
    if (!key || (is_pragma && !key->is_per_function))
        return text_format("`%.*s` is no convention%s; they are: %s", (int)length, setting,
                           is_pragma ? " of one function" : "", list_keys(is_pragma));
    return set_value(conventions, key, setting[length] ? setting + length + 1 : "");
}

const char *conventions_set(Conventions *conventions, const char *setting) { return set(conventions, setting, false); }

const char *conventions_set_pragma(Conventions *conventions, const char *settings) {
    Text setting = {};
    for (const char *at = settings;; at++) {
        if (*at && *at != ',') {
            if (!strchr(" \t\r\n", *at)) text_append_bytes(&setting, at, 1);
            continue;
        }
        const char *mistake = set(conventions, text_string(&setting), true);
        if (mistake || !*at) return mistake;
        setting = (Text){};
    }
}

const char *conventions_pragma_mistake(const char *settings) {
    return conventions_set_pragma(&(Conventions){}, settings);
}
