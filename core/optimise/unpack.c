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
    if (!field.is_strict || !field.product || field.product->type->is_class || field.product->is_existential)
        return false;
    if (!layout_of(layouts, field.product)->is_finished) return false; /* it contains itself */
    return field.product->fields.count && field.product->fields.count <= WIDEST_PRODUCT;
}

static const Layout *layout_of(Map *layouts, CoreConstructor *constructor) {
    Layout *layout = map_get(layouts, constructor);
    if (layout) return layout;
    map_put(layouts, constructor, layout = NEW(Layout));
    typeof(constructor->fields) fields = {};
    FOR_EACH (field, constructor->fields) {
        if (should_unpack(layouts, field)) {
            VECTOR_APPEND(fields, field.product->fields);
            layout->is_changed = true;
        } else {
            VECTOR_PUSH(fields, field);
            field.product = nullptr;
        }
        VECTOR_PUSH(layout->declared, field);
    }
    constructor->fields = fields;
    layout->is_finished = true;
    return layout;
}

/* Puts cases that take the operands apart at `slot`, and returns the slot under them.
 * The note of a let-bound constructor is its value, whose operands need no case. */
static CoreExpr **unpack_operands(Map *layouts, CoreExpr *construct, CoreExpr **slot) {
    const Layout *layout = layout_of(layouts, construct->as.construct.constructor);
    if (!layout->is_changed) return slot;
    CoreExprs operands = {};
    FOR_EACH (field, layout->declared) {
        CoreExpr *operand = construct->as.construct.fields.items[field_index];
        const CoreExpr *value = tree_variable(operand) ? operand->as.variable->note : nullptr;
        if (!field.product) {
            VECTOR_PUSH(operands, operand);
        } else if (value) {
            VECTOR_APPEND(operands, value->as.construct.fields);
        } else if (operand->kind == CORE_LITERAL) {
            FOR_EACH (part, field.product->fields) VECTOR_PUSH(operands, tree_filler(operand->span, part.rep));
        } else {
            CoreVar *binder = tree_derive_variable(operand->as.variable, &rep_evaluated);
            CoreVars parts = tree_field_variables(field.product, binder);
            FOR_EACH (part, parts) VECTOR_PUSH(operands, tree_atom(part));
            *slot = tree_unpack(operand, binder, field.product, parts, *slot);
            slot = &(*slot)->as.match.alternatives.items[0].body;
        }
    }
    construct->as.construct.fields = operands;
    return slot;
}

static void repack_fields(const Layout *layout, CoreAlternative *alternative) {
    CoreVars fields = {};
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
static void rewrite_let(Map *layouts, CoreExpr **slot) {
    CoreLet *let = &(*slot)->as.let;
    FOR_INDEX (i, let->bindings) {
        CoreBinding *binding = &let->bindings.items[i];
        if (binding->value->kind == CORE_CONSTRUCT)
            slot = unpack_operands(layouts, binding->binder->note = binding->value, slot);
        else
            rewrite(layouts, &binding->value);
    }
    rewrite(layouts, &let->body);
}

static void rewrite(void *layouts, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    if (expr->kind == CORE_LET) {
        rewrite_let(layouts, slot);
        return;
    }
    tree_visit_children(expr, rewrite, layouts);
    if (expr->kind == CORE_CONSTRUCT) unpack_operands(layouts, expr, slot);
    if (expr->kind != CORE_CASE) return;
    FOR_INDEX (i, expr->as.match.alternatives) {
        CoreAlternative *alternative = &expr->as.match.alternatives.items[i];
        const Layout *layout = alternative->constructor ? layout_of(layouts, alternative->constructor) : nullptr;
        if (layout && layout->is_changed) repack_fields(layout, alternative);
    }
}

CoreExpr *unpack_strict_fields(Optimiser *, CoreExpr *program) {
    rewrite(&(Map){}, &program);
    return program;
}
