#include "stg/instrument/snippet.h"

#include "core/support/text.h"

#include <string.h>

StgAtom snippet_word(int64_t word) { return stg_literal((Literal){LITERAL_WORD, .as.word = word}); }

static StgAtom snippet_string(const char *string) {
    return stg_literal((Literal){LITERAL_STRING, .as.string = {string, strlen(string)}});
}

StgVar *snippet_variable(const char *name, RepKind rep) { return stg_new_variable(symbol_intern(name), rep, (Span){}); }

StgExpr *snippet_primop(PrimopId id, StgAtoms atoms) {
    StgExpr *step = stg_primop((Span){}, primop_get(id), atoms);
    step->always_fails = step->as.primop->effect == EFFECT_DIVERGES;
    return step;
}

StgExpr *snippet_sequence(StgExpr *step, StgVars binders, StgExpr *body) {
    return stg_case(body->span, step, binders, VECTOR_OF(StgAlternatives, {MATCH_DEFAULT, .body = body}));
}

StgExpr *snippet_effect(PrimopId id, StgAtoms atoms, StgExpr *body) {
    return snippet_sequence(snippet_primop(id, atoms), (StgVars){}, body);
}

StgExpr *snippet_test(StgExpr *test, StgExpr *otherwise, StgExpr *body) {
    return stg_case(body->span, test, VECTOR_OF(StgVars, snippet_variable("holds", REP_WORD)),
                    VECTOR_OF(StgAlternatives, {MATCH_LITERAL, .body = otherwise}, {MATCH_DEFAULT, .body = body}));
}

StgExpr *snippet_failure(StgAtom message) { return snippet_primop(PRIMOP_FAIL_CHECK, VECTOR_OF(StgAtoms, message)); }

StgExpr *snippet_requirement(StgExpr *test, StgAtom message, StgExpr *body) {
    return snippet_test(test, snippet_failure(message), body);
}

StgExpr *snippet_type_test(StgAtom value, TypeNumber least, TypeNumber most) {
    return snippet_primop(PRIMOP_HAS_TYPE, VECTOR_OF(StgAtoms, value, snippet_word(least), snippet_word(most)));
}

StgAtom snippet_message(Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = text_format_list(format, arguments);
    va_end(arguments);
    return snippet_string(span.source ? text_format("%s: %s", span_describe(span), text) : text);
}

static bool is_one_word(const StgType *type, bool boxes_characters) {
    const StgConstructor *first = type->constructors.items[0];
    return type->constructors.count == 1 && first->fields.count == 1 && first->fields.items[0] == REP_WORD &&
           !(boxes_characters && first->is_character);
}

void snippet_number_types(StgProgram *program, bool boxes_characters) {
    FOR_EACH (type, program->types)
        if (!type->number)
            type->number = is_one_word(type, boxes_characters) ? TYPE_BOXED_WORD : TYPE_FIRST_DATA + type_index;
}
