#include "core/optimise/demand.h"

const Demand demand_absent = {};
const Demand demand_doomed = {.is_strict = true, .is_doomed = true};
const Demand demand_lazy = {.is_used = true, .escapes = true, .needs_box = true};
const Demand demand_strict = {.is_strict = true, .is_used = true, .escapes = true, .needs_box = true};

static bool same_flags(const Demand *left, const Demand *right) {
    return left->is_strict == right->is_strict && left->is_doomed == right->is_doomed &&
           left->is_used == right->is_used && left->escapes == right->escapes && left->needs_box == right->needs_box &&
           left->product == right->product;
}

static const Demand *keep(Demand demand) {
    static const Demand *const common[] = {&demand_lazy, &demand_strict, &demand_absent, &demand_doomed};
    for (size_t i = 0; i < COUNT_OF(common); i++)
        if (same_flags(&demand, common[i])) return common[i];
    return memory_copy(&demand, sizeof demand);
}

const Demand *demand_field(const Demand *demand, uint32_t index) {
    if (demand->product) return demand->fields[index];
    return keep((Demand){demand->is_doomed, demand->is_doomed, demand->escapes, demand->escapes,
                         .needs_box = demand->escapes && demand->needs_box});
}

typedef const Demand *Combine(const Demand *left, const Demand *right);

static const Demand *with_fields(Demand result, const Demand *left, const Demand *right, Combine *combine) {
    if (left->product && right->product && left->product != right->product) { /* only after a cast */
        result.escapes = result.needs_box = true;
    } else if ((result.product = left->product ? left->product : right->product)) {
        result.fields = NEW_ARRAY(const Demand *, result.product->fields.count);
        FOR_INDEX (i, result.product->fields) result.fields[i] = combine(demand_field(left, i), demand_field(right, i));
    }
    return keep(result);
}

const Demand *demand_both(const Demand *left, const Demand *right) {
    if (left == right || right == &demand_absent) return left;
    if (left == &demand_absent) return right;
    bool is_doomed = left->is_doomed || right->is_doomed;
    Demand result = {left->is_strict || right->is_strict, is_doomed, left->is_used || right->is_used,
                     left->escapes || right->escapes, .needs_box = !is_doomed && (left->needs_box || right->needs_box)};
    return with_fields(result, left, right, demand_both);
}

/* A branch that does without the box wins, since it is usually the one that loops. One that fails has no say. */
static bool either_needs_box(const Demand *left, const Demand *right) {
    if (!left->is_used || left->is_doomed) return right->needs_box;
    if (!right->is_used || right->is_doomed) return left->needs_box;
    return left->needs_box && right->needs_box;
}

const Demand *demand_either(const Demand *left, const Demand *right) {
    if (left == right || right == &demand_doomed) return left;
    if (left == &demand_doomed) return right;
    if (right == &demand_absent && !left->is_strict) return left;
    Demand result = {left->is_strict && right->is_strict, left->is_doomed && right->is_doomed,
                     left->is_used || right->is_used, left->escapes || right->escapes,
                     .needs_box = either_needs_box(left, right)};
    return with_fields(result, left, right, demand_either);
}

const Demand *demand_evaluated(const Demand *demand) {
    Demand result = *demand;
    result.is_strict = result.is_used = true;
    return same_flags(&result, demand) ? demand : keep(result);
}

const Demand *demand_limit(const Demand *demand, uint32_t depth) {
    if (!demand->product) return demand;
    Demand result = *demand;
    if (!depth) return keep((Demand){result.is_strict, result.is_doomed, true, true, .needs_box = true});
    result.fields = NEW_ARRAY(const Demand *, result.product->fields.count);
    FOR_INDEX (i, result.product->fields) result.fields[i] = demand_limit(demand->fields[i], depth - 1);
    return keep(result);
}

bool demand_equal(const Demand *left, const Demand *right) {
    if (left == right) return true;
    if (!same_flags(left, right)) return false;
    if (left->product)
        FOR_INDEX (i, left->product->fields)
            if (!demand_equal(left->fields[i], right->fields[i])) return false;
    return true;
}
