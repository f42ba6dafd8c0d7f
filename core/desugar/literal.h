/* core/desugar/literal.h: numbers and strings. */
#pragma once

#include "core/desugar/desugarer.h"

/* A number at one of the types that the compiler knows: Int, Word, Integer, Double or Float. */
typedef struct {
    DataConstructor *box; /* Null at any other type */
    Literal value;
} BoxedNumber;

BoxedNumber literal_box(const Desugarer *desugarer, TypedNumber number, Type *type);
TypedNumber literal_negate(TypedNumber number);
CoreExpr *literal_number(Desugarer *desugarer, Code *code, Span span, TypedNumber number, Type *type);

CoreExpr *literal_string(Desugarer *desugarer, Code *code, Span span, TypedString string);
/* The string's bytes as an Addr#, or null when it has a NUL or a character beyond ASCII. */
CoreExpr *literal_ascii(Span span, TypedString string);
/* A C string as an Addr#, and as a String. */
CoreExpr *literal_address(Span span, const char *text);
CoreExpr *literal_text(Desugarer *desugarer, Span span, const char *text);
