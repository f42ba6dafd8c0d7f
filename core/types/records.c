#include "core/types/records.h"

#include "core/support/text.h"
#include "core/types/bindings.h"
#include "core/types/build.h"
#include "core/types/constructors.h"
#include "core/types/infer.h"
#include "core/types/constants.h"
#include "core/types/clauses.h"
#include "core/types/report.h"
#include "core/types/synonyms.h"
#include "core/types/unify.h"
#include "core/types/values.h"

static Expr *missing_field(Checker *checker, Span span, Entity *label) {
    const char *message = text_format("%s: Missing field in record construction%s%s\n", span_describe_range(span),
                                      label ? " " : "", label ? label->name : "");
    return constant_failure(checker, span, "missingFieldFailure", message);
}

TypedExpr *record_check_construction(Checker *checker, Expr *expr, Type *expected) {
    Entity *constructor = expr->as.record->constructor.entity;
    uint32_t arity = entity_arity(constructor);
    Exprs fields = {NEW_ARRAY(Expr *, arity), arity, 0};
    FOR_EACH (field, expr->as.record->fields) fields.items[field.index] = field.value;
    FOR_INDEX (i, fields)
        if (!fields.items[i]) fields.items[i] = missing_field(checker, expr->span, entity_label(constructor, i));
    return infer_check(checker, entity_call(expr->span, constructor, fields), expected);
}

static Type *field_type(Checker *checker, Entity *constructor, Entity *label) {
    DataFields fields = constructor->kind == ENTITY_PATTERN_SYNONYM
                            ? synonym_of_entity(checker, constructor)->type.fields
                            : constructor_of_value(checker, constructor)->fields;
    return fields.items[entity_label_index(constructor, label)].type;
}

/* C x _ z -> C x value z */
static Clause *update_clause(Span span, Entity *constructor, FieldValues updates) {
    uint32_t arity = entity_arity(constructor);
    Exprs fields = {NEW_ARRAY(Expr *, arity), arity, 0};
    FOR_EACH (update, updates) fields.items[entity_label_index(constructor, update.label.name.entity)] = update.value;
    Patterns patterns = {};
    FOR_INDEX (i, fields) {
        Name kept = entity_name(entity_new_local(entity_label(constructor, i)->name, span));
        VECTOR_PUSH(patterns, fields.items[i] ? pattern_wildcard(span) : pattern_variable(span, kept));
        if (!fields.items[i]) fields.items[i] = expr_name(span, kept);
    }
    return clause_new(span, VECTOR_OF(Patterns, pattern_constructor(span, entity_name(constructor), patterns)),
                      entity_call(span, constructor, fields));
}

TypedExpr *record_check_update(Checker *checker, Expr *expr, Type *expected) {
    UpdateExpr *update = expr->as.update;
    /* With several constructors each value is bound first, unless a variable would lose its polymorphism. */
    FieldValues updates = VECTOR_COPY(update->fields);
    TypedVars shared = {NEW_ARRAY(TypedVar *, updates.count), updates.count, 0};
    FOR_INDEX (i, updates) {
        LocatedName label = updates.items[i].label;
        if (update->constructors.count == 1 ||
            field_type(checker, update->constructors.items[0], label.name.entity)->has_forall)
            continue;
        Entity *entity = entity_new_local(label.name.text, label.span);
        shared.items[i] = build_binder(entity, unify_fresh_open(checker));
        updates.items[i].value = expr_name(label.span, entity_name(entity));
    }
    Clauses clauses = {};
    FOR_EACH (constructor, update->constructors) VECTOR_PUSH(clauses, update_clause(expr->span, constructor, updates));
    TypedExpr *result = clauses_check_case(checker, (MatchSite){expr->span, .what = "record update"}, update->record,
                                           clauses, expected);
    FOR_INDEX (i, shared)
        if (shared.items[i])
            result = bindings_let(checker, shared.items[i],
                                  infer_check(checker, update->fields.items[i].value, shared.items[i]->type), result);
    return result;
}

/* Selectors */

/* The constructors, or the pattern synonym, that have a field. */
static Entities holders_of(Checker *checker, Entity *field) {
    if (field->parent->kind == ENTITY_PATTERN_SYNONYM) return VECTOR_OF(Entities, field->parent);
    constructor_of_type(checker, field->parent);
    Entities holders = {};
    FOR_EACH (constructor, field->parent->as.data->constructors)
        if (entity_label_index(constructor->name.entity, field) >= 0) VECTOR_PUSH(holders, constructor->name.entity);
    return holders;
}

static PatternType pattern_type(Checker *checker, Entity *holder) {
    if (holder->kind == ENTITY_PATTERN_SYNONYM) return synonym_of_entity(checker, holder)->type;
    return constructor_pattern_type(constructor_of_value(checker, holder));
}

static void check_holders_agree(Checker *checker, Entity *field, Entities holders) {
    Type *first = field_type(checker, holders.items[0], field);
    FOR_EACH (holder, holders) {
        if (!unify_types(checker, first, field_type(checker, holder, field)).kind) continue;
        diagnostic_error(checker->compiler, field->parent->span,
                         "the constructors `%s` and `%s` give the field `%s` different types", holders.items[0]->name,
                         holder->name, field->name);
        return;
    }
}

Type *record_selector_type(Checker *checker, Entity *field) {
    Entities holders = holders_of(checker, field);
    PatternType shape = pattern_type(checker, holders.items[0]);
    Type *type = field_type(checker, holders.items[0], field);
    Types leaves = type_free_leaves(VECTOR_OF(Types, type));
    FOR_EACH (existential, shape.existentials)
        if (type_is_among(existential, leaves)) return nullptr;
    check_holders_agree(checker, field, holders);
    return type_forall(shape.universals, shape.required, constructor_function(checker, shape.result, type));
}

TypedExpr *record_report_hidden_selector(Checker *checker, Entity *field, Span span) {
    report_error(checker, span,
                 "the field `%s` has an existential type, so it cannot be used as a function\n"
                 "hint: match on its constructor instead",
                 field->name);
    return value_broken(span);
}

/* C {field = x} -> x */
static Clause *selector_clause(Entity *holder, Entity *field) {
    Span span = field->span;
    Name value = entity_name(entity_new_local(field->name, span));
    Patterns patterns = {};
    for (uint32_t i = 0; i < entity_arity(holder); i++)
        VECTOR_PUSH(patterns,
                    entity_label(holder, i) == field ? pattern_variable(span, value) : pattern_wildcard(span));
    return clause_new(span, VECTOR_OF(Patterns, pattern_constructor(span, entity_name(holder), patterns)),
                      expr_name(span, value));
}

TypedExpr *record_selector(Checker *checker, Entity *field, Type *type) {
    Span span = field->span;
    Entities holders = holders_of(checker, field);
    Clauses clauses = {};
    FOR_EACH (holder, holders) VECTOR_PUSH(clauses, selector_clause(holder, field));
    if (field->parent->kind == ENTITY_PATTERN_SYNONYM || holders.count < field->parent->as.data->constructors.count) {
        Expr *failure = constant_failure(checker, span, "recordSelectorFailure",
                                         text_format("No match in record selector %s", field->name));
        VECTOR_PUSH(clauses, clause_new(span, VECTOR_OF(Patterns, pattern_wildcard(span)), failure));
    }
    return clauses_check_function(checker, (MatchSite){span, "record selector", field->name}, clauses, 1, type);
}
