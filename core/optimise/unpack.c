/* core/optimise/unpack.c: a strict field of a small product type is replaced by that product's own fields.
 *     data Ray = Ray !Vec !Double      becomes      data Ray = Ray Double# Double# Double# Double#
 * Building takes the field apart and matching puts it together again; the simplifier cancels most of both. */
#include "core/optimise/optimiser.h"

#include "core/support/map.h"

/* A wider product costs too much to rebuild where it is needed whole. */
enum { WIDEST_PRODUCT = 4 };

/* The constructors keep their identity, and only their fields change. */
typedef struct {
    VECTOR(CoreField) declared; /* with `product` set on exactly those that are unpacked */
    bool is_changed, is_finished;
} Layout;

static const Layout *layout_of(Map *layouts, CoreConstructor *constructor);

static bool should_unpack(Map *layouts, CoreField field) {
    if (!field.is_strict || !field.product || field.product->type->is_class) return false;
    if (!layout_of(layouts, field.product)->is_finished) return false; /* it contains itself */
    return field.product->fields.count && field.product->fields.count <= WIDEST_PRODUCT;
}

static const Layout *layout_of(Map *layouts, CoreConstructor *constructor) {
    Layout *layout = map_get(layouts, constructor);
    if (layout) return layout;
    map_put(layouts, constructor, layout = NEW(Layout));
    __typeof__(constructor->fields) fields = {0};
    FOR_EACH (field, constructor->fields) {
        if (should_unpack(layouts, field)) {
            VECTOR_APPEND(fields, field.product->fields);
            layout->is_changed = true;
        } else {
            VECTOR_PUSH(fields, field);
            field.product = NULL;
        }
        VECTOR_PUSH(layout->declared, field);
    }
    constructor->fields = fields;
    layout->is_finished = true;
    return layout;
}

/* Returns the slot of the new constructor, under the cases that take its operands apart. */
static CoreExpr **unpack_operands(const Layout *layout, CoreExpr **slot) {
    CoreExpr *construct = *slot;
    CoreExprs operands = {0};
    FOR_EACH (field, layout->declared) {
        CoreExpr *operand = construct->as.construct.fields.items[field_index];
        if (!field.product) {
            VECTOR_PUSH(operands, operand);
            continue;
        }
        CoreVar *binder = core_new_variable(symbol_intern("field"), &rep_evaluated, construct->span);
        CoreVars parts = tree_field_variables(field.product, binder);
        FOR_EACH (part, parts) VECTOR_PUSH(operands, tree_atom(part));
        *slot = tree_unpack(operand, binder, field.product, parts, construct);
        slot = &(*slot)->as.match.alternatives.items[0].body;
    }
    construct->as.construct.fields = operands;
    return slot;
}

static void repack_fields(const Layout *layout, CoreAlternative *alternative) {
    CoreVars fields = {0};
    FOR_EACH (field, layout->declared) {
        CoreVar *whole = alternative->fields.items[field_index];
        if (!field.product) {
            VECTOR_PUSH(fields, whole);
            continue;
        }
        CoreVars parts = tree_field_variables(field.product, whole);
        VECTOR_APPEND(fields, parts);
        CoreExpr *value = core_construct(whole->span, field.product, tree_atoms(parts));
        alternative->body = core_evaluate(whole->span, value, whole, alternative->body);
    }
    alternative->fields = fields;
}

static void rewrite(void *layouts, CoreExpr **slot);

/* A let-bound constructor must remain a value, for it may fill a strict field itself. Its operands are evaluated, so
 * they can be taken apart before the let. */
static bool rewrite_constructor_let(Map *layouts, CoreExpr **slot) {
    CoreExpr *let = *slot;
    CoreBinding *binding = &let->as.let.bindings.items[0];
    if (let->as.let.is_recursive || binding->binder->module || binding->value->kind != CORE_CONSTRUCT) return false;
    rewrite(layouts, &let->as.let.body);
    *slot = binding->value;
    *unpack_operands(layout_of(layouts, binding->value->as.construct.constructor), slot) = let;
    return true;
}

static void rewrite(void *layouts, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    if (expr->kind == CORE_LET && rewrite_constructor_let(layouts, slot)) return;
    tree_visit_children(expr, rewrite, layouts);
    if (expr->kind == CORE_CONSTRUCT && expr->as.construct.fields.count) {
        const Layout *layout = layout_of(layouts, expr->as.construct.constructor);
        if (layout->is_changed) unpack_operands(layout, slot);
    }
    if (expr->kind != CORE_CASE) return;
    FOR_INDEX (i, expr->as.match.alternatives) {
        CoreAlternative *alternative = &expr->as.match.alternatives.items[i];
        const Layout *layout = alternative->constructor ? layout_of(layouts, alternative->constructor) : NULL;
        if (layout && layout->is_changed) repack_fields(layout, alternative);
    }
}

CoreExpr *unpack_strict_fields(Optimiser *optimiser, CoreExpr *program) {
    (void)optimiser;
    rewrite(&(Map){0}, &program);
    return program;
}
