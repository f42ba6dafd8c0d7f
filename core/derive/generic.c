#include "core/derive/generic.h"

#include "core/modules/module.h"

/* One value, both as it is built and as it is matched. */
typedef struct {
    Expr *expr;
    Pattern *pattern;
} Form;

static Form construct(const Deriver *deriver, Name constructor, const Form *parts, uint32_t count) {
    Exprs exprs = {};
    Patterns patterns = {};
    for (uint32_t i = 0; i < count; i++) {
        VECTOR_PUSH(exprs, parts[i].expr);
        VECTOR_PUSH(patterns, parts[i].pattern);
    }
    return (Form){expr_apply(deriver->span, expr_name(deriver->span, constructor), exprs),
                  pattern_constructor(deriver->span, constructor, patterns)};
}

static Form generic(const Deriver *deriver, const char *name, const Form *parts, uint32_t count) {
    return construct(deriver, entity_name(module_find_value(deriver->compiler, deriver->class->module, name)), parts,
                     count);
}

static Form wrap(const Deriver *deriver, const char *name, Form inner) { return generic(deriver, name, &inner, 1); }

static Form product(const Deriver *deriver, const Form *fields, uint32_t count) {
    if (count <= 1)
        return count ? wrap(deriver, "M1", wrap(deriver, "K1", *fields)) : generic(deriver, "U1", nullptr, 0);
    uint32_t half = count / 2;
    return generic(deriver,
                   ":*:", (Form[]){product(deriver, fields, half), product(deriver, fields + half, count - half)}, 2);
}

static Form inject(const Deriver *deriver, Form form, uint32_t index, uint32_t count) {
    if (count == 1) return form;
    uint32_t half = count / 2;
    if (index < half) return wrap(deriver, "L1", inject(deriver, form, index, half));
    return wrap(deriver, "R1", inject(deriver, form, index - half, count - half));
}

static Clauses convert(const Deriver *deriver, bool is_from) {
    Clauses clauses = {};
    FOR_EACH (constructor, deriver->data->constructors) {
        VECTOR(Form) fields = {};
        FOR_INDEX (i, constructor->fields) {
            Entity *field = generate_local(deriver, "field");
            VECTOR_PUSH(fields, (Form){generate_use(deriver, field), generate_binder(deriver, field)});
        }
        Form own = construct(deriver, constructor->name, fields.items, fields.count);
        Form inner = wrap(deriver, "M1", product(deriver, fields.items, fields.count));
        Form general =
            wrap(deriver, "M1", inject(deriver, inner, constructor->index, deriver->data->constructors.count));
        VECTOR_PUSH(clauses, clause_new(deriver->span, ALL(is_from ? own.pattern : general.pattern),
                                        is_from ? general.expr : own.expr));
    }
    if (clauses.count) return clauses;
    Entity *value = generate_local(deriver, "value");
    return generate_clause(deriver, ALL(generate_binder(deriver, value)),
                           expr_case(deriver->span, generate_use(deriver, value), clauses));
}

Clauses generic_from(const Deriver *deriver) { return convert(deriver, true); }

Clauses generic_to(const Deriver *deriver) { return convert(deriver, false); }

const char *generic_obstacle(const Deriver *deriver) {
    FOR_EACH (constructor, deriver->data->constructors) {
        if (constructor->existentials.count || constructor->context.count || constructor->indices.count)
            return "no constructor may have an existential type, a context or a refined result";
        FOR_EACH (field, constructor->fields)
            if (generate_raw_type(constructor, field_index) || field.type->kind == TYPE_EXPR_FORALL)
                return "no field may be unlifted or polymorphic";
    }
    return nullptr;
}
