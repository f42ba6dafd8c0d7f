#include "core/derive/order.h"

typedef struct {
    const char *on_fields;                /* the method */
    const char *on_tags;                  /* a function of two Int# */
    const char *when_same;                /* the result when there is nothing to compare */
    const char *when_less, *when_greater; /* the result when an earlier field decides; null for equality */
} Comparison;

static Expr *compare_field(const Deriver *deriver, const char *method, ConstructorDeclaration *constructor, Parts left,
                           Parts right, uint32_t index) {
    return CALL(deriver, method, generate_lifted(deriver, constructor, left, index),
                generate_lifted(deriver, constructor, right, index));
}

static Clause *on_outcome(const Deriver *deriver, const char *outcome, Expr *result) {
    return clause_new(deriver->span, ALL(generate_base_pattern(deriver, outcome, (Patterns){})), result);
}

/* The last field is compared by a tail call, so that a list-like type needs no stack. */
static Expr *compare_fields(const Deriver *deriver, Comparison how, ConstructorDeclaration *constructor, Parts left,
                            Parts right) {
    uint32_t index = constructor->fields.count;
    if (!index) return generate_base(deriver, how.when_same);
    Expr *rest = compare_field(deriver, how.on_fields, constructor, left, right, --index);
    while (index--) {
        Expr *first = compare_field(deriver, how.when_less ? "compare" : "==", constructor, left, right, index);
        if (!how.when_less) {
            rest = generate_all(deriver, VECTOR_OF(Exprs, first, rest));
            continue;
        }
        Clause *less = on_outcome(deriver, "LT", generate_base(deriver, how.when_less));
        Clause *greater = on_outcome(deriver, "GT", generate_base(deriver, how.when_greater));
        rest = expr_case(deriver->span, first, VECTOR_OF(Clauses, less, on_outcome(deriver, "EQ", rest), greater));
    }
    return rest;
}

static Clauses compare_values(const Deriver *deriver, Comparison how) {
    uint32_t count = deriver->data->constructors.count;
    Clauses clauses = {};
    FOR_EACH (constructor, deriver->data->constructors) {
        if (count > 1 && !constructor->fields.count) continue;
        Parts left = generate_fields(deriver, constructor, "left"),
              right = generate_fields(deriver, constructor, "right");
        Expr *body = compare_fields(deriver, how, constructor, left, right);
        VECTOR_PUSH(clauses, clause_new(deriver->span, ALL(left.pattern, right.pattern), body));
    }
    if (count == 1) return clauses;
    Entity *x = generate_local(deriver, "x"), *y = generate_local(deriver, "y");
    Expr *by_tags = count ? CALL(deriver, how.on_tags, generate_tag(deriver, x), generate_tag(deriver, y))
                          : generate_base(deriver, how.when_same);
    VECTOR_PUSH(clauses,
                clause_new(deriver->span, ALL(generate_binder(deriver, x), generate_binder(deriver, y)), by_tags));
    return clauses;
}

/* Large types: see `equalListed` in Deriving.hs. */

enum { MOST_COMPARED_IN_LINE = 64 };

/* With an existential, two values of one constructor may hold different types. */
static bool lists_fields(const Deriver *deriver) {
    uint32_t with_fields = 0;
    FOR_EACH (constructor, deriver->data->constructors) {
        if (constructor->existentials.count) return false;
        with_fields += constructor->fields.count > 0;
    }
    return with_fields > MOST_COMPARED_IN_LINE;
}

static Clauses compare_listed(const Deriver *deriver, const char *helper, const char *cell, const char *end) {
    Clauses alternatives = {};
    FOR_EACH (constructor, deriver->data->constructors) {
        Parts parts = generate_fields(deriver, constructor, "field");
        Expr *listed = generate_base(deriver, end);
        for (uint32_t i = parts.fields.count; i-- > 0;)
            listed = CALL(deriver, cell, generate_lifted(deriver, constructor, parts, i), listed);
        VECTOR_PUSH(alternatives, clause_new(deriver->span, ALL(parts.pattern), listed));
    }
    Entity *x = generate_local(deriver, "x"), *y = generate_local(deriver, "y"),
           *value = generate_local(deriver, "value");
    Expr *fields = expr_lambda(deriver->span, ALL(generate_binder(deriver, value)),
                               expr_case(deriver->span, generate_use(deriver, value), alternatives));
    return generate_clause(deriver, ALL(generate_binder(deriver, x), generate_binder(deriver, y)),
                           CALL(deriver, helper, generate_tag(deriver, x), generate_tag(deriver, y), fields,
                                generate_use(deriver, x), generate_use(deriver, y)));
}

Clauses order_equal(const Deriver *deriver) {
    if (lists_fields(deriver)) return compare_listed(deriver, "equalListed", "EqField", "EqEnd");
    return compare_values(deriver, (Comparison){"==", "equalTags", "True", nullptr, nullptr});
}

Clauses order_compare(const Deriver *deriver) {
    if (lists_fields(deriver)) return compare_listed(deriver, "compareListed", "OrdField", "OrdEnd");
    return compare_values(deriver, (Comparison){"compare", "compareTags", "EQ", "LT", "GT"});
}

/* GHC leaves the operators of any other type to `compare`. The difference shows when a field is NaN. */
static bool has_own_operators(const Deriver *deriver) {
    return deriver->data->constructors.count == 1 || data_is_enumeration(deriver->data);
}

Clauses order_less(const Deriver *deriver) {
    if (!has_own_operators(deriver)) return (Clauses){};
    return compare_values(deriver, (Comparison){"<", "lessTag", "False", "True", "False"});
}

static Clauses from_less(const Deriver *deriver, bool is_swapped, bool is_negated) {
    if (!has_own_operators(deriver)) return (Clauses){};
    Entity *x = generate_local(deriver, "x"), *y = generate_local(deriver, "y");
    Expr *less =
        CALL(deriver, "<", generate_use(deriver, is_swapped ? y : x), generate_use(deriver, is_swapped ? x : y));
    if (is_negated)
        less = expr_if(deriver->span, less, generate_base(deriver, "False"), generate_base(deriver, "True"));
    return generate_clause(deriver, ALL(generate_binder(deriver, x), generate_binder(deriver, y)), less);
}

Clauses order_less_equal(const Deriver *deriver) { return from_less(deriver, true, true); }
Clauses order_greater(const Deriver *deriver) { return from_less(deriver, true, false); }
Clauses order_greater_equal(const Deriver *deriver) { return from_less(deriver, false, true); }

/* Comparing a data type forces it, so `maximum` may do that early. A newtype is as strict as what it holds. */
Clauses order_is_strict(const Deriver *deriver) {
    if (!deriver->data->constructors.count) return (Clauses){};
    if (!deriver->data->is_newtype)
        return generate_clause(deriver, ALL(generate_binder(deriver, generate_local(deriver, "value"))),
                               generate_base(deriver, "True"));
    Parts parts = generate_fields(deriver, deriver->data->constructors.items[0], "value");
    return generate_clause(deriver, ALL(parts.pattern),
                           CALL(deriver, "hasStrictOrder", generate_use(deriver, parts.fields.items[0])));
}
