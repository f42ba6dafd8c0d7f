#include "core/types/coercible.h"

#include "core/types/constructors.h"
#include "core/types/equality.h"
#include "core/types/roles.h"
#include "core/types/solve.h"
#include "core/types/unify.h"

#include <string.h>

typedef struct {
    Checker *checker;
    Wanted *wanted; /* Null when nothing is assumed */
    uint32_t fuel;  /* a recursive newtype can be unwrapped for ever */
} Coercion;

/* The library hides the constructors of some newtypes, and gives meaning to the parameters of some types: the order of
 * a set, the layout of an unboxed array, the region of a reference, the contents of a task local. Only the types here
 * are open to coercion. */
static bool is_transparent(TypeConstructor *constructor) {
    static const char *const abstract[] = {"Whnf.",    "Data.Array", "Data.Set",  "Data.Map",
                                           "Data.Int", "Data.Word",  "Data.Text", "Data.ByteString"};
    if (!constructor->entity || !constructor->entity->module->is_library) return true;
    if (!strcmp(constructor->module, "Whnf.Base")) return strcmp(constructor->name, "Key") != 0;
    for (size_t i = 0; i < COUNT_OF(abstract); i++)
        if (!strncmp(constructor->module, abstract[i], strlen(abstract[i]))) return false;
    return true;
}

static Type *unwrap(Type *type) {
    TypeConstructor *constructor = type_constructor_of(type);
    return constructor && is_transparent(constructor) ? type_unwrap_newtype(type) : nullptr;
}

static bool is_assumed(Coercion *coercion, Type *left, Type *right) {
    if (!coercion->wanted) return false;
    Type *class = coercion->wanted->evidence->class->constructor->type;
    return solve_find_given(coercion->wanted->scope.givens, type_apply(type_apply(class, left), right));
}

static bool is_same(Coercion *coercion, Type *left, Type *right) {
    return type_equal(left, right) ||
           (coercion->checker->is_last_resort && !unify_types(coercion->checker, left, right).kind);
}

static bool coerces(Coercion *coercion, Type *left, Type *right) {
    if (type_equal(left, right) || is_assumed(coercion, left, right) || is_assumed(coercion, right, left)) return true;
    if (!coercion->fuel) return false;
    coercion->fuel--;
    if (unwrap(left)) return coerces(coercion, equality_rewrite(coercion->checker, unwrap(left)), right);
    if (unwrap(right)) return coerces(coercion, left, equality_rewrite(coercion->checker, unwrap(right)));

    TypeConstructor *constructor = type_constructor_of(left);
    if (constructor && constructor == type_constructor_of(right) && is_transparent(constructor)) {
        Types ours = type_arguments(left), theirs = type_arguments(right);
        bool holds = ours.count == theirs.count;
        for (uint32_t i = 0; i < ours.count && holds; i++)
            holds = role_is_nominal(constructor, i) ? is_same(coercion, ours.items[i], theirs.items[i])
                                                    : coerces(coercion, ours.items[i], theirs.items[i]);
        return holds;
    }
    return is_same(coercion, left, right);
}

bool coercible_solve(Checker *checker, Wanted *wanted) {
    Types sides = type_arguments(wanted->constraint);
    return coerces(&(Coercion){checker, wanted, 10 * SOLVE_DEPTH_LIMIT}, sides.items[0], sides.items[1]);
}

bool coercible_holds(Checker *checker, Type *left, Type *right) {
    return coerces(&(Coercion){checker, nullptr, 10 * SOLVE_DEPTH_LIMIT}, left, right);
}
