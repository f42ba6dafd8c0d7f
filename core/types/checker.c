#include "core/types/checker.h"

#include "core/types/bindings.h"
#include "core/types/build.h"
#include "core/types/defaulting.h"
#include "core/types/deriving.h"
#include "core/types/marshal.h"
#include "core/types/infer.h"
#include "core/types/instances.h"
#include "core/types/methods.h"
#include "core/types/print.h"
#include "core/types/records.h"
#include "core/types/report.h"
#include "core/types/synonyms.h"
#include "core/types/unify.h"
#include "core/types/values.h"

#include <string.h>

Checker *checker_new(Compiler *compiler) {
    Checker *checker = MAKE(Checker, .compiler = compiler, .dollar = base_value(compiler, "$"));
    checker->function = checker_base_type(checker, "->");
    checker_enter_top_level(checker, checker->dollar->module, (Span){});
    return checker;
}

static bool is_enumeration(const TypeConstructor *type) {
    if (!type || type->sort != SORT_DATA || !type->constructors.count) return false;
    FOR_EACH (constructor, type->constructors)
        if (constructor->fields.count || constructor->context.count || constructor->indices.count) return false;
    return true;
}

static void check_tag_conversion(Checker *checker, TypedExpr *conversion) {
    Type *tag, *result;
    type_split_function(type_without_forall(conversion->type), &tag, &result);
    if (is_enumeration(type_constructor_of(result))) return;
    diagnostic_error(checker->compiler, conversion->span,
                     "the result of `tagToEnum#` must be a known enumeration, but here it is `%s`",
                     type_describe(result));
}

void checker_settle(Checker *checker) {
    report_all(checker, defaulting_solve_all(checker));
    FOR_EACH (conversion, checker->tag_conversions) check_tag_conversion(checker, conversion);
    checker->tag_conversions.count = 0;
    bindings_finish(checker);
    checker->compiler->refines_types |= checker->refines_indices && checker->has_families;
}

/* Definitions */

/* For a top-level variable that no binding in the source binds. */
static TypedExpr *make_up_value(Checker *checker, TypedVar *variable) {
    Entity *entity = variable->details->entity;
    switch (variable->details->definer) {
    case DEFINER_BUILDER: return synonym_check_builder(checker, entity);
    case DEFINER_DEFAULT_METHOD: return method_check_default(checker, entity);
    case DEFINER_INSTANCE_METHOD: return method_check_instance(checker, variable->details->instance, entity);
    case DEFINER_ENTITY: break;
    }
    if (entity->kind == ENTITY_FIELD) return record_selector(checker, entity, variable->type);
    if (entity->kind == ENTITY_FOREIGN) return marshal_check(checker, entity, variable->type);
    if (entity->kind != ENTITY_TASK_LOCAL) return value_broken(variable->span);
    TypedExpr *key = build_expr(TYPED_TASK_KEY, variable->span, variable->type);
    key->as.variable = variable;
    return key;
}

static void define(Checker *checker, TypedVar *variable) {
    if (!variable || variable->details->binding) return;
    struct VarDetails *details = variable->details;
    if (details->definer == DEFINER_ENTITY && details->entity->kind == ENTITY_VARIABLE)
        bindings_check_top_level(checker, resolve_binding(checker->compiler, details->entity));
    if (details->binding) return;
    Module *module = details->instance ? details->instance->details->declaration->module : details->entity->module;
    TypeScope outer = checker_enter_top_level(checker, module, variable->span);
    details->binding = build_binding(variable, make_up_value(checker, variable));
    checker->scope = outer;
}

TypedBinding *checker_definition(Checker *checker, TypedVar *variable) {
    define(checker, variable);
    checker_settle(checker);
    return variable->details->binding;
}

InstanceSuperclasses checker_instance_superclasses(Checker *checker, Instance *instance) {
    InstanceSuperclasses result = method_want_superclasses(checker, instance);
    checker_settle(checker);
    return result;
}

TypedExpr *checker_base_value(Checker *checker, const char *name) {
    Entity *entity = base_value(checker->compiler, name);
    return value_use(checker, entity, entity->span);
}

static TypedExpr *check_main(Checker *checker, Entity *main, Span span) {
    Type *action = type_apply(constructor_base(checker, "IO"), unify_fresh(checker));
    return infer_check(checker, expr_name(span, entity_name(main)), action);
}

TypedExpr *checker_main(Checker *checker, Module *module) {
    Entity *main = module_main(checker->compiler, module);
    if (!main) return nullptr;
    checker_enter_top_level(checker, module, main->span);
    TypedExpr *action = check_main(checker, main, main->span);
    checker_settle(checker);
    return checker->compiler->errors.count ? nullptr : action;
}

/* Whole modules */

static void check_types(Checker *checker, Module *module) {
    FOR_EACH (type, module->types) constructor_of_type(checker, type);
}

static Instances valid_instances(Checker *checker, Module *module) {
    Instances instances = {};
    FOR_EACH (declaration, module->instances) {
        Instance *instance = instance_of_declaration(checker, declaration);
        if (!instance->details->is_broken) VECTOR_PUSH(instances, instance);
    }
    return instances;
}

static void check_instance_heads(Checker *checker, Module *module) {
    Instances instances = valid_instances(checker, module);
    FOR_EACH (instance, instances) instance_check_head(checker, instance);
}

static void check_signatures(Checker *checker, Module *module) {
    Instances instances = valid_instances(checker, module);
    FOR_EACH (instance, instances) deriving_ensure_context(checker, instance);
    defaulting_check_declaration(checker, module);
    FOR_EACH (value, module->values) {
        bool is_variable =
            value->kind == ENTITY_VARIABLE || value->kind == ENTITY_FOREIGN || value->kind == ENTITY_TASK_LOCAL;
        bool is_data_field = value->kind == ENTITY_FIELD && value->parent->kind == ENTITY_DATA_TYPE;
        if (is_data_field || (is_variable && resolve_signature(checker->compiler, value)))
            value_variable(checker, value);
    }
}

static void check_value(Checker *checker, Module *module, Entity *value) {
    if (value->kind == ENTITY_METHOD) define(checker, method_default(checker, value));
    if (value->kind == ENTITY_PATTERN_SYNONYM) define(checker, synonym_builder(checker, value));
    if (value->kind == ENTITY_FOREIGN) define(checker, value_variable(checker, value));
    /* Without a signature, this may be all that says which monad `main` is in. */
    if (value->kind == ENTITY_VARIABLE && !strcmp(value->name, "main") && !strcmp(module->name, "Main"))
        check_main(checker, value, value->span);
}

static void check_bodies(Checker *checker, Module *module) {
    FOR_EACH (group, module->groups) bindings_check_top_level(checker, group->bindings.items[0]);
    FOR_EACH (value, module->values) check_value(checker, module, value);
    Instances instances = valid_instances(checker, module);
    FOR_EACH (instance, instances) {
        method_want_superclasses(checker, instance);
        FOR_INDEX (i, instance->class->methods) define(checker, checker_instance_method(checker, instance, i));
    }
    checker_settle(checker);
}

/* A mistake in one stage would show up again, less clearly, in the next. */
void checker_check_module(Checker *checker, Module *module) {
    static void (*const stages[])(Checker *, Module *) = {check_types, check_instance_heads, check_signatures,
                                                          check_bodies};
    checker_enter_top_level(checker, module, module->span);
    for (size_t i = 0; i < COUNT_OF(stages) && !checker->compiler->errors.count; i++) stages[i](checker, module);
}
