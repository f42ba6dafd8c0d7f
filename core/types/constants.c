#include "core/types/constants.h"

#include "core/support/text.h"
#include "core/types/build.h"
#include "core/types/constructors.h"
#include "core/types/report.h"
#include "core/types/solve.h"
#include "core/types/unify.h"

#include <gmp.h>
#include <stdlib.h>
#include <string.h>

static Symbol decimal(const mpz_t number) {
    return symbol_intern(mpz_get_str(memory_allocate_raw(mpz_sizeinbase(number, 10) + 2), 10, number));
}

static void set_fraction(TypedNumber *number, int64_t exponent) {
    mpq_t ratio;
    mpq_init(ratio);
    mpz_set_str(mpq_numref(ratio), number->numerator, 10);
    mpz_ui_pow_ui(mpq_denref(ratio), 10, (unsigned long)labs(exponent));
    if (exponent > 0) {
        mpz_mul(mpq_numref(ratio), mpq_numref(ratio), mpq_denref(ratio));
        mpz_set_ui(mpq_denref(ratio), 1);
    }
    mpq_canonicalize(ratio);
    number->numerator = decimal(mpq_numref(ratio));
    number->denominator = decimal(mpq_denref(ratio));
    mpq_clear(ratio);
}

static TypedNumber overloaded_number(Checker *checker, Span span, Constant constant, Type *type) {
    Symbol digits = constant.as.number.digits;
    TypedNumber number = {.numerator = strcmp(digits, "-0") ? digits : symbol_intern("0"),
                          .is_negated = *digits == '-'};
    bool is_fraction = constant.kind == CONSTANT_FRACTION;
    if (is_fraction) set_fraction(&number, constant.as.number.exponent);
    number.evidence =
        solve_want_base(checker, is_fraction ? "Fractional" : "Num", type, (Origin){span, "this number", nullptr});
    return number;
}

static TypedString decode_string(Constant constant) {
    const unsigned char *bytes = (const unsigned char *)constant.as.string.bytes,
                        *end = bytes + constant.as.string.length;
    uint32_t *code_points = memory_allocate_raw((constant.as.string.length + 1) * sizeof *code_points), count = 0;
    for (; bytes < end; bytes++) {
        if ((*bytes & 0xC0) == 0x80 && count)
            code_points[count - 1] = code_points[count - 1] << 6 | (*bytes & 0x3F);
        else
            code_points[count++] = *bytes & (*bytes < 0x80 ? 0x7F : *bytes < 0xE0 ? 0x1F : *bytes < 0xF0 ? 0x0F : 0x07);
    }
    return (TypedString){code_points, count};
}

/* Modulo 2^64. */
static Literal word_literal(Symbol digits) {
    uint64_t word = 0;
    for (const char *digit = digits + (*digits == '-'); *digit; digit++) word = word * 10 + (uint64_t)(*digit - '0');
    return (Literal){LITERAL_WORD, .as.word = (int64_t)(*digits == '-' ? -word : word)};
}

static Literal real_literal(Constant constant) {
    const char *text = text_format("%se%lld", constant.as.number.digits, (long long)constant.as.number.exponent);
    return (Literal){LITERAL_DOUBLE,
                     .as.real = constant.kind == CONSTANT_RAW_FLOAT ? strtof(text, nullptr) : strtod(text, nullptr)};
}

static TypedExpr *primitive(Checker *checker, Span span, const char *type, Literal literal) {
    return build_primitive(span, constructor_base(checker, type), literal);
}

static TypedExpr *raw_character(Checker *checker, Span span, uint32_t character) {
    return primitive(checker, span, "Char#", (Literal){LITERAL_WORD, .as.word = character});
}

TypedExpr *constant_infer(Checker *checker, Span span, Constant constant) {
    switch (constant.kind) {
    case CONSTANT_INTEGER:
    case CONSTANT_FRACTION: {
        TypedExpr *expr = build_expr(TYPED_NUMBER, span, unify_fresh(checker));
        expr->as.number = overloaded_number(checker, span, constant, expr->type);
        return expr;
    }
    case CONSTANT_CHARACTER: {
        DataConstructor *box = checker_base_constructor(checker, "C#");
        return build_apply(span, box->owner->type, build_constructor(span, box),
                           VECTOR_OF(TypedExprs, raw_character(checker, span, constant.as.character)));
    }
    case CONSTANT_STRING: {
        TypeConstructor *string = checker_base_type(checker, "String");
        TypedExpr *expr = build_expr(TYPED_STRING, span, type_synonym(string->type, string->expansion));
        expr->as.string = decode_string(constant);
        return expr;
    }
    case CONSTANT_RAW_INT: return primitive(checker, span, "Int#", word_literal(constant.as.number.digits));
    case CONSTANT_RAW_WORD: return primitive(checker, span, "Word#", word_literal(constant.as.number.digits));
    case CONSTANT_RAW_FLOAT: return primitive(checker, span, "Float#", real_literal(constant));
    case CONSTANT_RAW_DOUBLE: return primitive(checker, span, "Double#", real_literal(constant));
    case CONSTANT_RAW_CHAR: return raw_character(checker, span, constant.as.character);
    case CONSTANT_RAW_ADDRESS:
        return primitive(checker, span, "Addr#",
                         (Literal){LITERAL_STRING, .as.string = {constant.as.string.bytes, constant.as.string.length}});
    }
    INTERNAL_ERROR("corrupt constant kind %d", (int)constant.kind);
}

static TypedPattern *as_pattern(Checker *checker, TypedExpr *expr) {
    if (expr->kind == TYPED_APPLY)
        return build_constructor_pattern(
            expr->span, expr->type, expr->as.apply.function->as.constructor,
            VECTOR_OF(TypedPatterns, as_pattern(checker, expr->as.apply.arguments.items[0])));
    TypedPattern *pattern = build_pattern(TYPED_PATTERN_PRIMITIVE, expr->span, expr->type);
    if (expr->kind == TYPED_NUMBER) {
        pattern->kind = TYPED_PATTERN_NUMBER;
        pattern->as.number = expr->as.number;
        pattern->as.number.equality =
            solve_want_base(checker, "Eq", expr->type, (Origin){expr->span, "this pattern", nullptr});
    } else if (expr->kind == TYPED_STRING) {
        pattern->kind = TYPED_PATTERN_STRING;
        pattern->as.string = expr->as.string;
    } else {
        pattern->as.primitive = expr->as.primitive;
    }
    return pattern;
}

TypedPattern *constant_infer_pattern(Checker *checker, Span span, Constant constant) {
    if (constant.kind == CONSTANT_RAW_ADDRESS) report_error(checker, span, "an address cannot be a pattern");
    return as_pattern(checker, constant_infer(checker, span, constant));
}

Expr *constant_failure(Checker *checker, Span span, const char *function, const char *message) {
    Constant text = {CONSTANT_RAW_ADDRESS, .as.string = {message, strlen(message)}};
    return entity_call(span, base_value(checker->compiler, function), VECTOR_OF(Exprs, expr_constant(span, text)));
}
