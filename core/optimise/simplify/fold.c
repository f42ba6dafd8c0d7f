/* core/optimise/simplify/fold.c: constant folding. Scalar primops are folded by the runtime's own functions. */
#include "core/optimise/simplify/simplifier.h"

#include "rts/primops/scalar.h"

#include <stdlib.h>
#include <string.h>

typedef void Function();

static Function *const scalar_functions[PRIMOP_FOREIGN + 1] = {
#define PRIMOP(id, name, type, effect, call, implementation) [PRIMOP_##id] = (Function *)implementation,
#include "rts/primops/scalar.def"
#undef PRIMOP
};

static bool is_literal(const CoreExpr *atom, LiteralKind kind) {
    return atom->kind == CORE_LITERAL && atom->as.literal.kind == kind;
}

static bool is_word(const CoreExpr *atom, int64_t word) {
    return is_literal(atom, LITERAL_WORD) && atom->as.literal.as.word == word;
}

static CoreExpr *double_literal(Span span, double real) {
    return core_literal(span, (Literal){LITERAL_DOUBLE, .as.real = real});
}

static CoreExpr *unary(Span span, PrimopId id, CoreExpr *operand) {
    return core_primop(span, primop_get(id), VECTOR_OF(CoreExprs, operand));
}

/* Scalars */

#define CALL_AS(Result, function, arity, x, y)                                                       \
    ((arity) == 1             ? (x.kind == LITERAL_WORD ? ((Result (*)(Word))function)(x.as.word)    \
                                                        : ((Result (*)(double))function)(x.as.real)) \
     : x.kind == LITERAL_WORD ? ((Result (*)(Word, Word))function)(x.as.word, y.as.word)             \
     : y.kind == LITERAL_WORD ? ((Result (*)(double, Word))function)(x.as.real, y.as.word)           \
                              : ((Result (*)(double, double))function)(x.as.real, y.as.real))

static CoreExpr *evaluate_scalar(Span span, CorePrimop call) {
    if (call.arguments.count > 2 || strstr(call.primop->type, "Addr#")) return nullptr;
    FOR_EACH (operand, call.arguments)
        if (!is_literal(operand, LITERAL_WORD) && !is_literal(operand, LITERAL_DOUBLE)) return nullptr;
    Function *function = scalar_functions[call.primop->id];
    Literal x = call.arguments.items[0]->as.literal, y = VECTOR_LAST(call.arguments)->as.literal;
    if (call.primop->result == &rep_double)
        return double_literal(span, CALL_AS(double, function, call.arguments.count, x, y));
    return core_word(span, (int64_t)CALL_AS(Word, function, call.arguments.count, x, y));
}

static CoreExpr *fold_scalar(Span span, CorePrimop call) {
    CoreExpr *value = evaluate_scalar(span, call);
    if (value) return value;
    Function *function = scalar_functions[call.primop->id];
    CoreExpr *x = call.arguments.items[0], *y = VECTOR_LAST(call.arguments);
#define IS(name) (function == (Function *)primop_##name)
    if ((IS(identity) && !is_literal(x, LITERAL_STRING)) || IS(double_identity)) return x;
    if ((IS(add) || IS(subtract) || IS(or) || IS(xor)) && is_word(y, 0)) return x;
    if ((IS(multiply) || IS(int_quotient) || IS(int_divide)) && is_word(y, 1)) return x;
    if ((IS(add) && is_word(x, 0)) || (IS(multiply) && is_word(x, 1))) return y;
    if ((IS(word_equal) || IS(int_less_equal) || IS(int_greater_equal)) && tree_same_atom(x, y))
        return core_word(span, 1);
    if ((IS(word_not_equal) || IS(int_less) || IS(int_greater)) && tree_same_atom(x, y)) return core_word(span, 0);
#undef IS
    return nullptr;
}

/* Integers */

/* An Int# of the same value, if the Integer# is a short literal or was made from one. */
static CoreExpr *as_int(CoreExpr *atom) {
    enum { SAFE_DIGITS = 18 };
    if (is_literal(atom, LITERAL_INTEGER)) {
        Symbol digits = atom->as.literal.as.integer;
        return strlen(digits) <= SAFE_DIGITS ? core_word(atom->span, strtoll(digits, nullptr, 10)) : nullptr;
    }
    const CoreExpr *origin = scope_definition(atom);
    bool is_widened = origin && origin->kind == CORE_PRIMOP && origin->as.primop.primop->id == PRIMOP_INT_TO_INTEGER;
    return is_widened ? origin->as.primop.arguments.items[0] : nullptr;
}

static CoreExpr *integer_literal(Span span, int64_t value) {
    return core_literal(span, (Literal){LITERAL_INTEGER, .as.integer = symbol_format("%lld", (long long)value)});
}

static const struct IntegerRule {
    PrimopId on_integers, on_ints;
} integer_rules[] = {
    {PRIMOP_INTEGER_ADD, PRIMOP_INT_ADD},
    {PRIMOP_INTEGER_SUBTRACT, PRIMOP_INT_SUBTRACT},
    {PRIMOP_INTEGER_MULTIPLY, PRIMOP_INT_MULTIPLY},
    {PRIMOP_INTEGER_QUOTIENT, PRIMOP_INT_QUOTIENT},
    {PRIMOP_INTEGER_REMAINDER, PRIMOP_INT_REMAINDER},
    {PRIMOP_INTEGER_DIVIDE, PRIMOP_INT_DIVIDE},
    {PRIMOP_INTEGER_MODULO, PRIMOP_INT_MODULO},
    {PRIMOP_INTEGER_EQUAL, PRIMOP_INT_EQUAL},
    {PRIMOP_INTEGER_NOT_EQUAL, PRIMOP_INT_NOT_EQUAL},
    {PRIMOP_INTEGER_LESS, PRIMOP_INT_LESS},
    {PRIMOP_INTEGER_LESS_EQUAL, PRIMOP_INT_LESS_EQUAL},
    {PRIMOP_INTEGER_GREATER, PRIMOP_INT_GREATER},
    {PRIMOP_INTEGER_GREATER_EQUAL, PRIMOP_INT_GREATER_EQUAL},
};

static CoreExpr *fold_integer_operator(Span span, CorePrimop call, PrimopId on_ints) {
    CoreExpr *x = as_int(call.arguments.items[0]), *y = as_int(call.arguments.items[1]);
    if (!x || !y) return nullptr;
    CoreExpr *narrow = core_primop(span, primop_get(on_ints), VECTOR_OF(CoreExprs, x, y));
    if (call.primop->result == &rep_word) return narrow;
    CoreExpr *value = evaluate_scalar(span, narrow->as.primop);
    if (!value ||
        (on_ints == PRIMOP_INT_MULTIPLY && primop_int_multiply_overflows(x->as.literal.as.word, y->as.literal.as.word)))
        return nullptr;
    return integer_literal(span, value->as.literal.as.word);
}

static bool is_exact_double(const CoreExpr *word) {
    return word && is_literal(word, LITERAL_WORD) && llabs(word->as.literal.as.word) < 1LL << 53;
}

/* Modulo 2^64. */
static int64_t low_word(const char *decimal) {
    uint64_t word = 0;
    for (const char *digit = decimal + (*decimal == '-'); *digit; digit++) word = 10 * word + (uint64_t)(*digit - '0');
    return (int64_t)(*decimal == '-' ? -word : word);
}

static CoreExpr *fold_integer(Span span, CorePrimop call) {
    PrimopId id = call.primop->id;
    for (size_t i = 0; i < COUNT_OF(integer_rules); i++)
        if (integer_rules[i].on_integers == id) return fold_integer_operator(span, call, integer_rules[i].on_ints);
    CoreExpr *first = call.arguments.items[0], *last = VECTOR_LAST(call.arguments);
    if (id == PRIMOP_INT_TO_INTEGER && is_literal(first, LITERAL_WORD))
        return integer_literal(span, first->as.literal.as.word);
    if (id == PRIMOP_INTEGER_TO_INT && is_literal(first, LITERAL_INTEGER))
        return core_word(span, low_word(first->as.literal.as.integer));
    CoreExpr *x = as_int(first), *y = as_int(last);
    if (!x) return nullptr;
    if (id == PRIMOP_INTEGER_TO_INT) return x;
    if (id == PRIMOP_INTEGER_ENCODE_DOUBLE && is_word(last, 0)) return unary(span, PRIMOP_INT_TO_DOUBLE, x);
    if (id == PRIMOP_INTEGER_SIGNUM && is_literal(x, LITERAL_WORD))
        return core_word(span, (x->as.literal.as.word > 0) - (x->as.literal.as.word < 0));
    if (id == PRIMOP_RATIONAL_TO_DOUBLE && is_exact_double(x) && is_exact_double(y) && y->as.literal.as.word > 0)
        return double_literal(span, (double)x->as.literal.as.word / (double)y->as.literal.as.word);
    return nullptr;
}

CoreExpr *fold_primop(CoreExpr *expr) {
    CorePrimop call = expr->as.primop;
    if (!call.arguments.count) return nullptr;
    if (scalar_functions[call.primop->id]) return fold_scalar(expr->span, call);
    CoreExpr *first = call.arguments.items[0], *value = scope_definition(first);
    if (call.primop->id == PRIMOP_DATA_TO_TAG && value && value->kind == CORE_CONSTRUCT)
        return core_word(expr->span, value->as.construct.constructor->index);
    if (call.primop->id == PRIMOP_SEQ && scope_is_evaluated(first))
        return core_tuple(expr->span, call.primop->result, VECTOR_OF(CoreExprs, call.arguments.items[1], first));
    return fold_integer(expr->span, call);
}
