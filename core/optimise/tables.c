#include "core/optimise/tables.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ENTRIES = 1 << 16 };

/* `names` has a space on each side of each. */
static bool is_among(const CoreVar *function, const char *names) {
    if (!function || !function->module || span_is_users(function->span) || strstr(function->module, "NonEmpty"))
        return false;
    return strstr(names, symbol_format(" %s ", function->name));
}

static bool is_list_function(const CoreVar *function, const char *names) {
    return is_among(function, names) &&
           (!strcmp(function->module, "Whnf.Base") || !strcmp(function->module, "Data.List"));
}

/* Not `words`, `transpose` or the like, which make an unbounded result from a cyclic or shared argument. */
bool tables_keeps_size(const CoreVar *function) {
    return is_list_function(function, " reverse sort nub listLength listSum listProduct listMaximum listMinimum ");
}

static bool calls(const CoreExpr *expr, const char *names) { return is_list_function(tree_callee(expr), names); }

static bool is_string(const CoreExpr *expr) { return calls(expr, " unpackCString# unpackCStringUtf8# "); }

static void note_data(void *data, CoreExpr **slot) {
    if ((*slot)->kind == CORE_LET && !(*slot)->as.let.is_recursive) {
        CoreBinding binding = (*slot)->as.let.bindings.items[0];
        if (binding.value->kind == CORE_CONSTRUCT || is_string(binding.value))
            map_put(data, binding.binder, binding.value);
    }
    tree_visit_children(*slot, note_data, data);
}

Map tables_find_data(CoreExpr *program) {
    Map data = {};
    note_data(&data, &program);
    return data;
}

/* At least the number of values between zero and a constant bound, or a tuple of them. */
static double extent(const Map *data, const CoreExpr *atom, uint32_t depth) {
    enum { DEEPEST = 3 };
    const CoreExpr *value = tree_variable(atom) ? map_get(data, atom->as.variable) : atom;
    if (!value || is_string(value) || depth > DEEPEST) return MOST_ENTRIES + 1;
    if (value->kind == CORE_LITERAL) {
        Literal literal = value->as.literal;
        if (literal.kind == LITERAL_INTEGER) return 1 + fabs(strtod(literal.as.integer, nullptr));
        return literal.kind == LITERAL_WORD ? 1 + fabs((double)literal.as.word) : MOST_ENTRIES + 1;
    }
    double product = 1 + value->as.construct.constructor->index;
    FOR_EACH (field, value->as.construct.fields) product *= extent(data, field, depth + 1);
    return product;
}

static double extent_of_all(const Map *data, CoreExprs bounds) {
    double product = 1;
    FOR_EACH (bound, bounds) product *= extent(data, bound, 0);
    return product;
}

static bool are_small(const Map *data, CoreExprs bounds) { return extent_of_all(data, bounds) <= MOST_ENTRIES; }

static CoreExpr *result_of(CoreExpr *expr) {
    while (expr->kind == CORE_LET) expr = expr->as.let.body;
    return expr;
}

static bool is_plain_data(const CoreExpr *result) {
    return tree_is_value(result) || core_is_atom(result) || is_string(result);
}

static bool is_range(const CoreExpr *expr) {
    return calls(expr, " EnumInt$enumFromTo EnumChar$enumFromTo EnumInteger$enumFromTo ");
}

static bool makes_entries(const Map *data, const CoreExpr *result) {
    if (is_range(result)) return are_small(data, result->as.apply.arguments);
    return calls(result, " zip ++ reverse words lines ");
}

/* A list that a call makes must go straight into the table. So if it has no end, the table is never finished, whereas
 * an element could grow without bound. */
static bool has_bounded_parts(const Map *data, CoreExpr *expr) {
    CoreExpr *user = result_of(expr);
    bool may_count = calls(user, " zip ");
    for (; expr != user; expr = expr->as.let.body) {
        CoreBinding part = expr->as.let.bindings.items[0];
        const CoreExpr *result = result_of(part.value);
        if (expr->as.let.is_recursive || !has_bounded_parts(data, part.value)) return false;
        if (is_plain_data(result)) continue;
        if (user->kind != CORE_APPLY || uses_of(part.binder)->count != 1 || !tree_mentions(user, part.binder))
            return false;
        if (may_count && calls(result, " EnumInt$enumFrom EnumInteger$enumFrom "))
            may_count = false;
        else if (!makes_entries(data, result))
            return false;
    }
    return true;
}

static bool is_test(CoreCase match) {
    FOR_EACH (alternative, match.alternatives)
        if (alternative.kind == MATCH_DEFAULT ? uses_of(match.binder)->count : alternative.fields.count) return false;
    return true;
}

typedef struct {
    const Map *data;
    double entries; /* at most, besides the literals */
} Estimate;

/* Code with no recursion and no unknown call. Whatever computes a scalar is let go once it has done so. */
static void estimate(void *context, CoreExpr **slot) {
    Estimate *total = context;
    CoreExpr *expr = *slot;
    const CoreVar *callee = expr->kind == CORE_APPLY ? tree_callee(expr) : nullptr;
    if (total->entries > MOST_ENTRIES) return;
    if (expr->kind == CORE_LET && !expr->as.let.is_recursive && expr->as.let.bindings.items[0].binder->is_scalar)
        return estimate(total, &expr->as.let.body);
    if (expr->kind == CORE_CASE && is_test(expr->as.match)) {
        FOR_INDEX (i, expr->as.match.alternatives) estimate(total, &expr->as.match.alternatives.items[i].body);
        return;
    }
    if (is_range(expr))
        total->entries *= extent_of_all(total->data, expr->as.apply.arguments);
    else if ((expr->kind == CORE_LET || expr->kind == CORE_JOIN) && expr->as.let.is_recursive)
        total->entries = INFINITY;
    else if (expr->kind == CORE_APPLY && !is_plain_data(expr) && !calls(expr, " build listFoldr words lines ") &&
             (!callee || callee->module || strcmp(callee->name, "cons")))
        total->entries = INFINITY;
    tree_visit_children(expr, estimate, total);
}

static bool has_small_parts(const Map *data, CoreExpr *value) {
    Estimate total = {data, 1};
    for (; value->kind == CORE_LET && !value->as.let.is_recursive; value = value->as.let.body)
        estimate(&total, &value->as.let.bindings.items[0].value);
    return value->kind != CORE_LET && total.entries <= MOST_ENTRIES;
}

static bool splits_literal(const CoreExpr *value) {
    return value->kind == CORE_LET && calls(value->as.let.body, " words lines ") &&
           is_string(value->as.let.bindings.items[0].value) &&
           tree_mentions(value->as.let.body, value->as.let.bindings.items[0].binder);
}

bool tables_is_table(const Map *data, CoreExpr *value, bool is_closed) {
    if (splits_literal(value)) return true;
    const CoreExpr *call = result_of(value);
    if (call->kind != CORE_APPLY) return false;
    CoreExprs arguments = call->as.apply.arguments;
    bool is_array = is_among(tree_callee(call), " listArray array ") && arguments.count > 2 &&
                    are_small(data, VECTOR_SLICE(arguments, arguments.count - 2, arguments.count - 1));
    bool is_container = is_among(tree_callee(call), " fromList fromAscList fromDistinctAscList pack "
                                                    "IsStringText$fromString IsStringByteString$fromString ");
    return (is_array || is_container) &&
           (has_bounded_parts(data, value) || (is_closed && has_small_parts(data, value)));
}

typedef struct {
    const Map *data;
    Map is_seen;
    CoreBindings copies;
} Adoption;

static void adopt(void *context, CoreExpr **slot) {
    enum { MOST_ADOPTED = 1000 };
    Adoption *adoption = context;
    CoreVar *variable = tree_variable(*slot);
    if ((*slot)->kind == CORE_LET)
        FOR_EACH (binding, (*slot)->as.let.bindings) map_put(&adoption->is_seen, binding.binder, binding.binder);
    tree_visit_children(*slot, adopt, adoption);
    CoreExpr *value = variable && !variable->module ? map_get(adoption->data, variable) : nullptr;
    if (!value || map_get(&adoption->is_seen, variable) || adoption->is_seen.count > MOST_ADOPTED) return;
    map_put(&adoption->is_seen, variable, variable);
    adopt(adoption, &value);
    VECTOR_PUSH(adoption->copies, (CoreBinding){variable, value});
}

CoreExpr *tables_with_own_data(Map *data, CoreExpr *table) {
    Adoption adoption = {.data = data};
    adopt(&adoption, &table);
    FOR_EACH_REVERSED (copy, adoption.copies) table = core_let(table->span, copy.binder, copy.value, table);
    if (!adoption.copies.count) return table;
    table = tree_copy(table);
    note_data(data, &table);
    return table;
}
