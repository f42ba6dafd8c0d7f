#include "core/ir/rep.h"

#include "core/support/text.h"

const Rep rep_lazy = {.kind = REP_LAZY}, rep_evaluated = {.kind = REP_EVALUATED}, rep_word = {.kind = REP_WORD},
          rep_double = {.kind = REP_DOUBLE}, rep_void = {.kind = REP_VOID};

const Rep *rep_tuple(Reps fields) { return MAKE(Rep, .kind = REP_TUPLE, .fields = fields); }

bool rep_equal(const Rep *left, const Rep *right) {
    if (left->kind != right->kind || left->fields.count != right->fields.count) return false;
    FOR_INDEX (i, left->fields)
        if (!rep_equal(left->fields.items[i], right->fields.items[i])) return false;
    return true;
}

static const char *describe_tuple(Reps fields) {
    Text text = {};
    FOR_INDEX (i, fields) text_print(&text, "%s %s", i ? "," : "", rep_describe(fields.items[i]));
    return text_format("(#%s #)", text_string(&text));
}

const char *rep_describe(const Rep *rep) {
    switch (rep->kind) {
    case REP_LAZY: return "lazy";
    case REP_EVALUATED: return "evaluated";
    case REP_WORD: return "word";
    case REP_DOUBLE: return "double";
    case REP_VOID: return "void";
    case REP_TUPLE: return describe_tuple(rep->fields);
    }
    INTERNAL_ERROR("corrupt representation %d", (int)rep->kind);
}
