#include "core/ir/primop.h"

#include "core/support/text.h"
#include "core/support/map.h"

#include <string.h>

static Primop primops[] = {
#define PRIMOP(row, source_name, source_type, row_effect, row_call, function) \
    {PRIMOP_##row, source_name, source_type, EFFECT_##row_effect, CALL_##row_call, .implementation = #function},
#include "rts/primops.def"
#undef PRIMOP
};

/* The first `separator` outside parentheses, or else `end`. */
static const char *find_outer(const char *text, const char *end, const char *separator) {
    for (int depth = 0; text < end; text++) {
        if (!depth && text_has_prefix(text, separator)) break;
        depth += (*text == '(') - (*text == ')');
    }
    return text;
}

static const Rep *rep_of_type(const char *type, const char *end);

static Reps reps_between(const char *text, const char *end, const char *separator) {
    Reps reps = {};
    for (const char *stop; text < end; text = stop + strlen(separator)) {
        stop = find_outer(text, end, separator);
        VECTOR_PUSH(reps, rep_of_type(text, stop));
    }
    return reps;
}

static const Rep *rep_of_type(const char *type, const char *end) {
    static const struct {
        const char *head;
        const Rep *rep;
    } heads[] = {{"Int#", &rep_word},      {"Word#", &rep_word},    {"Char#", &rep_word},  {"Addr#", &rep_word},
                 {"Double#", &rep_double}, {"Float#", &rep_double}, {"State#", &rep_void}, {"!", &rep_evaluated}};
    if (text_has_prefix(type, "(# ")) return rep_tuple(reps_between(type + 3, end - 3, ", "));
    for (size_t i = 0; i < COUNT_OF(heads); i++)
        if (text_has_prefix(type, heads[i].head)) return heads[i].rep;
    return find_outer(type, end, " ")[-1] == '#' ? &rep_evaluated : &rep_lazy;
}

const Primop *primop_get(PrimopId id) {
    Primop *primop = &primops[id];
    if (!primop->result) {
        primop->arguments = reps_between(primop->type, strchr(primop->type, '\0'), " -> ");
        primop->result = VECTOR_POP(primop->arguments);
    }
    return primop;
}

const Primop *primop_find(Symbol name) {
    static Map by_name;
    if (!by_name.count)
        for (size_t i = 0; i < COUNT_OF(primops); i++) map_put(&by_name, symbol_intern(primops[i].name), &primops[i]);
    const Primop *primop = map_get(&by_name, name);
    return primop ? primop_get(primop->id) : nullptr;
}

static const Rep *rep_of_c_type(char letter) {
    return letter == 'v' ? &rep_void : letter == 'f' || letter == 'd' ? &rep_double : &rep_word;
}

const Primop *primop_foreign(const char *c_name, const char *c_signature, bool has_effect) {
    Primop *primop =
        MAKE(Primop, PRIMOP_FOREIGN, c_name, .effect = has_effect ? EFFECT_STATE : EFFECT_PARTIAL, .call = CALL_INLINE,
             .implementation = c_name, .result = rep_of_c_type(c_signature[0]), .c_signature = c_signature);
    for (const char *letter = c_signature + 1; *letter; letter++)
        VECTOR_PUSH(primop->arguments, rep_of_c_type(*letter));
    if (!has_effect) return primop;
    VECTOR_PUSH(primop->arguments, &rep_void);
    if (primop->result != &rep_void) primop->result = rep_tuple(VECTOR_OF(Reps, &rep_void, primop->result));
    return primop;
}
