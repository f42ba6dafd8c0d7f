#include "core/desugar/pattern.h"

#include "core/desugar/literal.h"

static TypedPattern *constructed(Span span, Type *type, DataConstructor *constructor, TypedPatterns fields) {
    return MAKE(TypedPattern, TYPED_PATTERN_CONSTRUCTOR, span, type, .as.constructor = {constructor, .fields = fields});
}

static TypedPattern *boxed(Span span, DataConstructor *box, Literal value) {
    TypedPattern *field =
        MAKE(TypedPattern, TYPED_PATTERN_PRIMITIVE, span, box->fields.items[0].type, .as.primitive = value);
    return constructed(span, box->owner->type, box, VECTOR_OF(TypedPatterns, field));
}

static TypedPattern *short_string(Desugarer *desugarer, const TypedPattern *pattern) {
    DataConstructor **list = checker_list(desugarer->checker)->constructors.items;
    TypedPattern *nil = constructed(pattern->span, pattern->type, list[0], (TypedPatterns){});
    if (!pattern->as.string.count) return nil;
    TypedPattern *character = boxed(pattern->span, checker_base_constructor(desugarer->checker, "C#"),
                                    (Literal){LITERAL_WORD, .as.word = pattern->as.string.code_points[0]});
    return constructed(pattern->span, pattern->type, list[1], VECTOR_OF(TypedPatterns, character, nil));
}

static TypedPattern *without_literal(Desugarer *desugarer, TypedPattern *pattern) {
    if (pattern->kind == TYPED_PATTERN_STRING && pattern->as.string.count <= 1) return short_string(desugarer, pattern);
    if (pattern->kind != TYPED_PATTERN_NUMBER) return pattern;
    BoxedNumber known = literal_box(desugarer, pattern->as.number, pattern->type);
    return known.box ? boxed(pattern->span, known.box, known.value) : pattern;
}

static bool is_newtype(const TypedPattern *pattern) {
    return pattern->kind == TYPED_PATTERN_CONSTRUCTOR &&
           pattern->as.constructor.constructor->owner->sort == SORT_NEWTYPE;
}

PeeledPattern pattern_peel(Desugarer *desugarer, TypedPattern *pattern) {
    PeeledPattern peeled = {};
    while (!peeled.test) {
        if (pattern->kind == TYPED_PATTERN_VARIABLE) {
            VECTOR_PUSH(peeled.variables, pattern->as.variable.variable);
            pattern = pattern->as.variable.inner;
        } else if (pattern->kind == TYPED_PATTERN_BANG) {
            peeled.is_banged = true;
            pattern = pattern->as.inner;
        } else if (is_newtype(pattern)) {
            pattern = pattern->as.constructor.fields.items[0];
        } else {
            peeled.test = without_literal(desugarer, pattern);
        }
    }
    return peeled;
}

bool pattern_is_strict(Desugarer *desugarer, PeeledPattern pattern) {
    const TypedPattern *test = pattern.test;
    if (pattern.is_banged || test->kind == TYPED_PATTERN_CONSTRUCTOR || test->kind == TYPED_PATTERN_STRING) return true;
    return test->kind == TYPED_PATTERN_SYNONYM &&
           pattern_is_strict(desugarer, pattern_peel(desugarer, test->as.synonym.synonym->pattern));
}

TypedVar *pattern_name(const TypedPattern *pattern) {
    if (pattern->kind == TYPED_PATTERN_BANG) return pattern_name(pattern->as.inner);
    if (is_newtype(pattern)) return pattern_name(pattern->as.constructor.fields.items[0]);
    return pattern->kind == TYPED_PATTERN_VARIABLE ? pattern->as.variable.variable : nullptr;
}

static void collect_from_all(TypedPatterns patterns, TypedVars *variables) {
    FOR_EACH (pattern, patterns) pattern_collect_variables(pattern, variables);
}

void pattern_collect_variables(TypedPattern *pattern, TypedVars *variables) {
    switch (pattern->kind) {
    case TYPED_PATTERN_VARIABLE:
        VECTOR_PUSH(*variables, pattern->as.variable.variable);
        pattern_collect_variables(pattern->as.variable.inner, variables);
        break;
    case TYPED_PATTERN_BANG:
    case TYPED_PATTERN_LAZY: pattern_collect_variables(pattern->as.inner, variables); break;
    case TYPED_PATTERN_VIEW: pattern_collect_variables(pattern->as.view.inner, variables); break;
    case TYPED_PATTERN_CONSTRUCTOR: collect_from_all(pattern->as.constructor.fields, variables); break;
    case TYPED_PATTERN_SYNONYM: collect_from_all(pattern->as.synonym.arguments, variables); break;
    case TYPED_PATTERN_TUPLE: collect_from_all(pattern->as.tuple, variables); break;
    case TYPED_PATTERN_WILDCARD:
    case TYPED_PATTERN_PRIMITIVE:
    case TYPED_PATTERN_NUMBER:
    case TYPED_PATTERN_STRING: break;
    }
}

bool pattern_is_flat_product(const TypedPattern *pattern) {
    if (pattern->kind != TYPED_PATTERN_CONSTRUCTOR || is_newtype(pattern)) return false;
    const DataConstructor *constructor = pattern->as.constructor.constructor;
    if (constructor->owner->constructors.count != 1 || constructor->context.count) return false;
    FOR_EACH (field, pattern->as.constructor.fields) {
        const TypedPattern *inner = field->kind == TYPED_PATTERN_VARIABLE ? field->as.variable.inner : field;
        if (inner->kind != TYPED_PATTERN_WILDCARD) return false;
    }
    return true;
}
