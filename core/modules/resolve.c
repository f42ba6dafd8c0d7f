#include "core/modules/resolve.h"

#include "core/modules/builtin.h"
#include "core/modules/declare.h"

/* Runs the statement that follows only the first time, and records whether it made errors. */
#define ONCE(compiler, progress)                                                \
    for (uint32_t errors_ = (compiler)->errors.count; (progress) == UNRESOLVED; \
         (progress) = (compiler)->errors.count == errors_ ? RESOLVED : RESOLUTION_FAILED)

static Resolver resolver_new(Compiler *compiler, Module *module) {
    return (Resolver){.compiler = compiler, .module = module};
}

Entities resolve_type_group(Compiler *compiler, Entity *type) {
    if (type->kind == ENTITY_PRIMITIVE_TYPE) return VECTOR_OF(Entities, type);
    if (resolution_of(type)->body == UNRESOLVED) resolve_type_declarations(compiler, type);
    return type->resolution->group;
}

/* Values */

static bool ensure_parsed(Compiler *compiler, Entity *value) {
    DeferredRun *run = resolution_of(value)->run;
    if (!run) return true;
    ONCE (compiler, run->progress) declare_run(compiler, value->module, run);
    return run->progress == RESOLVED;
}

static void resolve_own_signature(Resolver *resolver, Entity *value) {
    if (!value->signature) return;
    if (value->kind != ENTITY_TASK_LOCAL) {
        value->signature = resolve_closed_type(resolver, value->signature, value->kind == ENTITY_PATTERN_SYNONYM);
        return;
    }
    TypeBinders variables = resolve_open_type(resolver, value->signature);
    FOR_EACH (variable, variables)
        diagnostic_error(resolver->compiler, variable.span,
                         "the type of the task local `%s` cannot hold the variable `%s`", value->name,
                         variable.name.text);
}

TypeExpr *resolve_signature(Compiler *compiler, Entity *value) {
    if (value->kind == ENTITY_METHOD)
        return resolve_type_group(compiler, value->parent).count ? value->signature : nullptr;
    if (!value->module || value->parent) return value->signature; /* resolved with the binding that holds it */
    if (!ensure_parsed(compiler, value)) return nullptr;
    ONCE (compiler, value->resolution->signature) {
        Resolver resolver = resolver_new(compiler, value->module);
        if (value->kind == ENTITY_PRIMOP || value->kind == ENTITY_BUILTIN)
            value->signature = builtin_signature(compiler, value);
        resolve_own_signature(&resolver, value);
    }
    return value->resolution->signature == RESOLVED ? value->signature : nullptr;
}

static void resolve_top_binding(Compiler *compiler, Module *module, Binding *binding) {
    Resolver resolver = resolver_new(compiler, module);
    FOR_EACH (variable, binding->variables) resolve_signature(compiler, variable);
    resolve_binding_body(&resolver, binding);
}

Binding *resolve_binding(Compiler *compiler, Entity *variable) {
    if (!variable->module || variable->parent || variable->module->is_resolved) return variable->as.binding;
    if (!ensure_parsed(compiler, variable)) return nullptr;
    Binding *binding = variable->as.binding;
    Resolution *first = resolution_of(binding->variables.items[0]);
    ONCE (compiler, first->body) {
        resolve_top_binding(compiler, variable->module, binding);
        binding->group = MAKE(BindingGroup, .bindings = VECTOR_OF(Bindings, binding));
    }
    return first->body == RESOLVED ? binding : nullptr;
}

static void resolve_matcher(Compiler *compiler, Entity *entity) {
    PatternSynonymDeclaration *synonym = entity->as.pattern_synonym;
    Resolver resolver = resolver_new(compiler, entity->module);
    scope_add_signature(&resolver, resolve_signature(compiler, entity));
    resolve_pattern(&resolver, 0, synonym->pattern);
    FOR_INDEX (i, synonym->parameters) {
        LocatedName *parameter = &synonym->parameters.items[i];
        parameter->name.entity = scope_find_local(&resolver, SPACE_VALUES, parameter->name);
        if (!parameter->name.entity)
            diagnostic_error(compiler, parameter->span, "the pattern of `%s` does not bind `%s`", entity->name,
                             parameter->name.text);
    }
}

static void resolve_builder(Compiler *compiler, Entity *entity) {
    Resolver resolver = resolver_new(compiler, entity->module);
    scope_add_signature(&resolver, resolve_signature(compiler, entity));
    if (entity->as.pattern_synonym->builder) resolve_binding_body(&resolver, entity->as.pattern_synonym->builder);
}

PatternSynonymDeclaration *resolve_pattern_synonym(Compiler *compiler, Entity *synonym) {
    if (synonym->module->is_resolved) return synonym->as.pattern_synonym;
    ONCE (compiler, resolution_of(synonym)->body) {
        resolve_matcher(compiler, synonym);
        resolve_builder(compiler, synonym);
    }
    return synonym->resolution->body == RESOLVED ? synonym->as.pattern_synonym : nullptr;
}

/* Instances and methods */

bool resolve_instance(Compiler *compiler, InstanceDeclaration *instance) {
    if (!instance->resolution) instance->resolution = NEW(Resolution);
    if (instance->data_type && !resolve_type_group(compiler, instance->data_type).count) return false;
    ONCE (compiler, instance->resolution->signature) {
        Resolver resolver = resolver_new(compiler, instance->module);
        resolve_instance_head(&resolver, instance);
    }
    return instance->resolution->signature == RESOLVED && instance->class_name.entity;
}

/* The binders are those of the class or instance around it. */
static Binding *resolve_implementation(Compiler *compiler, Binding *binding, TypeBinders binders) {
    Entity *variable = binding->name.entity;
    ONCE (compiler, resolution_of(variable)->body) {
        Resolver resolver = resolver_new(compiler, variable->module);
        scope_add_binders(&resolver, binders);
        resolve_own_signature(&resolver, variable);
        if (!resolver_allows(&resolver, EXTENSION_SCOPED_TYPE_VARIABLES)) scope_close(&resolver, 0);
        resolve_binding_body(&resolver, binding);
    }
    return variable->resolution->body == RESOLVED ? binding : nullptr;
}

static Bindings methods_of(Compiler *compiler, InstanceDeclaration *instance) {
    if (!resolve_instance(compiler, instance)) return (Bindings){};
    ONCE (compiler, instance->resolution->body) declare_instance_methods(compiler, instance);
    return instance->methods;
}

Binding *resolve_method(Compiler *compiler, InstanceDeclaration *instance, Entity *method) {
    Bindings methods = methods_of(compiler, instance);
    FOR_EACH (binding, methods)
        if (binding->name.entity->parent == method) return resolve_implementation(compiler, binding, instance->binders);
    return nullptr;
}

Binding *resolve_default_method(Compiler *compiler, Entity *method) {
    Binding *binding = method->as.method.fallback;
    if (!binding || !resolve_signature(compiler, method)) return nullptr;
    return resolve_implementation(compiler, binding, method->parent->as.class.declaration->parameters);
}

/* Whole modules */

static void check_synonym_cycles(Compiler *compiler, Entities synonyms) {
    Vertices roots = {};
    FOR_EACH (synonym, synonyms) {
        VECTOR_PUSH(roots, &synonym->resolution->sibling->mentions);
        VECTOR_LAST(roots)->value = synonym;
    }
    Components components = graph_components(roots);
    FOR_EACH (component, components) {
        const Entity *synonym = component.items[0]->value;
        if (graph_is_cycle(component))
            diagnostic_error(compiler, synonym->span, "the pattern synonym `%s` expands to itself", synonym->name);
    }
}

static void resolve_values(Compiler *compiler, Module *module) {
    Siblings *siblings = NEW(Siblings);
    Bindings bindings = module->names->bindings;
    Entities synonyms = {};
    VECTOR(Sibling *) members = {};
    FOR_EACH (binding, bindings) VECTOR_PUSH(members, sibling_new(siblings, binding->variables, binding));
    FOR_EACH (value, module->values)
        if (value->kind == ENTITY_PATTERN_SYNONYM) VECTOR_PUSH(synonyms, value);
    FOR_EACH (synonym, synonyms) VECTOR_PUSH(members, sibling_new(siblings, VECTOR_OF(Entities, synonym), nullptr));

    Vertices needs = {};
    FOR_INDEX (i, members) {
        siblings->current = members.items[i];
        VECTOR_PUSH(needs, &siblings->current->needs);
        if (i < bindings.count)
            resolve_top_binding(compiler, module, bindings.items[i]);
        else
            resolve_matcher(compiler, synonyms.items[i - bindings.count]);
    }
    siblings->current = nullptr;
    FOR_EACH (synonym, synonyms) resolve_builder(compiler, synonym);
    check_synonym_cycles(compiler, synonyms);
    module->groups = group_siblings(needs);
}

void resolve_module(Compiler *compiler, Module *module) {
    if (module->is_resolved) return;
    FOR_EACH (type, module->types) resolve_type_group(compiler, type);
    FOR_EACH (value, module->values) {
        resolve_signature(compiler, value);
        if (value->kind == ENTITY_METHOD) resolve_default_method(compiler, value);
    }
    resolve_values(compiler, module);
    FOR_EACH (instance, module->instances) {
        Bindings methods = methods_of(compiler, instance);
        FOR_EACH (binding, methods) resolve_implementation(compiler, binding, instance->binders);
    }
    module->is_resolved = true;
}
