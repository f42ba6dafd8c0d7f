#include "stg/interpreter/primops.h"

#include "rts/apply.h"
#include "rts/primops.h"

#include <string.h>

/* The table does not give an implementation's C type, so _Generic finds it among these. A primop of a new shape
 * fails to compile until it has a row here: SHAPE(result, arity, parameter types, arguments). */
#define W(index) REGISTER(first + (index))
#define D(index) double_from_bits(W(index))
#define SHAPES_RETURNING(SHAPE, f, result)                                              \
    SHAPE(f, result, 0, (void), ())                                                     \
    SHAPE(f, result, 1, (Word), (W(0)))                                                 \
    SHAPE(f, result, 2, (Word, Word), (W(0), W(1)))                                     \
    SHAPE(f, result, 3, (Word, Word, Word), (W(0), W(1), W(2)))                         \
    SHAPE(f, result, 4, (Word, Word, Word, Word), (W(0), W(1), W(2), W(3)))             \
    SHAPE(f, result, 5, (Word, Word, Word, Word, Word), (W(0), W(1), W(2), W(3), W(4))) \
    SHAPE(f, result, 1, (double), (D(0)))                                               \
    SHAPE(f, result, 2, (double, double), (D(0), D(1)))                                 \
    SHAPE(f, result, 2, (double, Word), (D(0), W(1)))                                   \
    SHAPE(f, result, 3, (double, Word, Word), (D(0), W(1), W(2)))                       \
    SHAPE(f, result, 3, (Word, Word, double), (W(0), W(1), D(2)))
#define SHAPES(SHAPE, f) \
    SHAPES_RETURNING(SHAPE, f, Word) SHAPES_RETURNING(SHAPE, f, double) SHAPES_RETURNING(SHAPE, f, void)

#define BITS_OF_Word(call) (call)
#define BITS_OF_double(call) double_to_bits(call)
#define BITS_OF_void(call) ((call), (Word)0)
/* Branches that _Generic does not choose must still be well typed. */
#define AS_SHAPE(f, result, types) _Generic(&(f), result(*) types: (f), default: (result(*) types) nullptr)
#define CALL_SHAPE(f, result, arity, types, arguments) \
    , result(*) types : BITS_OF_##result(AS_SHAPE(f, result, types) arguments)
#define ARITY_OF_SHAPE(f, result, arity, types, arguments) , result(*) types : arity

/* Calls `f` on the operands from number `first` on, and gives the bits of its result. */
#define INVOKE(f) _Generic(&(f)SHAPES(CALL_SHAPE, f))
#define ARITY(f) _Generic(&(f)SHAPES(ARITY_OF_SHAPE, f))

#define DEFINE_INLINE(id, f)       \
    static HANDLER(in_line_##id) { \
        enum { first = 1 };        \
        REGISTER(0) = INVOKE(f);   \
        NEXT(1 + ARITY(f));        \
    }
#define DEFINE_COLLECTS(id, f)        \
    static HANDLER(collecting_##id) { \
        enum { first = 0 };           \
        return INVOKE(f);             \
    }
#define DEFINE_FAST_FIRST(id, f)                                    \
    DEFINE_COLLECTS(id, f)                                          \
    static HANDLER(fast_##id) {                                     \
        enum { first = 1 };                                         \
        Word result = INVOKE(f##_fast);                             \
        if (UNLIKELY(!result)) GO_TO(OPERAND(1 + ARITY(f)).target); \
        REGISTER(0) = result;                                       \
        NEXT(2 + ARITY(f));                                         \
    }

#define PRIMOP(id, name, type, effect, call, implementation) DEFINE_##call(PRIMOP_##id, implementation)
#include "rts/primops.def"
#undef PRIMOP

#define HANDLERS_INLINE(id) .in_line = in_line_##id
#define HANDLERS_COLLECTS(id) .collecting = collecting_##id
#define HANDLERS_FAST_FIRST(id) .fast = fast_##id, .collecting = collecting_##id

PrimopHandlers primop_handlers(const Primop *primop) {
    static const PrimopHandlers handlers[] = {
#define PRIMOP(id, name, type, effect, call, implementation) {HANDLERS_##call(PRIMOP_##id)},
#include "rts/primops.def"
#undef PRIMOP
    };
    return handlers[primop->id];
}

/* A comparison is nearly always followed by a branch on it, so the two have a handler together. */
// clang-format off
#define EQUALITIES(COMPARISON, type) COMPARISON(primop_##type##_equal) COMPARISON(primop_##type##_not_equal)
#define ORDERINGS(COMPARISON, type)                                               \
    COMPARISON(primop_##type##_less) COMPARISON(primop_##type##_less_equal)       \
    COMPARISON(primop_##type##_greater) COMPARISON(primop_##type##_greater_equal)
#define COMPARISONS(COMPARISON)                                                          \
    EQUALITIES(COMPARISON, word) EQUALITIES(COMPARISON, double)                          \
    ORDERINGS(COMPARISON, int) ORDERINGS(COMPARISON, word) ORDERINGS(COMPARISON, double) \
    COMPARISON(primop_is_evaluated)
// clang-format on

#define DEFINE_BRANCHING(f)                                                 \
    static HANDLER(branching_##f) {                                         \
        enum { first = 1 };                                                 \
        if ((REGISTER(0) = INVOKE(f))) GO_TO(OPERAND(2 + ARITY(f)).target); \
        GO_TO(OPERAND(1 + ARITY(f)).target);                                \
    }
COMPARISONS(DEFINE_BRANCHING)

Handler primop_branching_handler(const Primop *primop) {
#define TRY_BRANCHING(f) \
    if (strcmp(primop->implementation, #f) == 0) return branching_##f;
    COMPARISONS(TRY_BRANCHING)
    return nullptr;
}
