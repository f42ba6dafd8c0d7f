#include "cli/profile/say.h"

#include "core/support/text.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <utf8proc.h>

const char *say_bytes(double bytes) {
    static const char *const units[] = {"B", "KB", "MB", "GB", "TB"};
    size_t unit = 0;
    for (; fabs(bytes) >= 1000 && unit + 1 < COUNT_OF(units); unit++) bytes /= 1024;
    return text_format("%.*f %s", unit && fabs(bytes) < 100, bytes, units[unit]);
}

const char *say_count(size_t count) {
    return count < 1000 ? text_format("%zu", count) : text_format("%s,%03zu", say_count(count / 1000), count % 1000);
}

const char *say_position(const Origin *origin) {
    return text_format("%s:%u:%u", origin->file, origin->line, origin->column);
}

static const char *without_suffix(const char *name, const char *suffix) {
    size_t length = strlen(name), cut = strlen(suffix);
    return length > cut && strcmp(name + length - cut, suffix) == 0 ? text_copy(name, length - cut) : name;
}

/* The desugarer calls a method `MonadIO$>>=`, and what has no name `thunk` or `lambda`. */
static const char *as_written(const char *name) {
    const char *method =
        isupper((unsigned char)*name) || text_has_prefix(name, "default$") ? strchr(name, '$') : nullptr;
    return without_suffix(without_suffix(method && method[1] ? method + 1 : name, ".thunk"), ".lambda");
}

/* The modules under Whnf are not those from which users import. */
const char *say_name(const Origin *origin) {
    const char *name = origin->name ? origin->name : "?", *module = origin->module;
    if (!module) return name;
    const char *prefix = text_format("%s.", module), *shown = text_has_prefix(module, "Whnf.") ? "" : prefix;
    if (origin->type) return !*shown && *name == ':' ? text_format("(%s)", name) : text_format("%s%s", shown, name);
    return text_has_prefix(name, prefix) ? text_format("%s%s", shown, as_written(name + strlen(prefix)))
                                         : as_written(name);
}

const char *say_thing(const Holding *holding) {
    const Origin *origin = holding->origin.name ? &holding->origin : &holding->site;
    switch (holding->kind) {
    case THING_FRAME: return text_format("frame of %s", origin->name ? say_name(origin) : "the runtime");
    case THING_CONSTANT: return text_format("constant %s", say_name(origin));
    case THING_THUNK:
    case THING_FUNCTION: return text_format("%s of %s", thing_kind_word(holding->kind), say_name(origin));
    case THING_BLACK_HOLE: return "thunk under evaluation";
    case THING_CONSTRUCTOR:
    case THING_VARIABLE:
    case THING_ARRAY: break;
    }
    return say_name(origin);
}

const char *say_printable(const char *text) {
    const char *odd = text;
    while (isascii(*odd) && isprint(*odd)) odd++;
    if (!*odd) return text;
    Text printable = {};
    while (*text) {
        text += text_has_prefix(text, "\r\n");
        int32_t point;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &point);
        bool is_good =
            length > 0 && (point == '\t' || point == '\n' || utf8proc_category(point) != UTF8PROC_CATEGORY_CC);
        is_good ? text_append_bytes(&printable, text, (size_t)length) : text_append(&printable, "?");
        text += length > 0 ? length : 1;
    }
    return text_string(&printable);
}

const char *say_paragraph(const char *indent, const char *text) {
    enum { COLUMNS = 80 };
    Text lines = {};
    size_t column = 0;
    for (text = say_printable(text); *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        if (column && column + 1 + length > COLUMNS) text_append(&lines, "\n"), column = 0;
        text_print(&lines, "%s%.*s", column ? " " : indent, (int)length, text);
        column += (column ? 1 : strlen(indent)) + length;
        text += length;
    }
    text_append(&lines, "\n");
    return text_string(&lines);
}
