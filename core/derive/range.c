#include "core/derive/range.h"

static ConstructorDeclaration *end_of(const Deriver *deriver, bool is_last) {
    return deriver->data->constructors.items[is_last ? deriver->data->constructors.count - 1 : 0];
}

static Expr *number_of(const Deriver *deriver, Entity *value) {
    return CALL(deriver, "I#", generate_tag(deriver, value));
}

/* Bounded */

static Expr *bound(const Deriver *deriver, bool is_upper) {
    ConstructorDeclaration *constructor = end_of(deriver, is_upper);
    Exprs fields = {};
    FOR_INDEX (i, constructor->fields) VECTOR_PUSH(fields, generate_base(deriver, is_upper ? "maxBound" : "minBound"));
    return generate_construct(deriver, constructor, fields);
}

Clauses range_minimum(const Deriver *deriver) { return generate_clause(deriver, (Patterns){}, bound(deriver, false)); }
Clauses range_maximum(const Deriver *deriver) { return generate_clause(deriver, (Patterns){}, bound(deriver, true)); }

/* Enum */

Clauses range_from_enum(const Deriver *deriver) {
    Entity *x = generate_local(deriver, "x");
    return generate_clause(deriver, ALL(generate_binder(deriver, x)), number_of(deriver, x));
}

/* `helper "T"# last argument`, one of the checks in Deriving.hs, which gives a tag. */
static Expr *checked_tag(const Deriver *deriver, const char *helper, Expr *argument) {
    Expr *last = generate_raw_int(deriver, end_of(deriver, true)->index);
    return CALL(deriver, helper, generate_address(deriver, deriver->type->name), last, argument);
}

Clauses range_to_enum(const Deriver *deriver) {
    Entity *n = generate_local(deriver, "n");
    Expr *tag = checked_tag(deriver, "checkedTag", generate_use(deriver, n));
    return generate_clause(deriver, ALL(generate_binder(deriver, n)), CALL(deriver, "tagToEnum#", tag));
}

static Clauses neighbour(const Deriver *deriver, const char *helper) {
    Entity *x = generate_local(deriver, "x");
    Expr *number = checked_tag(deriver, helper, generate_tag(deriver, x));
    return generate_clause(deriver, ALL(generate_binder(deriver, x)),
                           CALL(deriver, "toEnum", CALL(deriver, "I#", number)));
}

Clauses range_successor(const Deriver *deriver) { return neighbour(deriver, "nextTag"); }
Clauses range_predecessor(const Deriver *deriver) { return neighbour(deriver, "previousTag"); }

Clauses range_enum_from(const Deriver *deriver) {
    Entity *x = generate_local(deriver, "x");
    Expr *body = CALL(deriver, "enumFromTo", generate_use(deriver, x), bound(deriver, true));
    return generate_clause(deriver, ALL(generate_binder(deriver, x)), body);
}

Clauses range_enum_from_then(const Deriver *deriver) {
    Entity *x = generate_local(deriver, "x"), *next = generate_local(deriver, "next");
    Expr *descends = CALL(deriver, "lessTag", generate_tag(deriver, next), generate_tag(deriver, x));
    Expr *limit = expr_if(deriver->span, descends, bound(deriver, false), bound(deriver, true));
    Expr *body = CALL(deriver, "enumFromThenTo", generate_use(deriver, x), generate_use(deriver, next), limit);
    return generate_clause(deriver, ALL(generate_binder(deriver, x), generate_binder(deriver, next)), body);
}

/* Ix. A value is a point with a coordinate for each field, or for an enumeration the one coordinate of its tag. */

typedef struct {
    Pattern *pattern;
    Exprs coordinates;
} Point;

static Point point(const Deriver *deriver, const char *name) {
    if (deriver->data->constructors.count > 1) {
        Entity *value = generate_local(deriver, name);
        return (Point){generate_binder(deriver, value), VECTOR_OF(Exprs, number_of(deriver, value))};
    }
    Parts parts = generate_fields(deriver, end_of(deriver, false), name);
    Point result = {.pattern = parts.pattern};
    FOR_EACH (field, parts.fields) VECTOR_PUSH(result.coordinates, generate_use(deriver, field));
    return result;
}

/* The pair of corners as a pattern, and a pair for each coordinate. */
static Point bounds(const Deriver *deriver) {
    Point low = point(deriver, "low"), high = point(deriver, "high");
    Point result = {.pattern = pattern_tuple(deriver->span, TUPLE_BOXED, ALL(low.pattern, high.pattern))};
    FOR_INDEX (i, low.coordinates) {
        Exprs ends = VECTOR_OF(Exprs, low.coordinates.items[i], high.coordinates.items[i]);
        VECTOR_PUSH(result.coordinates, expr_tuple(deriver->span, TUPLE_BOXED, ends));
    }
    return result;
}

Clauses range_elements(const Deriver *deriver) {
    bool is_tag = deriver->data->constructors.count > 1;
    Point limits = bounds(deriver);
    Statements generators = {};
    Exprs drawn = {};
    FOR_EACH (pair, limits.coordinates) {
        Entity *each = generate_local(deriver, "i");
        Pattern *binder = generate_binder(deriver, each);
        if (is_tag) binder = generate_base_pattern(deriver, "I#", ALL(binder));
        VECTOR_PUSH(generators, statement_bind(deriver->span, binder, CALL(deriver, "range", pair)));
        VECTOR_PUSH(drawn, generate_use(deriver, each));
    }
    Expr *element = is_tag ? CALL(deriver, "tagToEnum#", drawn.items[0])
                           : generate_construct(deriver, end_of(deriver, false), drawn);
    return generate_clause(deriver, ALL(limits.pattern), expr_comprehension(deriver->span, element, generators));
}

Clauses range_unsafe_index(const Deriver *deriver) {
    Point limits = bounds(deriver), i = point(deriver, "i");
    Expr *offset = generate_int(deriver, 0);
    FOR_EACH (pair, limits.coordinates) {
        Expr *coordinate = i.coordinates.items[pair_index];
        offset = pair_index ? CALL(deriver, "indexWithin", offset, pair, coordinate)
                            : CALL(deriver, "unsafeIndex", pair, coordinate);
    }
    return generate_clause(deriver, ALL(limits.pattern, i.pattern), offset);
}

Clauses range_contains(const Deriver *deriver) {
    Point limits = bounds(deriver), i = point(deriver, "i");
    Exprs conditions = {};
    FOR_EACH (pair, limits.coordinates)
        VECTOR_PUSH(conditions, CALL(deriver, "inRange", pair, i.coordinates.items[pair_index]));
    return generate_clause(deriver, ALL(limits.pattern, i.pattern), generate_all(deriver, conditions));
}
