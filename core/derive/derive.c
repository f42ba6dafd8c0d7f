#include "core/derive/derive.h"

#include "core/derive/functor.h"
#include "core/derive/generic.h"
#include "core/derive/notation.h"
#include "core/derive/order.h"
#include "core/derive/range.h"
#include "core/modules/module.h"

#include <string.h>

/* Why a data type cannot have the class, or null. */
typedef const char *Obstacle(const Deriver *deriver);

static const char *unless_enumeration(const Deriver *deriver) {
    return data_is_enumeration(deriver->data) ? nullptr : "it must have constructors, and none of them may have fields";
}

static const char *unless_enumeration_or_product(const Deriver *deriver) {
    if (data_is_enumeration(deriver->data) || deriver->data->constructors.count == 1) return nullptr;
    return "it must have exactly one constructor, or several that have no fields";
}

static const char *unless_mappable(const Deriver *deriver) { return functor_obstacle(deriver, true); }
static const char *unless_foldable(const Deriver *deriver) { return functor_obstacle(deriver, false); }

enum { MOST_METHODS = 6 };

typedef struct {
    const char *name;
    Obstacle *obstacle; /* Null when any type will do */
    struct {
        const char *name;
        Generator *generate;
    } methods[MOST_METHODS];
} StockClass;

static const StockClass stock_classes[] = {
    {"Eq", nullptr, {{"==", order_equal}}},
    {"Ord",
     nullptr,
     {{"compare", order_compare},
      {"<", order_less},
      {"<=", order_less_equal},
      {">", order_greater},
      {">=", order_greater_equal},
      {"hasStrictOrder", order_is_strict}}},
    {"Enum",
     unless_enumeration,
     {{"fromEnum", range_from_enum},
      {"toEnum", range_to_enum},
      {"succ", range_successor},
      {"pred", range_predecessor},
      {"enumFrom", range_enum_from},
      {"enumFromThen", range_enum_from_then}}},
    {"Bounded", unless_enumeration_or_product, {{"minBound", range_minimum}, {"maxBound", range_maximum}}},
    {"Ix",
     unless_enumeration_or_product,
     {{"range", range_elements}, {"unsafeIndex", range_unsafe_index}, {"inRange", range_contains}}},
    {"Show", nullptr, {{"showsPrec", notation_show}}},
    {"Read", nullptr, {{"readsPrec", notation_read}}},
    {"Functor", unless_mappable, {{"fmap", functor_map}}},
    {"Foldable", unless_foldable, {{"foldr", functor_fold_right}, {"foldMap", functor_fold_map}}},
    {"Traversable", unless_foldable, {{"traverse", functor_traverse}}},
    {"Generic", generic_obstacle, {{"from", generic_from}, {"to", generic_to}}},
};

static const StockClass *find_stock(const Entity *class) {
    for (size_t i = 0; i < COUNT_OF(stock_classes); i++)
        if (!strcmp(class->name, stock_classes[i].name) && class->module->is_library) return &stock_classes[i];
    return nullptr;
}

bool derive_is_stock(const Entity *class) { return find_stock(class); }

bool derive_check(Compiler *compiler, Entity *class, Entity *data_type, Span span) {
    const StockClass *stock = find_stock(class);
    const char *obstacle =
        stock->obstacle ? stock->obstacle(&(Deriver){compiler, class, data_type, data_type->as.data, span}) : nullptr;
    if (obstacle)
        diagnostic_error(compiler, span, "cannot derive `%s` for `%s`: %s", class->name, data_type->name, obstacle);
    return !obstacle;
}

Binding *derive_method(Compiler *compiler, Entity *method, Entity *data_type, Span span) {
    const StockClass *stock = find_stock(method->parent);
    Clauses clauses = {};
    for (size_t i = 0; i < MOST_METHODS && stock->methods[i].name; i++)
        if (!strcmp(method->name, stock->methods[i].name))
            clauses =
                stock->methods[i].generate(&(Deriver){compiler, method->parent, data_type, data_type->as.data, span});
    if (!clauses.count) return nullptr;
    Entity *variable = entity_new(ENTITY_VARIABLE, method->name, data_type->module, span);
    variable->parent = method;
    return variable->as.binding = binding_function(span, entity_name(variable), clauses);
}
