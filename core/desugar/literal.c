#include "core/desugar/literal.h"

#include "core/desugar/call.h"
#include "core/desugar/data.h"
#include "core/support/text.h"

#include <gmp.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* Numbers */

static const char *magnitude_of(TypedNumber number) { return number.numerator + (number.numerator[0] == '-'); }

static bool is_negative(TypedNumber number) { return number.is_negated || number.numerator[0] == '-'; }

TypedNumber literal_negate(TypedNumber number) {
    number.is_negated = !is_negative(number);
    number.numerator = symbol_intern(magnitude_of(number));
    return number;
}

static Literal wrapped_word(TypedNumber number) {
    uint64_t word = 0;
    for (const char *digit = magnitude_of(number); *digit; digit++) word = word * 10 + (uint64_t)(*digit - '0');
    return (Literal){LITERAL_WORD, .as.word = (int64_t)(is_negative(number) ? -word : word)};
}

static Literal integer(const char *magnitude, bool is_negated) {
    return (Literal){LITERAL_INTEGER,
                     .as.integer = symbol_format("%s%s", is_negated && magnitude[0] != '0' ? "-" : "", magnitude)};
}

/* The magnitude in a form that strtod rounds correctly. A literal's denominator has no factor but 2 and 5, so it
 * divides ten to the power of its length in bits. */
static const char *exact_decimal(TypedNumber number) {
    if (!number.denominator) return magnitude_of(number);
    mpz_t numerator, denominator, scaled;
    mpz_init_set_str(numerator, magnitude_of(number), 10);
    mpz_init_set_str(denominator, number.denominator, 10);
    mpz_init(scaled);
    size_t places = mpz_sizeinbase(denominator, 2);
    mpz_ui_pow_ui(scaled, 10, places);
    mpz_mul(scaled, scaled, numerator);
    mpz_tdiv_q(scaled, scaled, denominator);
    const char *digits = mpz_get_str(memory_allocate_raw(mpz_sizeinbase(scaled, 10) + 2), 10, scaled);
    mpz_clears(numerator, denominator, scaled, nullptr);
    return text_format("%se-%zu", digits, places);
}

static Literal real(double magnitude, bool is_negated) {
    return (Literal){LITERAL_DOUBLE, .as.real = is_negated ? -magnitude : magnitude};
}

BoxedNumber literal_box(const Desugarer *desugarer, TypedNumber number, Type *type) {
    TypeConstructor *head = type_constructor_of(type);
    if (!head || head->module != desugarer->base_module || head->constructors.count != 1) return (BoxedNumber){};
    DataConstructor *box = head->constructors.items[0];
    bool is_negated = is_negative(number);
    if (!strcmp(head->name, "Double"))
        return (BoxedNumber){box, real(strtod(exact_decimal(number), nullptr), is_negated)};
    if (!strcmp(head->name, "Float"))
        return (BoxedNumber){box, real(strtof(exact_decimal(number), nullptr), is_negated)};
    if (number.denominator) return (BoxedNumber){};
    if (!strcmp(head->name, "Int") || !strcmp(head->name, "Word")) return (BoxedNumber){box, wrapped_word(number)};
    if (!strcmp(head->name, "Integer")) return (BoxedNumber){box, integer(magnitude_of(number), is_negated)};
    return (BoxedNumber){};
}

static CoreExpr *boxed(Span span, CoreConstructor *box, Literal value) {
    return core_construct(span, box, VECTOR_OF(CoreExprs, core_literal(span, value)));
}

static CoreExpr *integer_atom(Desugarer *desugarer, Code *code, Span span, const char *magnitude) {
    return code_allocate(code, "literal",
                         boxed(span, data_base_constructor(desugarer, "Z#"), integer(magnitude, false)));
}

static CoreExpr *overloaded_magnitude(Desugarer *desugarer, Code *code, Span span, TypedNumber number) {
    CoreExpr *exact = integer_atom(desugarer, code, span, magnitude_of(number));
    if (!number.denominator)
        return call_method(desugarer, code, span, "fromInteger", number.evidence, VECTOR_OF(CoreExprs, exact));
    CoreExprs parts = VECTOR_OF(CoreExprs, exact, integer_atom(desugarer, code, span, number.denominator));
    exact = code_allocate(code, "literal", core_construct(span, data_base_constructor(desugarer, ":%"), parts));
    return call_method(desugarer, code, span, "fromRational", number.evidence, VECTOR_OF(CoreExprs, exact));
}

/* Num is the only superclass of Fractional. */
static Evidence *num_evidence(TypedNumber number) {
    if (!number.denominator) return number.evidence;
    Class *num = type_constructor_of(evidence_resolve(number.evidence)->class->superclasses.items[0])->class;
    return MAKE(Evidence, EVIDENCE_SUPERCLASS, num, .as.superclass = {number.evidence, 0});
}

CoreExpr *literal_number(Desugarer *desugarer, Code *code, Span span, TypedNumber number, Type *type) {
    BoxedNumber known = literal_box(desugarer, number, type);
    if (known.box) return boxed(span, data_constructor(known.box), known.value);
    if (!is_negative(number)) return overloaded_magnitude(desugarer, code, span, number);
    Code inner = {};
    CoreExpr *magnitude = code_suspend(code, span, &inner, overloaded_magnitude(desugarer, &inner, span, number));
    CoreExprs arguments = VECTOR_OF(CoreExprs, code_allocate(code, "literal", magnitude));
    return call_method(desugarer, code, span, "negate", num_evidence(number), arguments);
}

/* Strings */

static bool is_plain_ascii(const char *text) {
    for (; *text; text++)
        if (*text & 0x80) return false;
    return true;
}

/* In modified UTF-8, which spells NUL without a zero byte. */
static const char *encode(TypedString string) {
    Text text = {};
    for (uint32_t i = 0; i < string.count; i++) {
        utf8proc_uint8_t bytes[4] = {0xC0, 0x80};
        size_t length =
            string.code_points[i] ? (size_t)utf8proc_encode_char((utf8proc_int32_t)string.code_points[i], bytes) : 2;
        text_append_bytes(&text, (const char *)bytes, length);
    }
    return text_string(&text);
}

CoreExpr *literal_address(Span span, const char *text) {
    return core_literal(span, (Literal){LITERAL_STRING, .as.string = {text, strlen(text)}});
}

CoreExpr *literal_ascii(Span span, TypedString string) {
    const char *text = encode(string);
    return is_plain_ascii(text) ? literal_address(span, text) : nullptr;
}

CoreExpr *literal_text(Desugarer *desugarer, Span span, const char *text) {
    const char *unpack = is_plain_ascii(text) ? "unpackCString#" : "unpackCStringUtf8#";
    return call_base(desugarer, span, unpack, VECTOR_OF(CoreExprs, literal_address(span, text)));
}

CoreExpr *literal_string(Desugarer *desugarer, Code *code, Span span, TypedString string) {
    if (!string.count) return data_nil(desugarer, span);
    if (string.count > 1) return literal_text(desugarer, span, encode(string));
    Literal only = {LITERAL_WORD, .as.word = string.code_points[0]};
    CoreExpr *character = code_allocate(code, "character", boxed(span, data_base_constructor(desugarer, "C#"), only));
    return data_cons(desugarer, span, character, data_nil(desugarer, span));
}
