/* core/modules/resolve_record.c: the labels in record patterns, constructions and updates. */
#include "core/modules/resolver.h"

#include "core/support/spelling.h"

/* The labels of one pattern or construction. */
typedef struct {
    Resolver *resolver;
    const Entity *constructor; /* Null when it is not in scope */
    uint32_t arity;
    bool *is_given;
} Labels;

static Labels labels_of(Resolver *resolver, Name *constructor, Span span) {
    const Entity *entity = resolve_top_name(resolver, SPACE_VALUES, constructor, span);
    uint32_t arity = entity ? entity_arity(entity) : 0;
    return (Labels){resolver, entity, arity, NEW_ARRAY(bool, arity)};
}

static Entity *visible_label(const Labels *labels, uint32_t index) {
    Entity *label = entity_label(labels->constructor, index);
    return label && namespace_sees(labels->resolver->module, label) ? label : nullptr;
}

/* The constructor says which field is meant, however many have that name. Returns its position. */
static uint32_t give_label(Labels *labels, LocatedName *name) {
    Compiler *compiler = labels->resolver->compiler;
    Spelling spelling = {.written = name->name.text};
    for (uint32_t i = 0; i < labels->arity; i++) {
        Entity *label = entity_label(labels->constructor, i);
        if (!label || label->name != name->name.text || !visible_label(labels, i)) continue;
        if (labels->is_given[i]) diagnostic_error(compiler, name->span, "the field `%s` is given twice", label->name);
        labels->is_given[i] = true;
        name->name.entity = label;
        return i;
    }
    for (uint32_t i = 0; i < labels->arity; i++)
        if (visible_label(labels, i)) spelling_consider(&spelling, visible_label(labels, i)->name);
    if (labels->constructor)
        diagnostic_error(compiler, name->span, "`%s` has no field `%s`%s", labels->constructor->name, name->name.text,
                         spelling_hint(&spelling));
    return 0;
}

/* The field at a position, if `..` could stand for it. */
static Entity *omitted_label(const Labels *labels, uint32_t index) {
    return labels->is_given[index] ? nullptr : visible_label(labels, index);
}

void resolve_record_labels(Resolver *resolver, RecordPattern *record, Span span) {
    Labels labels = labels_of(resolver, &record->constructor, span);
    FOR_INDEX (i, record->fields) {
        FieldPattern *field = &record->fields.items[i];
        field->index = give_label(&labels, &field->label);
        if (!field->pattern)
            field->pattern = pattern_variable(field->label.span, (Name){.text = field->label.name.text});
    }
    for (uint32_t i = 0; record->has_wildcard && i < labels.arity; i++) {
        Entity *label = omitted_label(&labels, i);
        if (label)
            VECTOR_PUSH(
                record->fields,
                (FieldPattern){{entity_name(label), span}, i, pattern_variable(span, (Name){.text = label->name})});
    }
    record->has_wildcard = false;
}

static void resolve_values(Resolver *resolver, FieldValues fields) {
    FOR_INDEX (i, fields) {
        FieldValue *field = &fields.items[i];
        if (!field->value) field->value = expr_name(field->label.span, (Name){.text = field->label.name.text});
        resolve_expr(resolver, field->value);
    }
}

/* `..` takes a field from a variable of its name that is local, or else defined in this module. */
static bool has_namesake(const Resolver *resolver, const Entity *label) {
    const Entity *own = table_get(&resolver->module->names->defined, SPACE_VALUES, label->name);
    return scope_find_local(resolver, SPACE_VALUES, (Name){.text = label->name}) || (own && own != label);
}

static void check_omitted(const Labels *labels, uint32_t index, Span span) {
    const Entity *constructor = labels->constructor, *label = entity_label(constructor, index);
    if (constructor->kind != ENTITY_CONSTRUCTOR || !constructor->as.constructor->fields.items[index].is_strict) return;
    if (label)
        diagnostic_error(labels->resolver->compiler, span, "the strict field `%s` of `%s` must be given", label->name,
                         constructor->name);
    else
        diagnostic_error(labels->resolver->compiler, span, "the strict fields of `%s` must be given",
                         constructor->name);
}

void resolve_construction(Resolver *resolver, RecordExpr *record, Span span) {
    Labels labels = labels_of(resolver, &record->constructor, span);
    FOR_INDEX (i, record->fields) record->fields.items[i].index = give_label(&labels, &record->fields.items[i].label);
    for (uint32_t i = 0; i < labels.arity; i++) {
        Entity *label = record->has_wildcard ? omitted_label(&labels, i) : nullptr;
        if (label && has_namesake(resolver, label))
            VECTOR_PUSH(record->fields, (FieldValue){{entity_name(label), span}, i, nullptr});
        else if (!labels.is_given[i])
            check_omitted(&labels, i, span);
    }
    record->has_wildcard = false;
    resolve_values(resolver, record->fields);
}

static bool resolve_update_labels(Resolver *resolver, FieldValues fields) {
    Map given = {};
    FOR_INDEX (i, fields) {
        LocatedName *name = &fields.items[i].label;
        const Entity *label = resolve_top_name(resolver, SPACE_VALUES, &name->name, name->span);
        if (!label) return false;
        if (label->kind != ENTITY_FIELD || map_get(&given, label)) {
            diagnostic_error(resolver->compiler, name->span,
                             label->kind == ENTITY_FIELD ? "the field `%s` is given twice"
                                                         : "`%s` is not the field of a record",
                             label->name);
            return false;
        }
        map_put(&given, label, label);
    }
    return true;
}

static void consider_constructor(UpdateExpr *update, Entity *constructor) {
    FOR_EACH (field, update->fields)
        if (entity_label_index(constructor, field.label.name.entity) < 0) return;
    VECTOR_PUSH(update->constructors, constructor);
}

void resolve_update(Resolver *resolver, UpdateExpr *update, Span span) {
    resolve_expr(resolver, update->record);
    resolve_values(resolver, update->fields);
    if (!resolve_update_labels(resolver, update->fields)) return;
    Entity *owner = update->fields.items[0].label.name.entity->parent;
    if (owner->kind == ENTITY_PATTERN_SYNONYM)
        consider_constructor(update, owner);
    else
        FOR_EACH (constructor, owner->as.data->constructors) consider_constructor(update, constructor->name.entity);
    if (!update->constructors.count)
        diagnostic_error(resolver->compiler, span, "no constructor has all the fields of this update");
}
