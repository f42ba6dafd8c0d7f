#include "stg/instrument/operands.h"

#include "core/support/text.h"
#include "stg/instrument/snippet.h"

#include <string.h>

enum { ONE_ELEMENT = -1 };

/* `array`, `index` and `count` are the numbers of operands. */
typedef struct {
    const char *implementation;
    int array, index, count, size;
} Range;

#define ELEMENT(name, size) \
    {"primop_read_" #name, 0, 1, ONE_ELEMENT, size}, { "primop_write_" #name, 0, 1, ONE_ELEMENT, size }
static const Range ranges[] = {
    ELEMENT(array, 1),
    ELEMENT(int8, 1),
    ELEMENT(int16, 2),
    ELEMENT(int32, 4),
    ELEMENT(int64, 8),
    ELEMENT(uint8, 1),
    ELEMENT(uint16, 2),
    ELEMENT(uint32, 4),
    ELEMENT(float, 4),
    ELEMENT(double, 8),
    {"primop_copy_array", 0, 1, 4, 1},
    {"primop_copy_array", 2, 3, 4, 1},
    {"primop_copy_bytes", 0, 1, 4, 1},
    {"primop_copy_bytes", 2, 3, 4, 1},
    {"primop_set_bytes", 0, 1, 2, 1},
};

typedef struct {
    PrimopId id;
    uint32_t operand;
    PrimopId comparison; /* of the operand with zero */
} Bound;

static const Bound bounds[] = {
    {PRIMOP_NEW_ARRAY, 0, PRIMOP_INT_GREATER_EQUAL},
    {PRIMOP_NEW_BYTES, 0, PRIMOP_INT_GREATER_EQUAL},
    {PRIMOP_INTEGER_QUOTIENT, 1, PRIMOP_INTEGER_NOT_EQUAL},
    {PRIMOP_INTEGER_REMAINDER, 1, PRIMOP_INTEGER_NOT_EQUAL},
    {PRIMOP_INTEGER_DIVIDE, 1, PRIMOP_INTEGER_NOT_EQUAL},
    {PRIMOP_INTEGER_MODULO, 1, PRIMOP_INTEGER_NOT_EQUAL},
    {PRIMOP_INTEGER_POWER, 1, PRIMOP_INTEGER_GREATER_EQUAL},
    {PRIMOP_INTEGER_SHIFT_LEFT, 1, PRIMOP_INT_GREATER_EQUAL},
    {PRIMOP_INTEGER_SHIFT_RIGHT, 1, PRIMOP_INT_GREATER_EQUAL},
    {PRIMOP_INTEGER_TEST_BIT, 1, PRIMOP_INT_GREATER_EQUAL},
    {PRIMOP_RATIONAL_TO_DOUBLE, 1, PRIMOP_INTEGER_GREATER_EQUAL},
    {PRIMOP_RATIONAL_TO_FLOAT, 1, PRIMOP_INTEGER_GREATER_EQUAL},
};

static const struct {
    const char *head, *description;
    TypeNumber least, most;
} objects[] = {
    {"MutVar#", "a mutable variable", TYPE_DEAD, TYPE_MUT_VAR},
    {"Array#", "an array", TYPE_ARRAY, TYPE_ARRAY},
    {"MutableArray#", "an array", TYPE_ARRAY, TYPE_ARRAY},
    {"ByteArray#", "a byte array", TYPE_BYTES, TYPE_BYTES},
    {"MutableByteArray#", "a byte array", TYPE_BYTES, TYPE_BYTES},
    {"Integer#", "an integer", TYPE_BIG_INTEGER, TYPE_IMMEDIATE},
    {"!", "a constructor", TYPE_IMMEDIATE, TYPE_LAST_DATA},
};

/* The text of an argument's type, counting only those that are not State#. */
static const char *operand_type(const Primop *primop, uint32_t operand) {
    const char *start = primop->type;
    int depth = 0;
    for (const char *at = start; at && *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth || !text_has_prefix(at, " -> ")) continue;
        if (!text_has_prefix(start, "State#") && !operand--) return text_copy(start, (size_t)(at - start));
        start = at + strlen(" -> ");
    }
    return "";
}

StgReps operands_callback_parameters(const Primop *primop, uint32_t operand) {
    StgReps reps = {};
    const char *type = operand_type(primop, operand);
    for (const char *at = type + (*type == '('), *arrow; (arrow = strstr(at, " -> ")); at = arrow + strlen(" -> "))
        VECTOR_PUSH(reps, text_has_prefix(at, "State#") ? REP_VOID : text_has_prefix(at, "Int#") ? REP_WORD : REP_LAZY);
    return reps;
}

static StgExpr *require_range(const StgExpr *step, const Range *range, StgExpr *body) {
    const StgAtom *operands = step->atoms.items;
    StgAtom count = range->count == ONE_ELEMENT ? snippet_word(1) : operands[range->count];
    StgAtoms tested =
        VECTOR_OF(StgAtoms, operands[range->array], operands[range->index], count, snippet_word(range->size));
    return snippet_requirement(snippet_primop(PRIMOP_IS_IN_RANGE, tested),
                               snippet_message(step->span, "`%s` is out of range", step->as.primop->name), body);
}

static StgExpr *require_bound(const StgExpr *step, const Bound *bound, StgExpr *body) {
    StgAtom operand = step->atoms.items[bound->operand];
    StgAtom zero = stg_atom_rep(operand) == REP_WORD
                       ? snippet_word(0)
                       : stg_literal((Literal){LITERAL_INTEGER, .as.integer = symbol_intern("0")});
    StgAtom message = snippet_message(step->span, "operand %u of `%s` is %s", bound->operand + 1, step->as.primop->name,
                                      bound->comparison == PRIMOP_INTEGER_NOT_EQUAL ? "zero" : "negative");
    return snippet_requirement(snippet_primop(bound->comparison, VECTOR_OF(StgAtoms, operand, zero)), message, body);
}

static StgExpr *require_object(const StgExpr *step, uint32_t operand, StgExpr *body) {
    const char *type = operand_type(step->as.primop, operand);
    for (size_t i = 0; i < COUNT_OF(objects); i++) {
        if (!text_has_prefix(type, objects[i].head)) continue;
        StgAtom object = step->atoms.items[operand];
        StgAtom message = snippet_message(step->span, "operand %u of `%s` is not %s", operand + 1,
                                          step->as.primop->name, objects[i].description);
        return snippet_test(snippet_type_test(object, objects[i].least, objects[i].most),
                            snippet_primop(PRIMOP_FAIL_OPERAND, VECTOR_OF(StgAtoms, object, message)), body);
    }
    return body;
}

StgExpr *operands_require(const StgExpr *step, StgExpr *body) {
    const Primop *primop = step->as.primop;
    if (primop->id == PRIMOP_FOREIGN) return body;
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (!strcmp(ranges[i].implementation, primop->implementation)) body = require_range(step, &ranges[i], body);
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        if (bounds[i].id == primop->id) body = require_bound(step, &bounds[i], body);
    for (uint32_t i = step->atoms.count; i-- > 0;) body = require_object(step, i, body);
    return body;
}
