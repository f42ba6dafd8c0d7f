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

static void note_data(void *data, CoreExpr **slot) {
    if ((*slot)->kind == CORE_LET && !(*slot)->as.let.is_recursive) {
        CoreBinding binding = (*slot)->as.let.bindings.items[0];
        if (binding.value->kind == CORE_CONSTRUCT) map_put(data, binding.binder, binding.value);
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
    if (!value || depth > DEEPEST) return MOST_ENTRIES + 1;
    if (value->kind == CORE_LITERAL) {
        Literal literal = value->as.literal;
        if (literal.kind == LITERAL_INTEGER) return 1 + fabs(strtod(literal.as.integer, nullptr));
        return literal.kind == LITERAL_WORD ? 1 + fabs((double)literal.as.word) : MOST_ENTRIES + 1;
    }
    double product = 1 + value->as.construct.constructor->index;
    FOR_EACH (field, value->as.construct.fields) product *= extent(data, field, depth + 1);
    return product;
}

static bool are_small(const Map *data, CoreExprs bounds) {
    double product = 1;
    FOR_EACH (bound, bounds) product *= extent(data, bound, 0);
    return product <= MOST_ENTRIES;
}

static CoreExpr *result_of(CoreExpr *expr) {
    while (expr->kind == CORE_LET) expr = expr->as.let.body;
    return expr;
}

static bool calls(const CoreExpr *expr, const char *names) { return is_list_function(tree_callee(expr), names); }

static bool is_plain_data(const CoreExpr *result) {
    return tree_is_value(result) || core_is_atom(result) || calls(result, " unpackCString# unpackCStringUtf8# ");
}

static bool makes_entries(const Map *data, const CoreExpr *result) {
    if (calls(result, " EnumInt$enumFromTo EnumChar$enumFromTo EnumInteger$enumFromTo "))
        return are_small(data, result->as.apply.arguments);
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

bool tables_is_table(const Map *data, CoreExpr *value) {
    const CoreExpr *call = result_of(value);
    if (call->kind != CORE_APPLY) return false;
    CoreExprs arguments = call->as.apply.arguments;
    bool is_array = is_among(tree_callee(call), " listArray array ") && arguments.count > 2 &&
                    are_small(data, VECTOR_SLICE(arguments, arguments.count - 2, arguments.count - 1));
    bool is_container = is_among(tree_callee(call), " fromList fromAscList fromDistinctAscList pack "
                                                    "IsStringText$fromString IsStringByteString$fromString ");
    return (is_array || is_container) && has_bounded_parts(data, value);
}
