#include "core/derive/functor.h"

#include "core/support/map.h"
#include "core/support/text.h"

/* Where the parameter is in a type */

typedef enum {
    SHAPE_CONSTANT,  /* nowhere */
    SHAPE_PARAMETER, /* a */
    SHAPE_CONTAINER, /* f part */
    SHAPE_TUPLE,     /* (part, part, ...) */
    SHAPE_FUNCTION,  /* part -> part */
    SHAPE_OTHER,     /* f a b, and the like */
} ShapeKind;

typedef struct Shape Shape;
typedef VECTOR(Shape *) Shapes;
struct Shape {
    ShapeKind kind;
    Shapes parts;
};

static Shape *shape_from(ShapeKind kind, Shapes parts) {
    FOR_EACH (part, parts)
        if (part->kind != SHAPE_CONSTANT) return MAKE(Shape, kind, parts);
    return MAKE(Shape, .kind = SHAPE_CONSTANT);
}

static Shape *shape_applied(Shape *function, Shape *argument) {
    return function->kind == SHAPE_CONSTANT ? shape_from(SHAPE_CONTAINER, VECTOR_OF(Shapes, argument))
                                            : MAKE(Shape, .kind = SHAPE_OTHER);
}

/* `variables` gives the shapes of the type variables that are not constant. */
static Shape *shape_of(TypeExpr *type, const Map *variables);

static Shapes shapes_of(TypeExprs types, const Map *variables) {
    Shapes shapes = {};
    FOR_EACH (type, types) VECTOR_PUSH(shapes, shape_of(type, variables));
    return shapes;
}

static Shape *shape_of_application(TypeExpr *type, const Map *variables) {
    TypeExprs written = {};
    TypeExpr *head = type_expr_head(type, &written);
    Shapes arguments = shapes_of(written, variables);
    const Entity *named = head->kind == TYPE_EXPR_CONSTRUCTOR ? head->as.name.entity : nullptr;
    Shape *shape = named ? shape_from(SHAPE_CONSTANT, (Shapes){}) : shape_of(head, variables);
    uint32_t used = 0;
    if (named && named->kind == ENTITY_TYPE_SYNONYM && named->as.synonym->parameters.count <= arguments.count) {
        Map parameters = {};
        FOR_EACH (parameter, named->as.synonym->parameters)
            map_put(&parameters, parameter.name.entity, arguments.items[used++]);
        shape = shape_of(named->as.synonym->type, &parameters);
    }
    while (used < arguments.count) shape = shape_applied(shape, arguments.items[used++]);
    return shape;
}

static Shape *shape_of(TypeExpr *type, const Map *variables) {
    switch (type->kind) {
    case TYPE_EXPR_VARIABLE: return map_get(variables, type->as.name.entity) ?: shape_from(SHAPE_CONSTANT, (Shapes){});
    case TYPE_EXPR_APPLY: return shape_of_application(type, variables);
    case TYPE_EXPR_FUNCTION:
        return shape_from(SHAPE_FUNCTION,
                          shapes_of(VECTOR_OF(TypeExprs, type->as.function.from, type->as.function.to), variables));
    case TYPE_EXPR_LIST: return shape_from(SHAPE_CONTAINER, VECTOR_OF(Shapes, shape_of(type->as.element, variables)));
    case TYPE_EXPR_TUPLE:
        return shape_from(type->as.tuple.form == TUPLE_BOXED ? SHAPE_TUPLE : SHAPE_OTHER,
                          shapes_of(type->as.tuple.fields, variables));
    case TYPE_EXPR_FORALL: return shape_of(type->as.forall->body, variables);
    case TYPE_EXPR_KINDED: return shape_of(type->as.kinded.type, variables);
    case TYPE_EXPR_CONSTRUCTOR:
    case TYPE_EXPR_WILDCARD:
    case TYPE_EXPR_PROMOTED:
    case TYPE_EXPR_OPERATORS: break;
    }
    return shape_from(SHAPE_CONSTANT, (Shapes){});
}

static Shapes field_shapes(const Deriver *deriver, const ConstructorDeclaration *constructor) {
    Map variables = {};
    map_put(&variables, VECTOR_LAST(deriver->data->parameters).name.entity, MAKE(Shape, .kind = SHAPE_PARAMETER));
    Shapes shapes = {};
    FOR_EACH (field, constructor->fields) VECTOR_PUSH(shapes, shape_of(field.type, &variables));
    return shapes;
}

static const char *obstacle_in(const Shape *shape, bool is_input, bool allows_functions) {
    if (shape->kind == SHAPE_OTHER) return "other than as the last argument of a type";
    if (shape->kind == SHAPE_FUNCTION && !allows_functions) return "in a function";
    if (shape->kind == SHAPE_PARAMETER && is_input) return "as the argument of a function";
    FOR_EACH (part, shape->parts) {
        const char *obstacle =
            obstacle_in(part, is_input != (shape->kind == SHAPE_FUNCTION && !part_index), allows_functions);
        if (obstacle) return obstacle;
    }
    return nullptr;
}

const char *functor_obstacle(const Deriver *deriver, bool allows_functions) {
    if (!deriver->data->parameters.count) return "it has no type parameter";
    FOR_EACH (constructor, deriver->data->constructors) {
        const char *obstacle =
            obstacle_in(shape_from(SHAPE_TUPLE, field_shapes(deriver, constructor)), false, allows_functions);
        if (obstacle)
            return text_format("`%s` uses `%s` %s", constructor->name.text,
                               VECTOR_LAST(deriver->data->parameters).name.text, obstacle);
    }
    return nullptr;
}

/* One walk for all four methods */

typedef struct Walk Walk;

/* A constructor, or with null a tuple, that has been taken apart. */
typedef struct {
    ConstructorDeclaration *constructor;
    Entities fields;
    Shapes shapes;
} Product;

struct Walk {
    const Deriver *deriver;
    const char *method; /* takes the walk into a container */
    Entity *function;   /* what to do at the parameter */
    /* Puts together the walks of the fields. `seed` is what `foldr` starts from, and otherwise null. */
    Expr *(*combine)(const Walk *walk, Product product, Expr *seed);
    bool has_seed;
};

static Expr *walk_value(const Walk *walk, const Shape *shape, Expr *value, Expr *seed);

static Clause *walk_product(const Walk *walk, ConstructorDeclaration *constructor, Shapes shapes, Expr *seed) {
    Parts parts = generate_parts(walk->deriver, constructor, shapes.count, "field");
    return clause_new(walk->deriver->span, ALL(parts.pattern),
                      walk->combine(walk, (Product){constructor, parts.fields, shapes}, seed));
}

static Expr *walk_function(const Walk *walk, const Shape *shape) {
    const Deriver *deriver = walk->deriver;
    if (shape->kind == SHAPE_PARAMETER) return generate_use(deriver, walk->function);
    Entity *element = generate_local(deriver, "element"), *seed = generate_local(deriver, "rest");
    Patterns parameters = ALL(generate_binder(deriver, element));
    if (walk->has_seed) VECTOR_PUSH(parameters, generate_binder(deriver, seed));
    Expr *body =
        walk_value(walk, shape, generate_use(deriver, element), walk->has_seed ? generate_use(deriver, seed) : nullptr);
    return expr_lambda(deriver->span, parameters, body);
}

static Expr *walk_value(const Walk *walk, const Shape *shape, Expr *value, Expr *seed) {
    const Deriver *deriver = walk->deriver;
    switch (shape->kind) {
    case SHAPE_PARAMETER:
        return expr_apply(deriver->span, walk_function(walk, shape),
                          seed ? VECTOR_OF(Exprs, value, seed) : VECTOR_OF(Exprs, value));
    case SHAPE_CONTAINER: {
        Expr *inner = walk_function(walk, shape->parts.items[0]);
        return seed ? CALL(deriver, walk->method, inner, seed, value) : CALL(deriver, walk->method, inner, value);
    }
    case SHAPE_TUPLE:
        return expr_case(deriver->span, value, VECTOR_OF(Clauses, walk_product(walk, nullptr, shape->parts, seed)));
    case SHAPE_FUNCTION: {
        Entity *argument = generate_local(deriver, "argument");
        Expr *input = walk_value(walk, shape->parts.items[0], generate_use(deriver, argument), nullptr);
        Expr *output =
            walk_value(walk, shape->parts.items[1], expr_apply(deriver->span, value, VECTOR_OF(Exprs, input)), nullptr);
        return expr_lambda(deriver->span, ALL(generate_binder(deriver, argument)), output);
    }
    case SHAPE_CONSTANT:
    case SHAPE_OTHER: break;
    }
    return value;
}

static Expr *walk_field(const Walk *walk, Product product, uint32_t index, Expr *seed) {
    return walk_value(walk, product.shapes.items[index], generate_use(walk->deriver, product.fields.items[index]),
                      seed);
}

static Clauses walk_type(Walk walk) {
    const Deriver *deriver = walk.deriver;
    walk.function = generate_local(deriver, "f");
    Entity *seed = generate_local(deriver, "z"), *x = generate_local(deriver, "x");
    Clauses alternatives = {};
    FOR_EACH (constructor, deriver->data->constructors)
        VECTOR_PUSH(alternatives, walk_product(&walk, constructor, field_shapes(deriver, constructor),
                                               walk.has_seed ? generate_use(deriver, seed) : nullptr));
    Patterns parameters = ALL(generate_binder(deriver, walk.function));
    if (walk.has_seed) VECTOR_PUSH(parameters, generate_binder(deriver, seed));
    VECTOR_PUSH(parameters, generate_binder(deriver, x));
    return generate_clause(deriver, parameters, expr_case(deriver->span, generate_use(deriver, x), alternatives));
}

/* The methods */

static bool holds_parameter(Product product, uint32_t index) {
    return product.shapes.items[index]->kind != SHAPE_CONSTANT;
}

static Expr *rebuild(const Deriver *deriver, Product product, Exprs fields) {
    return product.constructor ? generate_construct(deriver, product.constructor, fields)
                               : expr_tuple(deriver->span, TUPLE_BOXED, fields);
}

static Expr *combine_mapped(const Walk *walk, Product product, Expr *seed) {
    Exprs fields = {};
    FOR_INDEX (i, product.fields) VECTOR_PUSH(fields, walk_field(walk, product, i, seed));
    return rebuild(walk->deriver, product, fields);
}

static Expr *combine_folded(const Walk *walk, Product product, Expr *seed) {
    for (uint32_t i = product.fields.count; i-- > 0;)
        if (holds_parameter(product, i)) seed = walk_field(walk, product, i, seed);
    return seed;
}

static Expr *combine_summaries(const Walk *walk, Product product, Expr *seed) {
    Expr *total = nullptr;
    for (uint32_t i = product.fields.count; i-- > 0;) {
        if (!holds_parameter(product, i)) continue;
        Expr *summary = walk_field(walk, product, i, seed);
        total = total ? CALL(walk->deriver, "mappend", summary, total) : summary;
    }
    return total ? total : generate_base(walk->deriver, "mempty");
}

/* liftA2 (\a b c -> C a k b c) first second <*> third */
static Expr *combine_actions(const Walk *walk, Product product, Expr *seed) {
    const Deriver *deriver = walk->deriver;
    Exprs actions = {}, fields = {};
    Patterns results = {};
    FOR_EACH (field, product.fields) {
        if (holds_parameter(product, field_index)) {
            VECTOR_PUSH(actions, walk_field(walk, product, field_index, seed));
            field = generate_local(deriver, "result");
            VECTOR_PUSH(results, generate_binder(deriver, field));
        }
        VECTOR_PUSH(fields, generate_use(deriver, field));
    }
    if (!actions.count) return CALL(deriver, "pure", rebuild(deriver, product, fields));
    Expr *build = expr_lambda(deriver->span, results, rebuild(deriver, product, fields));
    if (actions.count == 1) return CALL(deriver, "fmap", build, actions.items[0]);
    Expr *whole = CALL(deriver, "liftA2", build, actions.items[0], actions.items[1]);
    for (uint32_t i = 2; i < actions.count; i++) whole = CALL(deriver, "<*>", whole, actions.items[i]);
    return whole;
}

Clauses functor_map(const Deriver *deriver) { return walk_type((Walk){deriver, "fmap", .combine = combine_mapped}); }

Clauses functor_fold_right(const Deriver *deriver) {
    return walk_type((Walk){deriver, "foldr", .combine = combine_folded, .has_seed = true});
}

Clauses functor_fold_map(const Deriver *deriver) {
    return walk_type((Walk){deriver, "foldMap", .combine = combine_summaries});
}

Clauses functor_traverse(const Deriver *deriver) {
    return walk_type((Walk){deriver, "traverse", .combine = combine_actions});
}
